package dev.murmurlab.workbench.internal.report;

import java.util.List;

/**
 * Blocks under a heading.
 *
 * @param id what the page's links and styles call it
 */
record Section(String id, String title, List<Block> blocks) {
  Section(String id, String title, Block... blocks) {
    this(id, title, List.of(blocks));
  }
}
