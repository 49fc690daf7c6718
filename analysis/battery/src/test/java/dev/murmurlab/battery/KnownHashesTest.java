package dev.murmurlab.battery;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KnownHashesTest {
  private static final Battery QUICK = Battery.of(Profile.QUICK);

  @ParameterizedTest
  @CsvSource({
    "murmur1, 9EA7D056",
    "murmur2, 27864C1E",
    "murmur2a, 7FBD4396",
    "murmur64a, 1F0D3804",
    "murmur3-32, B0F57EE3",
    "murmur64a-repaired, 30F19AA9"
  })
  void theSubjectsHaveSmhashersVerificationCodes(String name, String code) {
    Map<String, TestedHash> all = new HashMap<>(KnownHashes.published());
    all.putAll(KnownHashes.witnessed());
    TestedHash hash = all.get(name);
    int bytes = hash.width() / 8;
    byte[] key = new byte[256];
    ByteBuffer joined = ByteBuffer.allocate(257 * 8).order(ByteOrder.LITTLE_ENDIAN);
    for (int i = 0; i < 256; i++) {
      key[i] = (byte) i;
      joined.putLong(i * bytes, hash.hash().hash(key, 0, i, 256 - i));
    }
    assertThat((int) hash.hash().hash(joined.array(), 0, 256 * bytes, 0))
        .isEqualTo(Integer.parseUnsignedInt(code, 16));
  }

  @Test
  void quickAndEvenGlanceFailEveryPublishedMurmur() {
    KnownHashes.published()
        .forEach(
            (name, hash) -> {
              assertThat(QUICK.stoppingAtFirstFailure().run(hash).passed()).as(name).isFalse();
              assertThat(QUICK.glance(hash).passed()).as(name).isFalse();
            });
  }

  @Test
  void robustbfIsSaidToIgnoreInputBytes() {
    Judgement judgement = QUICK.withDepth(-3).run(KnownHashes.published().get("robustbf"));
    assertThat(judgement.failures().get(0).summary()).contains("ignores input bytes");
    assertThat(judgement.failures().get(0).witness()).contains("byte 0", "4-byte key");
    assertThat(judgement.failures())
        .extracting(Finding::check)
        .contains("distribution", "avalanche", "independence", "collisions", "filter");
    assertThat(judgement.findings())
        .allMatch(f -> Double.isFinite(f.observed() + f.expected() + f.log10p()))
        .allMatch(f -> f.effect() >= 0 && f.effect() <= 1 && f.log10p() <= 0)
        .allMatch(f -> (f.verdict() == Verdict.FAIL) == (f.witness() != null));
  }

  @Test
  void quickOrStandardFailsTheNearMisses() {
    Map<String, String> faint =
        Map.of("raw-seed-moremur", "seed-flips-3", "raw-tail-moremur", "key-flips-15");
    KnownHashes.nearMisses()
        .forEach(
            (name, hash) -> {
              Battery battery =
                  faint.containsKey(name)
                      ? Battery.of(Profile.STANDARD)
                          .only(Set.of("independence"), Set.of(faint.get(name)))
                      : QUICK.stoppingAtFirstFailure();
              assertThat(battery.run(hash).passed()).as(name).isFalse();
            });
  }

  @Test
  void quickAndTheGlancePassSoundHashes() {
    KnownHashes.sound()
        .forEach(
            (name, hash) -> {
              assertThat(QUICK.run(hash).failures()).as(name).isEmpty();
              assertThat(QUICK.glance(hash).failures()).as(name).isEmpty();
            });
  }
}
