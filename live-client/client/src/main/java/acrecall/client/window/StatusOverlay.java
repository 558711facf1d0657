package acrecall.client.window;

import acrecall.stage.draw.Colours;
import acrecall.stage.draw.DrawList;
import acrecall.stage.draw.Quad;
import acrecall.stage.input.Input;
import acrecall.stage.text.SizedFont;
import acrecall.text.JobProgress;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Draws the host's text over a frame: performance statistics, a notice and a background job's
 * progress. They are added after the scene digest, since a replay cannot reproduce them.
 */
public final class StatusOverlay {
  private static final long NOTICE_NANOS = 5_000_000_000L;
  private static final int PANEL = 0xC0101418;

  /** Opaque, since a notice covers the indicators' text. */
  private static final int NOTICE_PANEL = 0xFF101418;

  private static final int TRACK = 0xFF384048;
  private static final int BAR = 0xFFD8B040;

  private final List<Quad> quads = new ArrayList<>();
  private List<String> stats = List.of();
  private String notice = "";
  private long noticeEnds;
  private String progressText = "";
  private double progressFraction;
  private @Nullable SizedFont font;
  private Input.@Nullable Resized laidOutFor;
  private int pixels;

  /** A tab in a line puts what follows it at the right. */
  public void showStats(List<String> lines) {
    stats = lines;
    laidOutFor = null;
  }

  /** Shows a bar at the bottom, or with null removes it. */
  public void showProgress(@Nullable JobProgress job) {
    String text =
        job == null
            ? ""
            : job.label().substring(0, 1).toUpperCase(Locale.ROOT)
                + job.label().substring(1)
                + ": "
                + (int) (100 * job.fraction())
                + "%";
    if (job != null) {
      progressFraction = job.fraction();
    }
    if (!text.equals(progressText)) {
      progressText = text;
      laidOutFor = null;
    }
  }

  public void announce(String text) {
    notice = text;
    noticeEnds = System.nanoTime() + NOTICE_NANOS;
    laidOutFor = null;
  }

  public void addTo(DrawList list, Input.Resized window) {
    if (!notice.isEmpty() && System.nanoTime() - noticeEnds > 0) {
      announce("");
    }
    if (!window.equals(laidOutFor)) {
      layOut(window);
    }
    for (int i = 0; i < quads.size(); i++) {
      list.overlay().add(quads.get(i));
    }
  }

  private void layOut(Input.Resized window) {
    laidOutFor = window;
    quads.clear();
    if (stats.isEmpty() && notice.isEmpty() && progressText.isEmpty()) {
      return;
    }
    int wanted = Math.clamp(Math.round(13 * window.scale()), 8, SizedFont.MAX_PIXELS);
    if (font == null || pixels != wanted) {
      pixels = wanted;
      font = SizedFont.regular(pixels);
    }
    double line = 1.4 * pixels;
    if (!stats.isEmpty()) {
      quads.add(
          Quad.rounded(line / 2, line / 2, 15 * line, (stats.size() + 1) * line, line / 3, PANEL));
    }
    for (int i = 0; i < stats.size(); i++) {
      String[] parts = stats.get(i).split("\t", 2);
      font.draw(quads, parts[0], line, (i + 1.5) * line, 0xFFB8C4D0);
      font.draw(quads, parts[1], 15 * line - font.width(parts[1]), (i + 1.5) * line, Colours.WHITE);
    }
    if (!progressText.isEmpty()) {
      double left = window.width() / 2.0 - 6 * line;
      double top = window.height() - 2.6 * line;
      quads.add(Quad.rounded(left - line / 2, top, 13 * line, 2.1 * line, line / 3, PANEL));
      font.draw(quads, progressText, left, top + 0.8 * line, Colours.WHITE);
      quads.add(Quad.rounded(left, top + 1.5 * line, 12 * line, line / 4, line / 8, TRACK));
      quads.add(
          Quad.rounded(
              left,
              top + 1.5 * line,
              line / 4 + 11.75 * line * progressFraction,
              line / 4,
              line / 8,
              BAR));
    }
    if (!notice.isEmpty()) {
      List<String> lines = font.wrap(notice, Math.max(line, window.width() - 2 * line));
      double width = lines.stream().mapToDouble(font::width).max().orElse(0);
      double left = (window.width() - width) / 2;
      quads.add(
          Quad.rounded(
              left - line / 2,
              line / 3,
              width + line,
              (lines.size() + 0.6) * line,
              line / 3,
              NOTICE_PANEL));
      for (int i = 0; i < lines.size(); i++) {
        font.draw(quads, lines.get(i), left, (i + 1.13) * line, Colours.WHITE);
      }
    }
  }
}
