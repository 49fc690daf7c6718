package dev.murmurlab.battery.internal.plan.sizes;

import static dev.murmurlab.battery.internal.plan.sizes.ProfileSize.quick;

/** The sizes of the sanity check, and the reason for each. Lengths are in bytes. */
public final class SanitySizes {
  /** Every length to this is tried as a slice: just past a buffer of 512, 2,048 or 8,192. */
  public static final ProfileSize SLICE_LENGTH =
      quick(520).standard(2100).deep(8300).shrinking(2, 136);

  /** Keys that are hashed twice, to see state that shows once in about so many calls. */
  public static final ProfileSize REPEATS =
      quick(1 << 17).standard(1 << 21).deep(1 << 24).doubling();

  /** Every length to this has bytes changed: just past 1, 4 and 8 KiB. */
  public static final ProfileSize EVERY_LENGTH =
      quick(1100).standard(4200).deep(8500).shrinking(2, 272);

  /** Every bit is flipped at every length to this. The time is cubic. */
  public static final ProfileSize EVERY_BIT = quick(136).standard(400).deep(1100).shrinking(3, 64);

  /** Every byte is changed at every length to this, for an eighth of that time. */
  public static final ProfileSize EVERY_BYTE =
      quick(320).standard(1100).deep(2100).shrinking(3, 136);

  /** Bytes changed at the end of a longer key, where tails go wrong, and as many elsewhere. */
  public static final ProfileSize SAMPLED_BYTES = quick(8).standard(16).deep(64);

  /** Every bit is flipped in the few long keys up to this. The time is quadratic. */
  public static final ProfileSize LONG_EVERY_BIT =
      quick(0).standard(2048).deep(8192).shrinking(2, 0);

  /** Every byte is changed in the few long keys up to this. */
  public static final ProfileSize LONG_EVERY_BYTE =
      quick(4099).standard(16_411).deep(65_543).shrinking(2, 0);

  /** Bytes changed at the end of the longest keys, and as many elsewhere. */
  public static final ProfileSize LONG_SAMPLED_BYTES =
      quick(16).standard(256).deep(4096).shrinking(1, 2);

  private SanitySizes() {}
}
