package dev.murmurlab.workbench.internal.search.race;

import dev.murmurlab.workbench.internal.search.population.Dropout;
import dev.murmurlab.workbench.internal.search.population.ScoredPoint;
import java.util.List;

/**
 * What a search hands to its final.
 *
 * @param best the best of those that survived every round, best first
 * @param dropouts for each round, the frontier of cost and strength among those that failed it
 * @param candidates how many the search has tried, by which a costly final is rationed
 */
public record Finalists(List<ScoredPoint> best, List<Dropout> dropouts, long candidates) {}
