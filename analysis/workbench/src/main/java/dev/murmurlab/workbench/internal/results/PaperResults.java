package dev.murmurlab.workbench.internal.results;

/**
 * What the robustBF experiment measured.
 *
 * @param count the number of keys inserted
 */
public record PaperResults(long count) {}
