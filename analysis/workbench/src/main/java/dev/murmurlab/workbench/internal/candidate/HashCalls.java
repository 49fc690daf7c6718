package dev.murmurlab.workbench.internal.candidate;

import com.google.common.base.Suppliers;
import dev.murmurlab.battery.TestedHash;
import dev.murmurlab.filter.Hash128;
import dev.murmurlab.variants.VerificationCode;
import dev.murmurlab.workbench.internal.blame.HashFailedException;
import dev.murmurlab.workbench.internal.isolation.HangWatch;
import dev.murmurlab.workbench.internal.isolation.HashService;
import dev.murmurlab.workbench.internal.isolation.HashSession;
import java.io.Serializable;
import java.util.HexFormat;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Calls one candidate for a command that wants its values. A failure names the hash. */
public final class HashCalls implements AutoCloseable {
  private final Candidate candidate;
  private final HashSession<Question, String> session;

  /** Loads the hash: in a child JVM, if it is a user's. */
  public HashCalls(Candidate candidate) {
    this.candidate = candidate;
    session = HashSession.open(new Caller(candidate), candidate.isUsersCode(), done -> {});
  }

  /** A line for each key, with its hash in hex. Of two words, the first comes first. */
  public String hexLines(List<byte[]> keys, long seed) {
    keys.forEach(key -> candidate.requireTakes(key.length));
    return ask(new Values(List.copyOf(keys), candidate.seedFrom(seed)));
  }

  /** SMHasher's verification code. */
  public String verificationCode() {
    return ask(new Verification());
  }

  @Override
  public void close() {
    session.close();
  }

  private String ask(Question question) {
    try {
      return session.ask(question);
    } catch (HashFailedException e) {
      throw new HashFailedException(candidate.name() + ": " + e.getMessage());
    }
  }

  private interface Question extends Serializable {
    String answer(TestedHash hash);
  }

  private record Values(List<byte[]> keys, long seed) implements Question {
    @Override
    public String answer(TestedHash tested) {
      HexFormat hex = HexFormat.of();
      StringBuilder lines = new StringBuilder();
      long[] words = new long[2];
      for (byte[] key : keys) {
        if (tested.width() > Long.SIZE) {
          ((Hash128) tested.hash()).hash(key, 0, key.length, seed, words);
          lines.append(hex.toHexDigits(words[0])).append(hex.toHexDigits(words[1]));
        } else {
          long value = tested.hash().hash(key, 0, key.length, seed);
          lines.append(hex.toHexDigits(value, (tested.width() + 3) / 4));
        }
        lines.append(System.lineSeparator());
      }
      return lines.toString();
    }
  }

  private record Verification() implements Question {
    @Override
    public String answer(TestedHash tested) {
      return VerificationCode.of(tested.hash(), tested.width());
    }
  }

  private record Caller(Candidate candidate) implements HashService<Question, String> {
    @Override
    public Function<Question, String> start(HangWatch watch, DoubleConsumer progress) {
      Supplier<TestedHash> hash = Suppliers.memoize(() -> candidate.load(watch));
      return question -> question.answer(hash.get());
    }
  }
}
