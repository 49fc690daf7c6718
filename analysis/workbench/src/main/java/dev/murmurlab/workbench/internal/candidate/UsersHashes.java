package dev.murmurlab.workbench.internal.candidate;

import dev.murmurlab.workbench.internal.blame.Blame;
import dev.murmurlab.workbench.internal.blame.HashFailedException;
import dev.murmurlab.workbench.internal.foreign.ForeignHash;
import dev.murmurlab.workbench.internal.foreign.HashShape;
import dev.murmurlab.workbench.internal.foreign.c.NativeHash;
import dev.murmurlab.workbench.internal.foreign.jvm.JavaHash;
import dev.murmurlab.workbench.internal.isolation.HangWatch;
import dev.murmurlab.workbench.internal.isolation.HashService;
import dev.murmurlab.workbench.internal.isolation.HashSession;
import dev.murmurlab.workbench.internal.results.subject.Role;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes candidates of users' own code, and runs none of that code in this JVM. */
final class UsersHashes {
  private UsersHashes() {}

  static boolean isNamedBy(String argument) {
    return argument.startsWith(JavaHash.PREFIX) || NativeHash.isNamedBy(argument);
  }

  static Candidate candidate(String argument, HashSettings settings) throws IOException {
    int cWidth = Objects.requireNonNullElse(settings.width(), Long.SIZE);
    boolean isJava = argument.startsWith(JavaHash.PREFIX);
    ForeignHash hash =
        isJava
            ? JavaHash.named(argument, settings.classpath(), settings.width())
            : NativeHash.named(argument, settings.width(), settings.seedWidth() != null);
    HashShape shape;
    HashSource source;
    try (var session =
        HashSession.open(
            new Inspection(hash, settings.keyLength()), hash.shapeRunsCode(), done -> {})) {
      shape = session.ask(true);
      source = new HashSource.Foreign(hash, shape);
    } catch (HashFailedException e) {
      shape =
          new HashShape("Code that could not be loaded.", cWidth, Long.SIZE, false, !isJava, null);
      source = new HashSource.Broken(Blame.explain(e) + hash.adviceOn(Blame.explain(e)));
    }
    int seedWidth =
        Math.min(shape.seedBits(), Objects.requireNonNullElse(settings.seedWidth(), shape.width()));
    HashSettings own =
        isJava ? settings : new HashSettings("", settings.seedWidth(), settings.width(), null);
    return new Candidate(
        argument,
        Role.CANDIDATE,
        shape.description(),
        shape.width(),
        seedWidth,
        LazyDefinition.NONE,
        own.after(List.of(argument)),
        source);
  }

  private record Inspection(ForeignHash hash, @Nullable Integer keyLength)
      implements HashService<Boolean, HashShape> {
    @Override
    public Function<Boolean, HashShape> start(HangWatch watch, DoubleConsumer progress) {
      return any -> watch.during(() -> keyLength == null ? hash.shape() : hash.shape(keyLength));
    }
  }
}
