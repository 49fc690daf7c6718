package dev.murmurlab.filter;

/** How a filter spreads a key's bits over its grid. */
public enum Layout {
  /** A cell is one cache line, and holds all of a key's bits. The faster layout. */
  BLOCKED,
  /** A cell is one word, and each of a key's bits has a cell of its own. The smaller layout. */
  SCATTERED
}
