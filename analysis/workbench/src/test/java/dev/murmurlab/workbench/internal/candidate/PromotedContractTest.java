package dev.murmurlab.workbench.internal.candidate;

import static dev.murmurlab.testkit.HashAssertions.assertPasses;

import dev.murmurlab.battery.Profile;
import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.filter.Hash64;
import dev.murmurlab.testkit.HashContract;
import net.jqwik.api.Example;

class PromotedContractTest implements HashContract {
  @Override
  public TestedHash subject() {
    return TestedHash.of(Hash64.promoted());
  }

  @Example
  void passesTheBattery() {
    assertPasses(Profile.QUICK, Hash64.promoted());
  }
}
