package dev.murmurlab.workbench.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.variants.Variant;
import dev.murmurlab.workbench.internal.cli.Run;
import dev.murmurlab.workbench.internal.folder.RunFolder;
import dev.murmurlab.workbench.internal.results.SearchResults;
import dev.murmurlab.workbench.internal.results.SearchResults.Chosen;
import dev.murmurlab.workbench.internal.results.SearchResults.FrontierPoint;
import dev.murmurlab.workbench.internal.results.SearchResults.Parameter;
import dev.murmurlab.workbench.internal.results.SearchResults.Progress;
import dev.murmurlab.workbench.internal.results.SearchResults.Round;
import dev.murmurlab.workbench.internal.results.SearchResults.Swaps;
import dev.murmurlab.workbench.internal.results.SearchResults.Value;
import dev.murmurlab.workbench.internal.results.SearchRun;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A search's page, in a real browser. */
class SearchPageTest extends InABrowser {
  @Test
  void whatMatteredComesFirstAndWhatNobodyUsesIsLeftOut() throws Exception {
    open(
        new Parameter("idle", values(20, 20), false, null, null),
        chosen("free", 20, List.of(20.0, 20.0)),
        chosen("dear", 30, List.of(25.0, 30.0)),
        chosen("vital", 20, List.of()));

    assertThat(browser.texts("#choices dt")).containsExactly("vital", "dear");
    assertThat(browser.texts("#choices dd"))
        .containsExactly(
            "In place of 7, 2 of 2 other values fail.",
            "In place of 7, the others give +25% to +50%.");
    assertThat(browser.texts("#choices p")).contains("Changing free made little or no difference.");
    assertThat(browser.texts("#parameters p").get(0)).startsWith("Left out").endsWith(": idle.");
    assertThat(browser.texts("#parameters tbody tr"))
        .containsExactly("vital 7 2 of 2", "dear 7 25 to 30 from 20", "free 7");
    assertThat(browser.texts("#parameters td.strong")).containsExactly("7", "7", "7");
    assertThat(browser.texts("#parameters figure h3"))
        .containsExactly(
            "The effect of vital in my", "The effect of dear in my", "The effect of free in my");
    assertThat(labels("parameter/dear")).contains("in swift");
  }

  @Test
  void aSearchWhoseValuesAllCostTheSamePlotsNoScoreAndPointsToSweep() throws Exception {
    open(chosen("r", 20, List.of(20.0, 20.0)));

    assertThat(browser.texts("h1")).containsExactly("2 of 3 candidates pass, all at the same cost");
    assertThat(browser.texts("header code")).containsExactly("murmurlab sweep my.toml");
    assertThat(browser.texts("[data-name=progress]")).isEmpty();
    assertThat(browser.texts("#search p"))
        .isNotEmpty()
        .noneMatch(text -> text.contains("generation"));
    assertThat(browser.texts("#parameters th")).containsExactly("parameter", "value in swift");
    assertThat(browser.texts("#parameters text")).contains("7").doesNotContain("best score");
  }

  @Test
  void theFrontierIsNamedByItsValuesAndItsPointsOpen() throws Exception {
    Run run = RealRuns.VARIANTS.run();
    Path found = RealRuns.VARIANTS.folder();

    assertThat(run.status()).as("none passes: " + run.err()).isEqualTo(1);
    List<FrontierPoint> frontier = ((SearchRun) RunFolder.read(found)).search().frontierPoints();
    assertThat(frontier)
        .extracting(FrontierPoint::name)
        .containsExactly("ends-finish-1", "ends-finish-2");
    assertThat(frontier.get(1).strength()).isGreaterThan(frontier.get(0).strength());
    assertThat(Variant.read(found.resolve("variants/ends-finish-2.toml")).definition())
        .contains(frontier.get(1).values().get("finish"));
    assertThat(run.out()).containsPattern("finish \\(2\\) +[\\d.]+ .* ends-finish-2");
    open(found, 1366);
    assertThat(browser.texts("header td:first-child span"))
        .containsExactly("finish = h &= 1", "finish (2)");
    String key = "finish is h ^= h >> 13; h *= m; h ^= h >> 15";
    assertThat(run.out()).contains(key);
    assertThat(browser.texts("header .note")).contains(key);
    browser.click("//header//td/a[.='ends-finish-2']");
    browser.await("[data-showing='ends-finish-2/screening']");
  }

  @Test
  void aSearchOfMixersMarksItsStartAndExplainsItsNames() throws Exception {
    open(RealRuns.MIXERS.folder(), 800);
    assertThat(browser.texts("header td")).contains("[47 c6a4a7935bd1e995 47] the start");
    assertThat(browser.texts("header p")).anyMatch(text -> text.contains("mul2 is the multiplier"));
  }

  private static Parameter chosen(String name, double otherBest, List<Double> swapped) {
    return new Parameter(
        name, values(20, otherBest), true, new Chosen("7", "7"), new Swaps(20, 2, swapped, null));
  }

  private static List<Value> values(double best, double otherBest) {
    return List.of(
        new Value("6", 1, 0, null), new Value("7", 1, 1, best), new Value("8", 1, 1, otherBest));
  }

  private void open(Parameter... parameters) throws Exception {
    SearchRun sample = (SearchRun) SampleRuns.variantSearch();
    SearchResults search =
        new SearchResults(
            "my",
            "",
            "enumeration",
            "estimated cycles a key",
            3,
            1,
            List.of(new Round("glance", 3, 2), new Round("quick", 2, 2)),
            List.of(new Progress(2, 1, 20.0), new Progress(3, 2, 20.0)),
            List.of(parameters),
            List.of(),
            List.of(),
            false,
            "murmurlab sweep my.toml",
            null);
    open(new SearchRun(sample.provenance(), sample.standings(), search));
  }
}
