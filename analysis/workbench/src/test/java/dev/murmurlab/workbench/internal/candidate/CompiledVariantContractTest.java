package dev.murmurlab.workbench.internal.candidate;

import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.testkit.HashContract;
import dev.murmurlab.variants.Catalogue;
import dev.murmurlab.variants.Variant;

/** A variant with two words a block and a narrow seed, as the emitter compiles it. */
class CompiledVariantContractTest implements HashContract {
  private static final Variant VARIANT = Catalogue.variant("murmur3-128");
  private static final TestedHash COMPILED =
      new TestedHash(VARIANT.compile(), VARIANT.width(), VARIANT.seedWidth());

  @Override
  public TestedHash subject() {
    return COMPILED;
  }
}
