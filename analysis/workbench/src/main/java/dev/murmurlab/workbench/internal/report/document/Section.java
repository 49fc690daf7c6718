package dev.murmurlab.workbench.internal.report.document;

import java.util.List;

/**
 * Blocks under a heading.
 *
 * @param id what the page's links and styles call it
 * @param inTerminal whether the terminal prints it too
 */
public record Section(String id, String title, List<Block> blocks, boolean inTerminal) {
  public Section(String id, String title, List<Block> blocks) {
    this(id, title, blocks, false);
  }

  public Section(String id, String title, Block... blocks) {
    this(id, title, List.of(blocks));
  }

  public Section alsoInTerminal() {
    return new Section(id, title, blocks, true);
  }
}
