package dev.murmurlab.workbench.internal.report.document;

import java.util.List;

/**
 * What a report says, in reading order. The page, the Markdown summary and the terminal are
 * renderings of one outline, so they cannot disagree.
 *
 * @param command the command that made the run, such as "select"
 * @param headline the run's answer in a few words
 * @param conclusion the reason for it
 * @param opening the rest of the first screen
 * @param sections all that follows
 */
public record Outline(
    String command,
    String headline,
    String conclusion,
    List<Block> opening,
    List<Section> sections) {}
