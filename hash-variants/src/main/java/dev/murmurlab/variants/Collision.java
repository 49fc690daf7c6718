package dev.murmurlab.variants;

/**
 * Two different keys that have the same hash whatever the seed.
 *
 * @param first one key's bytes, in hex
 * @param second the other's
 */
public record Collision(String first, String second) {}
