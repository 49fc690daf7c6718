package dev.murmurlab.workbench.internal.search.race;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.primitives.Longs;
import dev.murmurlab.variants.Mixer;
import dev.murmurlab.variants.Space;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MixerLocatorTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "32 | [14..18 ? 13..17 ? 14..18] | fmix32",
        "32 | [? ? 11 ac4c1b51 ? ? ?] | triple32",
        "32 | add,not,rot,mul,xorl:3..9 | add:0,not,rot:31,mul:ffffffff,xorl:9",
        "64 | [? ? ? ? ?] | mix13",
        "64 | rot:0+15+40,mul,xorr,mul,xorr | rrmxmx"
      })
  void findsAMixerOfTheSpace(int width, String notation, String name) {
    Space space = Space.parse("width = %d\nmixer = '%s'".formatted(width, notation), "space");
    Mixer mixer = Mixer.parse(name, width);

    assertThat(space.mixerAt(Longs.toArray(new MixerLocator(space, mixer).point())))
        .isEqualTo(mixer);
  }
}
