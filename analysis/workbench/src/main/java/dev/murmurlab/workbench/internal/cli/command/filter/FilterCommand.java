package dev.murmurlab.workbench.internal.cli.command.filter;

import picocli.CommandLine.Command;

/** The group of commands that work on filter files. */
@Command(
    name = "filter",
    description = "Builds, changes, queries, describes and merges filter files.",
    footer = {
      "  murmurlab filter build words.txt --out words.filter",
      "  murmurlab filter query words.filter candidates.txt"
    },
    subcommands = {
      FilterBuildCommand.class,
      FilterChangeCommand.FilterAddCommand.class,
      FilterChangeCommand.FilterRemoveCommand.class,
      FilterQueryCommand.class,
      FilterInfoCommand.class,
      FilterMergeCommand.class
    })
public final class FilterCommand {}
