package dev.murmurlab.variants.internal.analysis;

import dev.murmurlab.variants.internal.parse.ProgramParser;
import dev.murmurlab.variants.internal.program.Arithmetic;
import dev.murmurlab.variants.internal.program.BlockLayout;
import dev.murmurlab.variants.internal.program.Expression;
import dev.murmurlab.variants.internal.program.Expression.Constant;
import dev.murmurlab.variants.internal.program.Expression.Operation;
import dev.murmurlab.variants.internal.program.Expression.Variable;
import dev.murmurlab.variants.internal.program.Operator;
import dev.murmurlab.variants.internal.program.Program;
import dev.murmurlab.variants.internal.program.Statement.Assignment;
import dev.murmurlab.variants.internal.source.FileKeys;
import dev.murmurlab.variants.internal.source.Literals;
import dev.murmurlab.variants.internal.source.SourceText;
import dev.murmurlab.variants.internal.source.VariantFile;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;

/** Finds steps that lose information. It reports only what it can show, so it may miss some. */
public final class LossWarnings {
  private LossWarnings() {}

  public static List<String> of(VariantFile document, ProgramParser.Resolved resolved) {
    Program program = resolved.program();
    Set<String> warnings = new LinkedHashSet<>();
    BlockLayout layout = program.layout();
    if (layout.stride() > layout.blockBytes()) {
      warnings.add(
          document
              .required(FileKeys.STRIDE)
              .locate(
                  "a stride of %s reads only %s bytes of every %s"
                      .formatted(layout.stride(), layout.blockBytes(), layout.stride())));
    }
    Set<String> state = program.neededBetweenBlocks();
    List<Collection<String>> neededAfter =
        List.of(state, state, program.neededByFinish(), program.outputs());
    for (int i = 0; i < neededAfter.size(); i++) {
      ValueOrigins origins = new ValueOrigins(program, program.stages().get(i), neededAfter.get(i));
      while (origins.hasNext()) {
        Assignment step = origins.next();
        String loses =
            SourceText.quote(step.source().value().replaceAll("\\s+", " "))
                + " loses information: ";
        Optional<String> even = evenMultiplier(step.value(), origins);
        if (even.isPresent()) {
          SourceText place = parameterWith(even.get(), document, resolved).orElse(step.source());
          warnings.add(place.locate(loses + "the multiplier " + even.get() + " is even"));
        } else if (origins.isOnlyTrace(step.value())) {
          twoInputsWithOneResult(
                  step, program.arithmetic(), origins.spareBits(new Variable(step.target())))
              .ifPresent(why -> warnings.add(step.source().locate(loses + why)));
        }
      }
    }
    Set<String> read = program.block().inputsFor(state);
    for (String word : layout.words()) {
      if (layout.hasBlockLoop() && !read.contains(word)) {
        warnings.add(
            document
                .required(FileKeys.stage("block"))
                .locate("the word '" + word + "' never reaches the hash"));
      }
    }
    Set<String> inputs = program.start().inputsFor(state);
    if (program.seedWidth() > 0
        && !inputs.contains(Program.SEED)
        && !inputs.contains(Program.SEED_HIGH)) {
      warnings.add(
          document.required(FileKeys.stage("start")).locate("the seed never reaches the hash"));
    }
    return List.copyOf(warnings);
  }

  /** The line to mend is the one that sets the value, often in another file than the stage. */
  private static Optional<SourceText> parameterWith(
      String value, VariantFile document, ProgramParser.Resolved resolved) {
    return resolved.parameters().entrySet().stream()
        .filter(parameter -> parameter.getValue().equals(value))
        .map(parameter -> document.required(FileKeys.param(parameter.getKey())))
        .findFirst();
  }

  private static Optional<String> evenMultiplier(Expression value, ValueOrigins origins) {
    for (Expression part : value.parts().toList()) {
      if (part instanceof Operation product
          && product.operator() == Operator.MULTIPLY
          && product.right() instanceof Constant factor
          && Long.numberOfTrailingZeros(factor.value()) > origins.spareBits(product.left())
          && origins.isOnlyTrace(product)) {
        return Optional.of(Literals.format(factor.value()));
      }
    }
    return Optional.empty();
  }

  /** Tries a step that rewrites one variable on the inputs where masks and shifts collide. */
  private static Optional<String> twoInputsWithOneResult(
      Assignment step, Arithmetic arithmetic, int spareBits) {
    if (!step.value().variables().equals(Set.of(step.target()))
        || step.value().readsKey()
        || spareBits == arithmetic.width()) {
      return Optional.empty();
    }
    long[] inputs =
        LongStream.concat(
                LongStream.range(0, 64),
                LongStream.range(0, arithmetic.width()).map(bit -> 1L << bit))
            .flatMap(x -> LongStream.of(x, ~x & arithmetic.mask()))
            .map(x -> x & (arithmetic.mask() >>> spareBits))
            .distinct()
            .toArray();
    Map<Long, Long> inputByResult = new HashMap<>();
    for (long input : inputs) {
      Long other = inputByResult.put(arithmetic.evaluate(step.value(), name -> input), input);
      if (other != null) {
        return Optional.of(
            Literals.format(other) + " and " + Literals.format(input) + " give the same result");
      }
    }
    return Optional.empty();
  }
}
