package dev.murmurlab.workbench.internal.compare;

import dev.murmurlab.variants.Catalogue;
import dev.murmurlab.workbench.internal.candidate.Candidate;
import dev.murmurlab.workbench.internal.lab.Lab;
import dev.murmurlab.workbench.internal.lab.TrialScope;
import dev.murmurlab.workbench.internal.results.subject.Contrast;
import dev.murmurlab.workbench.internal.results.subject.Definition;
import dev.murmurlab.workbench.internal.results.subject.VariantResult;
import dev.murmurlab.workbench.internal.selection.Screening;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Compares each variant of a selection with the one that it extends. */
public final class Parents {
  private static final int KEPT = 5;

  private Parents() {}

  /** A parent from the catalogue is screened now if the field lacks it. One in a file is not. */
  public static List<Contrast> of(Lab lab, List<VariantResult> field) {
    Map<String, VariantResult> byName = new HashMap<>();
    field.forEach(each -> byName.put(each.name(), each));
    List<Candidate> absent =
        field.stream()
            .map(Parents::parentOf)
            .flatMap(Optional::stream)
            .distinct()
            .filter(name -> !byName.containsKey(name) && Catalogue.names().contains(name))
            .map(name -> Candidate.of(Catalogue.variant(name), name))
            .toList();
    if (!absent.isEmpty()) {
      Screening.run(lab, absent, TrialScope.WHOLE)
          .variants()
          .forEach(each -> byName.put(each.name(), each));
    }
    return field.stream()
        .flatMap(
            child ->
                parentOf(child)
                    .map(byName::get)
                    .map(parent -> Contrasts.within(parent, child).brief(KEPT))
                    .stream())
        .toList();
  }

  private static Optional<String> parentOf(VariantResult variant) {
    return Optional.ofNullable(variant.definition())
        .map(Definition::parent)
        .filter(name -> !name.equals(variant.name()));
  }
}
