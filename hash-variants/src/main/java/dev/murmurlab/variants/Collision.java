package dev.murmurlab.variants;

/**
 * Two different keys that have the same hash under some seeds, or under all.
 *
 * @param first one key's bytes, in hex
 * @param second the other's
 */
public record Collision(String first, String second) {}
