package dev.murmurlab.workbench.internal.report;

import static java.util.stream.Collectors.joining;

import dev.murmurlab.battery.Finding;
import dev.murmurlab.battery.Verdict;
import dev.murmurlab.workbench.internal.results.PaperResults;
import dev.murmurlab.workbench.internal.results.PaperResults.Answers;
import dev.murmurlab.workbench.internal.results.PaperResults.Filter;
import dev.murmurlab.workbench.internal.results.RunResults;
import dev.murmurlab.workbench.internal.results.RunResults.Kind;
import dev.murmurlab.workbench.internal.results.Trial;
import dev.murmurlab.workbench.internal.results.VariantResult;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** junit.xml, for CI servers: a suite for each hash, and a test for each check of each trial. */
final class JunitXml {
  /** How a test ended. All but the first are named as their XML elements are. */
  private enum Ending {
    PASSED,
    FAILURE,
    ERROR,
    SKIPPED
  }

  private record Case(String name, Ending ending, String message, String text) {
    static Case of(String name, boolean passed, String messageOfFailure) {
      return new Case(name, passed ? Ending.PASSED : Ending.FAILURE, messageOfFailure, "");
    }
  }

  private record Suite(String name, List<Case> cases) {}

  private JunitXml() {}

  static String of(RunResults run) {
    List<Suite> suites = new ArrayList<>();
    if (run.kind() == Kind.SELECT || run.kind() == Kind.SEARCH) {
      Case winner = Case.of("has a winner", run.winner() != null, run.conclusion());
      suites.add(new Suite("murmurlab " + Format.word(run.kind()), List.of(winner)));
    }
    run.variants().forEach(variant -> suites.add(suite(variant)));
    PaperResults paper = run.paper();
    if (paper != null) {
      paper.filters().forEach(filter -> suites.add(suite(filter)));
    }
    try {
      return write(suites, run.seconds());
    } catch (XMLStreamException e) {
      throw new IllegalStateException("XML could not be written to memory", e);
    }
  }

  private static Suite suite(VariantResult variant) {
    List<Case> cases = new ArrayList<>();
    List<Trial> trials = Evidence.trials(variant);
    for (int i = 0; i < trials.size(); i++) {
      Trial trial = trials.get(i);
      String setting = " (" + trial.profile() + (i == 0 ? "" : ", confirmation " + i) + ")";
      Evidence.of(trial)
          .byCheck()
          .forEach((check, found) -> cases.add(test(check + setting, found, trial)));
      if (trial.error() != null) {
        cases.add(new Case("battery" + setting, Ending.ERROR, trial.error(), trial.command()));
      }
    }
    return new Suite(variant.name(), cases);
  }

  private static Case test(String name, Evidence check, Trial trial) {
    Optional<Finding> failure = check.largest(Verdict.FAIL);
    if (failure.isEmpty()) {
      Ending ending = check.with(Verdict.PASS).isEmpty() ? Ending.SKIPPED : Ending.PASSED;
      return new Case(name, ending, check.tally(), "");
    }
    String failures =
        check.with(Verdict.FAIL).stream()
            .map(
                f ->
                    f.keys()
                        + ": "
                        + f.summary()
                        + (f.witness() == null ? "" : "\n  " + f.witness()))
            .collect(joining("\n"));
    String text = check.tally() + "\n" + failures + "\nRepeat: " + trial.repeat(failure.get());
    return new Case(name, Ending.FAILURE, failure.get().summary(), text);
  }

  private static Suite suite(Filter filter) {
    long lost = filter.answers().stream().mapToLong(Answers::falseNegatives).sum();
    String message = Format.count(lost, "false negative", "false negatives");
    return new Suite(filter.name(), List.of(Case.of("finds every added key", lost == 0, message)));
  }

  private static String write(List<Suite> suites, double seconds) throws XMLStreamException {
    StringWriter text = new StringWriter();
    XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
    xml.writeStartDocument("UTF-8", "1.0");
    start(xml, "testsuites", "murmurlab");
    counts(xml, suites.stream().flatMap(suite -> suite.cases().stream()).toList());
    xml.writeAttribute("time", Double.toString(Math.round(seconds * 1000) / 1000.0));
    for (Suite suite : suites) {
      start(xml, "testsuite", suite.name());
      counts(xml, suite.cases());
      for (Case test : suite.cases()) {
        start(xml, "testcase", test.name());
        xml.writeAttribute("classname", Format.printable(suite.name()));
        if (test.ending() != Ending.PASSED) {
          xml.writeStartElement(Format.word(test.ending()));
          xml.writeAttribute("message", Format.printable(test.message()));
          xml.writeCharacters(Format.printable(test.text()));
          xml.writeEndElement();
        }
        xml.writeEndElement();
      }
      xml.writeEndElement();
    }
    xml.writeEndDocument();
    xml.close();
    return text + "\n";
  }

  private static void start(XMLStreamWriter xml, String element, String name)
      throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement(element);
    xml.writeAttribute("name", Format.printable(name));
  }

  private static void counts(XMLStreamWriter xml, List<Case> cases) throws XMLStreamException {
    xml.writeAttribute("tests", Integer.toString(cases.size()));
    xml.writeAttribute("failures", count(cases, Ending.FAILURE));
    xml.writeAttribute("errors", count(cases, Ending.ERROR));
    xml.writeAttribute("skipped", count(cases, Ending.SKIPPED));
  }

  private static String count(List<Case> cases, Ending ending) {
    return Long.toString(cases.stream().filter(test -> test.ending() == ending).count());
  }
}
