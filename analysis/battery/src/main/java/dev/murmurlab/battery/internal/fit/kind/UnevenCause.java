package dev.murmurlab.battery.internal.fit.kind;

import static dev.murmurlab.battery.internal.words.Phrases.format;

import dev.murmurlab.battery.internal.fit.ideal.IdealLoads;
import dev.murmurlab.battery.internal.fit.ideal.Unevenness;
import dev.murmurlab.battery.internal.fit.table.Addressing;
import dev.murmurlab.battery.internal.fit.table.Addressing.Grid;
import dev.murmurlab.battery.internal.fit.table.Addressing.Mask;
import dev.murmurlab.battery.internal.fit.table.Addressing.Remainder;
import dev.murmurlab.battery.internal.fit.table.Addressing.Scaled;
import dev.murmurlab.battery.internal.fit.table.Addressing.TopBit;
import dev.murmurlab.battery.internal.fit.table.BucketLoads;
import dev.murmurlab.battery.internal.stats.Occupancy;
import dev.murmurlab.battery.internal.stats.Tails;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.math3.primes.Primes;

/**
 * Looks for the reason why some hashes are uneven in a table. It has no say in the verdict, and
 * names only patterns that chance would not make.
 */
final class UnevenCause {
  private static final double BEYOND_CHANCE = -5;
  private static final int LARGEST_DIVISOR = 1 << 16;
  private static final int SMALL_DIVISOR = 32;
  private static final int MOST_LISTED = 6;

  /** A residue explains little unless it gets this many times its share. */
  private static final double FAVOURED = 1.2;

  private final long[] hashes;
  private final Addressing table;
  private final BucketLoads loads;

  UnevenCause(Scatter scatter) {
    hashes = scatter.hashes;
    table = scatter.table;
    loads = scatter.loads;
  }

  /** A clause that can follow "because". */
  Optional<String> reason() {
    return sharedHashes().or(this::stuckBits).or(this::missedResidues).or(this::favouredResidue);
  }

  /** Keys with one and the same hash are the cause if the hashes are even without the repeats. */
  private Optional<String> sharedHashes() {
    long[] sorted = hashes.clone();
    Arrays.sort(sorted);
    int distinct = 1;
    for (long hash : sorted) {
      if (hash != sorted[distinct - 1]) {
        sorted[distinct++] = hash;
      }
    }
    double usual = Occupancy.expectedCollisions(hashes.length, Math.scalb(1.0, table.width()));
    if (Tails.poisson(hashes.length - distinct, usual) > BEYOND_CHANCE
        || isUneven(sorted, distinct, table)) {
      return Optional.empty();
    }
    return Optional.of(
        distinct == 1
            ? "every key has the same hash"
            : format("the %,d keys have only %,d different hashes", hashes.length, distinct));
  }

  private Optional<String> stuckBits() {
    long read = 0;
    if (table instanceof Mask) {
      read = table.buckets() - 1;
    } else if (table instanceof Scaled) {
      int bits = Long.SIZE - Long.numberOfLeadingZeros(table.buckets() - 1);
      read = -1L << Math.max(0, table.width() - bits);
    }
    long varying = Arrays.stream(hashes).reduce(0, (seen, hash) -> seen | (hash ^ hashes[0]));
    long stuck = read & ~varying & (-1L >>> -table.width());
    if (stuck == 0 || Math.log10(Long.SIZE * Math.pow(0.5, hashes.length)) > BEYOND_CHANCE) {
      return Optional.empty();
    }
    int[] bits = IntStream.range(0, Long.SIZE).filter(bit -> (stuck >>> bit & 1) != 0).toArray();
    boolean run = bits.length > 2 && bits[bits.length - 1] - bits[0] == bits.length - 1;
    return Optional.of(
        format(
            "the table reads %s %s of the hash, which never %s on these keys",
            bits.length == 1 ? "bit" : "bits",
            run ? bits[0] + " to " + bits[bits.length - 1] : FitWording.list(bits, "and"),
            bits.length == 1 ? "changes" : "change"));
  }

  /** The smallest divisor that accounts for as many missed residues as any. */
  private Optional<String> missedResidues() {
    Optional<String> reason = Optional.empty();
    double smallestPart = 1;
    for (int divisor : divisors()) {
      int[] counts = loads.byResidue(divisor);
      int[] hit = IntStream.range(0, divisor).filter(each -> counts[each] > 0).toArray();
      double part = (double) hit.length / divisor;
      // The chance of keeping to so few of the residues that were left, whichever they are.
      double choices = Math.min(hit.length, divisor - hit.length) * Math.log10(divisor);
      if (choices + hashes.length * Math.log10(part / smallestPart) <= BEYOND_CHANCE) {
        smallestPart = part;
        int[] missed = IntStream.range(0, divisor).filter(each -> counts[each] == 0).toArray();
        reason = Optional.of(subject() + " " + residues(hit, missed, divisor) + divides(divisor));
      }
    }
    return reason;
  }

  private static String residues(int[] hit, int[] missed, int divisor) {
    if (hit.length == 1 && hit[0] == 0) {
      return format("is always a multiple of %,d", divisor);
    }
    if (Math.min(hit.length, missed.length) > MOST_LISTED) {
      return format("takes only %,d of the values modulo %,d", hit.length, divisor);
    }
    return hit.length < missed.length
        ? format("is always %s modulo %,d", FitWording.list(hit, "or"), divisor)
        : format("is never %s modulo %,d", FitWording.list(missed, "or"), divisor);
  }

  private Optional<String> favouredResidue() {
    for (int divisor : divisors()) {
      int[] counts = loads.byResidue(divisor);
      int most = Arrays.stream(counts).max().orElseThrow();
      // The values of a narrow hash do not divide evenly among the residues.
      double chance = 1.0 / divisor + Math.scalb(2.0, -table.width());
      if (divisor < table.buckets()
          && most >= FAVOURED * chance * hashes.length
          && Math.log10(divisor) + Tails.binomial(most, hashes.length, chance) <= BEYOND_CHANCE) {
        int residue =
            IntStream.range(0, divisor).filter(i -> counts[i] == most).findFirst().orElseThrow();
        return Optional.of(
            format(
                "for %.2g%% of the keys, not %.2g%%, %s is %,d modulo %,d%s",
                Math.min(99, 100.0 * most / hashes.length),
                100.0 / divisor,
                subject(),
                residue,
                divisor,
                divides(divisor)));
      }
    }
    return Optional.empty();
  }

  /**
   * The numbers, in order, by which a bucket and its hashes leave one remainder. Each costs a pass,
   * so the large ones are only the prime powers.
   */
  private List<Integer> divisors() {
    boolean keepsResidues =
        table instanceof Remainder
            || table instanceof Grid
            || (table instanceof Mask && Long.bitCount(table.buckets()) == 1);
    long largest = Math.min(LARGEST_DIVISOR, Math.min(table.reachable(), hashes.length));
    return IntStream.rangeClosed(2, keepsResidues ? (int) largest : 0)
        .filter(divisor -> table.buckets() % divisor == 0)
        .filter(
            divisor ->
                divisor <= SMALL_DIVISOR
                    || Primes.primeFactors(divisor).stream().distinct().count() == 1)
        .boxed()
        .toList();
  }

  private String subject() {
    return switch (table instanceof Remainder remainder ? remainder.top() : TopBit.UNSIGNED) {
      case UNSIGNED -> "the hash";
      case SIGN -> "the signed hash";
      case CLEARED -> "the hash without its sign bit";
    };
  }

  private String divides(int divisor) {
    return divisor == table.buckets() ? "" : format(", which divides %,d", table.buckets());
  }

  private static boolean isUneven(long[] hashes, int keys, Addressing table) {
    return Unevenness.of(new BucketLoads(hashes, keys, table), new IdealLoads(table, keys)).fails();
  }
}
