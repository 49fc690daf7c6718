package dev.murmurlab.workbench.internal.report.render;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.io.Resources;
import dev.murmurlab.workbench.internal.report.document.Block;
import dev.murmurlab.workbench.internal.report.document.Outline;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.util.Base64;
import java.util.List;
import java.util.zip.GZIPOutputStream;

/**
 * report.html: one file that needs no network.
 *
 * <p>The templates in {@code src/main/jte} write, and escape, all of its text but that of figures.
 * The scripts only move elements and save figures. Each trial's details are rendered here too, but
 * travel compressed and are unpacked when a reader asks, which keeps a whole catalogue small and
 * quick to open.
 */
public final class HtmlReport {

  private static final List<String> STYLES = List.of("page.css", "tables.css", "figures.css");

  /** Joined into one module, so each may use what those before it declare. */
  private static final List<String> SCRIPTS =
      List.of("saving.js", "sorting.js", "panes.js", "main.js");

  private HtmlReport() {}

  public static String of(Outline outline) {
    return render("page.jte", outline);
  }

  static String styles() {
    return STYLES.stream().map(HtmlReport::resource).collect(joining("\n"));
  }

  static String scripts() {
    return SCRIPTS.stream().map(HtmlReport::resource).collect(joining("\n"));
  }

  /** The fragment of the address that shows a pane, as panes.js reads it. */
  static String address(String key) {
    return "show=" + URLEncoder.encode(key, UTF_8).replace("%2F", "/");
  }

  /** A pane as HTML, in gzip and then Base64. */
  static String packed(Block.Pane details) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(render("details.jte", details).getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Base64.getEncoder().encodeToString(bytes.toByteArray());
  }

  private static String render(String template, Object model) {
    StringOutput html = new StringOutput();
    TemplateEngine.createPrecompiled(
            null,
            ContentType.Html,
            HtmlReport.class.getClassLoader(),
            HtmlReport.class.getPackageName())
        .render(template, model, html);
    return html.toString();
  }

  private static String resource(String name) {
    try {
      return Resources.toString(Resources.getResource(HtmlReport.class, name), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
