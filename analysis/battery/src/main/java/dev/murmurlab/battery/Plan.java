package dev.murmurlab.battery;

import dev.murmurlab.battery.internal.keys.Seeding;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The trials of a run, in order: the cheap and sharp first. Making it generates no keys. */
final class Plan {
  private Plan() {}

  static List<Trial> of(Effort effort, long seed, int seedWidth, @Nullable UserKeys keys) {
    Function<String, Seeding> seedings = name -> Seeding.of(seed, name, seedWidth);
    FlipPlan flips = new FlipPlan(effort, seedings);
    List<Trial> trials = new ArrayList<>();
    trials.add(SensitivityCheck.ofShortKeys(effort, seedings));
    if (!effort.isGlance()) {
      trials.add(new PurityCheck(effort, seedings));
    }
    trials.addAll(flips.shortKeys());
    if (!effort.isGlance()) {
      trials.addAll(SensitivityCheck.ofLongerKeys(effort, seedings));
    }
    trials.addAll(flips.longerKeys());
    trials.addAll(new PoolPlan(effort, seedings).trials(keys));
    return trials;
  }
}
