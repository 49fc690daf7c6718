package dev.murmurlab.workbench.internal.report.render;

import dev.murmurlab.workbench.internal.report.document.Format;
import dev.murmurlab.workbench.internal.report.document.Suite;
import dev.murmurlab.workbench.internal.report.document.Suite.Case;
import dev.murmurlab.workbench.internal.report.document.Suite.Ending;
import java.io.StringWriter;
import java.util.List;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** junit.xml, for CI servers. */
public final class JunitXml {
  private JunitXml() {}

  /** The suites of a run that took so many seconds. */
  public static String of(List<Suite> suites, double seconds) {
    try {
      return write(suites, seconds);
    } catch (XMLStreamException e) {
      throw new IllegalStateException("XML could not be written to memory", e);
    }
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
      // The schema of Jenkins's xUnit allows this count here, and not on the root.
      xml.writeAttribute("skipped", count(suite.cases(), Ending.SKIPPED));
      for (Case test : suite.cases()) {
        start(xml, "testcase", test.name());
        xml.writeAttribute("classname", Format.printable(suite.name()));
        if (test.ending() != Ending.PASSED) {
          xml.writeStartElement(Format.word(test.ending()));
          xml.writeAttribute("message", Format.printable(test.message()));
          // GitLab shows an element's text and ignores its message.
          xml.writeCharacters(Format.printable((test.message() + "\n" + test.details()).strip()));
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
  }

  private static String count(List<Case> cases, Ending ending) {
    return Long.toString(cases.stream().filter(test -> test.ending() == ending).count());
  }
}
