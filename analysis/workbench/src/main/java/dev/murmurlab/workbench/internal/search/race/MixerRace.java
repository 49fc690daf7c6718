package dev.murmurlab.workbench.internal.search.race;

import com.google.common.primitives.Longs;
import dev.murmurlab.variants.Mixer;
import dev.murmurlab.variants.Space;
import java.util.List;

/** A race among the mixers of a space, whatever it scores them by. */
interface MixerRace extends Race<Mixer> {
  Space space();

  @Override
  default Mixer at(List<Long> point) {
    return space().mixerAt(Longs.toArray(point));
  }

  @Override
  default String identity(Mixer mixer) {
    return mixer.toString();
  }
}
