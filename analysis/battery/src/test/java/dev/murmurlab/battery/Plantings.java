package dev.murmurlab.battery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.murmurlab.filter.Hash64;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** What the tests of planted faults share. */
final class Plantings {
  /** A sound hash that is fast enough for the key sets of the standard profile. */
  static final Hash64 SOUND = Hash64.promoted();

  private Plantings() {}

  /** The most telling failure of one check on one key set, of which there must be one. */
  static Finding caught(Profile profile, String check, String keys, TestedHash hash) {
    List<Finding> failures =
        Battery.of(profile).only(Set.of(check), Set.of(keys)).run(hash).failures();
    assertThat(failures).as("%s on %s", check, keys).isNotEmpty();
    return failures.get(0);
  }

  /** A random-looking word that a hash decides. */
  static long mix(long value) {
    return SOUND.hashLong(value, 99);
  }

  /** Hashes again the keys that a witness gives in hex, each under its seed. */
  static long[] rehash(String witness, Hash64 hash) {
    return Pattern.compile("hex (\\w+) under seed 0x(\\w+)")
        .matcher(witness)
        .results()
        .map(match -> List.of(match.group(1), match.group(2)))
        .distinct()
        .mapToLong(
            input -> {
              byte[] key = HexFormat.of().parseHex(input.get(0));
              return hash.hash(key, 0, key.length, Long.parseUnsignedLong(input.get(1), 16));
            })
        .toArray();
  }
}
