package dev.murmurlab.battery.internal.plan.sizes;

import static dev.murmurlab.battery.internal.plan.sizes.ProfileSize.quick;

/** The sizes of a mixer's key sets. All grow alike, so its strength is the same in each profile. */
public final class MixerSizes {
  /** Flips of each input bit. A mixer has one length and no seed, so each bit can have many. */
  public static final ProfileSize FLIPS = quick(1 << 17).standard(1 << 22).deep(1 << 25).doubling();

  /** Words in a pool, of which a key set has one for each rotation, stride or flipped bit. */
  public static final ProfileSize POOL = quick(1 << 15).standard(1 << 20).deep(1 << 23).doubling();

  /** Random words in one pool, to show a mixer that loses information. */
  public static final ProfileSize RANDOM =
      quick(1 << 18).standard(1 << 23).deep(1 << 26).doubling();

  private MixerSizes() {}
}
