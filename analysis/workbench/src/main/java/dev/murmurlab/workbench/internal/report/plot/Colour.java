package dev.murmurlab.workbench.internal.report.plot;

/** The colours that figures share with page.css. */
public final class Colour {
  public static final String INK = "#1c2430";
  public static final String QUIET = "#5d6877";
  public static final String GREY = "#9aa4b1";
  public static final String RULE = "#e1e5ea";
  public static final String WHITE = "#fff";

  // Blue and vermilion, from Okabe and Ito's palette, differ in every common colour blindness.
  public static final String GOOD = "#0072b2";
  public static final String BAD = "#d55e00";

  private Colour() {}
}
