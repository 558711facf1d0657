package acrecall.report;

import acrecall.files.StagedOutput;
import acrecall.recording.PrivateFiles;
import acrecall.stage.picture.Picture;
import acrecall.stage.picture.Png;
import acrecall.text.SafeText;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;

/**
 * An HTML page that needs no other file and runs no script. Whatever is not {@link Html} is text,
 * and is escaped.
 */
public final class HtmlPage {
  public static final String FILE = "index.html";

  private static final String STYLE =
      """
      body { margin: 2rem auto; max-width: 80rem; padding: 0 1rem; background: #10151f; color: #e6ebf5; font: 16px/1.5 system-ui, sans-serif; }
      h2 { margin: 2.2rem 0 .6rem; } a { color: inherit; }
      table { border-collapse: collapse; margin: .6rem 0; font-size: 14px; font-variant-numeric: tabular-nums; }
      th { text-align: left; font-weight: normal; color: #93a1b8; }
      th, td { padding: .25rem 1.4rem .25rem 0; vertical-align: top; border-bottom: 1px solid #222b3b; }
      code { overflow-wrap: anywhere; font: 13px/1.6 ui-monospace, monospace; }
      section { display: flex; gap: 1rem; } figure { margin: 0; flex: 1; }
      img { width: 100%; border-radius: 6px; } .gallery { display: flex; flex-wrap: wrap; gap: 1rem; }
      .gallery figure { flex: none; max-width: min(100%, 39rem); }
      .gallery img { width: auto; max-width: 100%; }
      svg { width: 100%; max-width: 44rem; max-height: 38rem; font-size: 11px; fill: #93a1b8; }
      figcaption, .faint { color: #93a1b8; } .good, .bad { white-space: nowrap; }
      .good { color: #5fdc8b; fill: #5fdc8b; } .bad { color: #ff6259; fill: #ff6259; }
      .theirs { stroke: #93a1b8; stroke-width: 5; } .ours { stroke: #5fdc8b; stroke-width: 2; } .off { stroke: #ff6259; stroke-width: 2; }
      """;

  private final String title;
  private final StringBuilder body = new StringBuilder();

  /** Markup that we wrote. */
  public record Html(String markup) {}

  public HtmlPage(String title) {
    this.title = title;
  }

  /** Takes the name with any attributes, as {@code p class=faint}. */
  public static Html tag(String tag, Object... content) {
    return new Html(
        "<"
            + tag
            + ">"
            + Stream.of(content).map(HtmlPage::markup).collect(Collectors.joining())
            + "</"
            + tag.split(" ", 2)[0]
            + ">");
  }

  public static Html code(@Nullable Object text) {
    return text == null ? tag("span class=faint", "absent") : tag("code", text);
  }

  public static Html verdict(boolean good, String word) {
    return tag(good ? "span class=good" : "span class=bad", word);
  }

  public static Html figure(Picture picture, Object... caption) {
    return figure("png", Png.encode(picture), caption);
  }

  /** A tenth of the size, for a picture whose exact pixels do not matter. */
  public static Html lossyFigure(Picture picture, Object... caption) {
    var image = new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, picture.width(), picture.height(), picture.pixels(), 0, picture.width());
    var jpeg = new ByteArrayOutputStream();
    try {
      ImageIO.write(image, "jpeg", jpeg);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return figure("jpeg", jpeg.toByteArray(), caption);
  }

  private static Html figure(String format, byte[] image, Object[] caption) {
    return tag(
        "figure",
        new Html(
            "<img alt=\"\" src=\"data:image/"
                + format
                + ";base64,"
                + Base64.getEncoder().encodeToString(image)
                + "\">"),
        tag("figcaption", caption));
  }

  private static String markup(Object part) {
    return part instanceof Html html
        ? html.markup()
        : SafeText.forReport(part.toString())
            .replace("&", "&amp;")
            .replace("<", "&lt;")
            .replace(">", "&gt;")
            .replace("\"", "&quot;");
  }

  public HtmlPage add(String tag, Object... content) {
    return add(tag(tag, content));
  }

  public HtmlPage add(Html html) {
    body.append(html.markup()).append('\n');
    return this;
  }

  /** With no headings, each row's first cell is its label. */
  public HtmlPage table(List<String> headings, Stream<? extends List<?>> rows) {
    Stream<Html> head =
        headings.isEmpty()
            ? Stream.of()
            : Stream.of(tag("tr", headings.stream().map(heading -> tag("th", heading)).toArray()));
    Stream<Html> rest =
        rows.map(
            row ->
                tag(
                    "tr",
                    IntStream.range(0, row.size())
                        .mapToObj(i -> tag(i == 0 && headings.isEmpty() ? "th" : "td", row.get(i)))
                        .toArray()));
    return add("table", Stream.concat(head, rest).toArray());
  }

  /** Claims a report's place before the work begins, so that a refusal comes at once. */
  public static StagedOutput stage(Path folder, boolean force) {
    return StagedOutput.folder(
        folder, force, file -> file.endsWith(FILE) && !Files.isDirectory(file));
  }

  public void commit(StagedOutput folder) throws IOException {
    Files.writeString(PrivateFiles.createFile(folder.path().resolve(FILE)), toString());
    folder.commit();
  }

  @Override
  public String toString() {
    return "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n"
        + "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">\n"
        + tag("title", title).markup()
        + "\n<style>\n"
        + STYLE
        + "</style>\n"
        + body
        + "</html>\n";
  }
}
