package dev.murmurlab.battery;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * More material for pictures, beside {@link Figures}. A part is null or empty where its check did
 * not run.
 *
 * <p>The two <em>fixed</em> maps are of one experiment that is the same for every hash and profile,
 * so that two hashes can be compared: 4,096 flips of each bit of 8-byte keys, under seed 0 or the
 * hash's fixed seed. For a mixer they are flips of its word.
 *
 * @param avalancheInputBits the key bit or seed bit of each row of {@link Figures#avalanche}
 * @param failedBins the bins in which the distribution check failed worst, row by row; null if it
 *     passed
 * @param fixedAvalanche flips of each output bit (columns) for each input bit (rows, from bit 0)
 * @param fixedIndependence agreement of each pair of output flips, for the top input bit
 */
public record ExtraFigures(
    List<Integer> avalancheInputBits,
    Figures.@Nullable HeatMap failedBins,
    Figures.@Nullable HeatMap fixedAvalanche,
    Figures.@Nullable HeatMap fixedIndependence) {}
