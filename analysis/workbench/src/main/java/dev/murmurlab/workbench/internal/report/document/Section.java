package dev.murmurlab.workbench.internal.report.document;

import java.util.List;

/**
 * Blocks under a heading.
 *
 * @param id what the page's links and styles call it
 */
public record Section(String id, String title, List<Block> blocks) {
  public Section(String id, String title, Block... blocks) {
    this(id, title, List.of(blocks));
  }
}
