package dev.murmurlab.battery.internal.keys;

/**
 * A numbered sequence of random (key, seed) inputs, in which one bit of the key or of the seed is
 * to be flipped.
 *
 * <p>The inputs are distinct, and the part to be flipped has even parity, so no input is another's
 * flip. Under an ideal hash, each input's own hash is therefore used nowhere else: the differences
 * for one bit are exactly independent, of each other and of everything measured on earlier inputs.
 * That holds even for one-byte keys, and it is what makes a second stage a fair test.
 *
 * <p>Key flips keep one seed, as a program does, because a bias that varies with the seed would
 * average out. The seed moves on only when the keys of a short length are used up.
 *
 * @param length the keys' length in bytes
 * @param ofSeed whether the flipped bit is in the seed
 * @param seeding the random choices
 */
public record FlipBases(int length, boolean ofSeed, Seeding seeding) {
  /** How many bits there are to flip. */
  public int bits() {
    return ofSeed ? seeding.seedWidth() : length * Byte.SIZE;
  }

  /** How many inputs there are, or at least as many as any profile asks for. */
  public int capacity() {
    return bits() == 0 ? 0 : 1 << Math.min(30, length * Byte.SIZE + seeding.seedWidth() - 1);
  }

  /** Whether so many inputs for key flips all have the first one's seed. */
  public boolean keepsItsSeed(long count) {
    return length >= Long.BYTES || count <= 1L << (length * Byte.SIZE - 1);
  }

  /** Writes {@code count} inputs from number {@code first} on, with the keys end to end. */
  public void fill(int first, int count, byte[] keys, long[] seeds) {
    for (int i = 0; i < count; i++) {
      long index = (long) first + i;
      seeds[i] = ofSeed ? forSeed(index, keys, i * length) : forKey(index, keys, i * length);
    }
  }

  /** One of the inputs. */
  public HashInput input(int index) {
    byte[] key = KeyBuffer.allocate(length);
    long[] seed = {0};
    fill(index, 1, key, seed);
    return new HashInput(key, length, seed[0]);
  }

  private long forKey(long index, byte[] keys, int position) {
    int free = Math.min(length, Long.BYTES) * Byte.SIZE - 1;
    long head = Bits.withEvenParity(Bits.shuffle(index, free, seeding.salt()));
    KeyBuffer.putWord(keys, position, head);
    KeyBuffer.putRandom(keys, position + Long.BYTES, length - Long.BYTES, head);
    return seeding.allowed(seeding.seed() + (index >>> free) * Bits.GOLDEN);
  }

  private long forSeed(long index, byte[] keys, int position) {
    int free = seeding.seedWidth() - 1;
    // Narrow seeds run out, so the key's first bytes help to keep the inputs distinct.
    int borrowed = free < Integer.SIZE ? Math.min(length, Integer.BYTES) : 0;
    long drawn = Bits.shuffle(index, free + borrowed * Byte.SIZE, seeding.salt());
    KeyBuffer.putWord(keys, position, drawn >>> free);
    KeyBuffer.putRandom(keys, position + borrowed, length - borrowed, index + seeding.salt());
    return Bits.withEvenParity(drawn & Bits.mask(free));
  }

  /** Flips one bit in each of the first {@code count} inputs. Doing it twice restores them. */
  public void flip(int bit, int count, byte[] keys, long[] seeds) {
    if (ofSeed) {
      for (int i = 0; i < count; i++) {
        seeds[i] ^= 1L << bit;
      }
    } else {
      byte mask = (byte) (1 << (bit & 7));
      for (int i = 0, at = KeyBuffer.MARGIN + (bit >>> 3); i < count; i++, at += length) {
        keys[at] ^= mask;
      }
    }
  }

  /** Names a bit in plain words. */
  public String describe(int bit) {
    return ofSeed
        ? "seed bit " + bit + " with " + length + "-byte keys"
        : "bit " + (bit & 7) + " of byte " + (bit >>> 3) + " of " + length + "-byte keys";
  }
}
