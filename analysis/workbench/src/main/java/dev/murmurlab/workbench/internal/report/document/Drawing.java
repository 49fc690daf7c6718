package dev.murmurlab.workbench.internal.report.document;

/** The elements of an SVG picture, already escaped, and the size that they fill from 0, 0. */
public record Drawing(int width, int height, String elements) {}
