package dev.murmurlab.workbench.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.workbench.internal.report.content.RunContent;
import dev.murmurlab.workbench.internal.report.render.JunitXml;
import dev.murmurlab.workbench.internal.results.RunResults;
import java.io.StringReader;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.xml.sax.InputSource;

class JunitXmlTest {
  @Test
  void countsFailuresErrorsAndUnjudgedChecks() throws Exception {
    RunResults run = SampleRuns.selection();

    assertThat(read(run, "/*/@tests")).isEqualTo("30").isEqualTo(read(run, "count(//testcase)"));
    assertThat(read(run, "concat(/*/@failures, /*/@errors, sum(/*/*/@skipped))")).isEqualTo("211");
    assertThat(read(run, "//testcase[skipped]/@classname")).isEqualTo("close");
    assertThat(read(run, "//error/@message")).isEqualTo("threw on the empty key");
  }

  @Test
  void theRootHasOnlyWhatJenkinsAllows() throws Exception {
    String others =
        "/*/@*[not(contains(' name time tests failures errors ', concat(' ', name(), ' ')))]";

    assertThat(read(SampleRuns.selection(), "count(" + others + ")")).isEqualTo("0");
  }

  @Test
  void theCauseIsInTheTextThatGitLabShows() throws Exception {
    assertThat(read(SampleRuns.selection(), "//error")).startsWith("threw on the empty key");
    assertThat(read(SampleRuns.fruitlessSearch(), "//failure")).isEqualTo("No candidate survived.");
  }

  @Test
  void aFailedConfirmationHasItsWitnessAndCommand() throws Exception {
    String failed = "//testsuite[@name='late']/testcase[failure]";

    assertThat(read(SampleRuns.selection(), failed + "/@name"))
        .isEqualTo("independence (standard, confirmation 1)");
    assertThat(read(SampleRuns.selection(), failed))
        .contains("bits 3 and 35", "--finding 'independence:3-byte keys'");
  }

  @Test
  void havingNoWinnerFailsASearchButNotATest() throws Exception {
    assertThat(read(SampleRuns.fruitlessSearch(), "//failure/@message"))
        .isEqualTo("No candidate survived.");
    assertThat(read(SampleRuns.mixerSearch(), "concat(/*/@tests, /*/@failures)")).isEqualTo("10");
    assertThat(read(SampleRuns.test(), "concat(/*/@tests, /*/@failures)")).isEqualTo("60");
  }

  @Test
  void aFilterThatLosesKeysFails() throws Exception {
    assertThat(read(SampleRuns.paper(), "concat(//testcase[failure]/@classname, /*/@failures)"))
        .isEqualTo("lossy1");
  }

  @Test
  void usersTextStaysTextEvenWhereXmlForbidsIt() throws Exception {
    RunResults run = SampleRuns.saying(SampleRuns.HOSTILE + "\0\uD800\uFFFF");
    String shown = SampleRuns.HOSTILE + "\\u0000\\ud800\\uffff";

    assertThat(read(run, "//testsuite[2]/@name")).isEqualTo(shown);
    assertThat(read(run, "//failure/@message")).isEqualTo(shown);
    assertThat(read(run, "//failure")).contains(shown);
  }

  private static String read(RunResults run, String xpath) throws XPathExpressionException {
    InputSource xml =
        new InputSource(new StringReader(JunitXml.of(RunContent.of(run).suites(), 1)));
    return XPathFactory.newDefaultInstance().newXPath().evaluate(xpath, xml);
  }
}
