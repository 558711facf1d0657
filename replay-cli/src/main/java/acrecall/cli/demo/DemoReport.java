package acrecall.cli.demo;

import acrecall.cli.terminal.Figures;
import acrecall.codec.Hex;
import acrecall.replay.Verdict;
import java.util.Locale;

/** The demo's outcome as a page, with each live frame beside its replay. */
final class DemoReport {
  private DemoReport() {}

  static String html(Demo.Outcome outcome) {
    StringBuilder body = new StringBuilder();
    outcome
        .troubles()
        .forEach(
            trouble ->
                body.append("<p class=\"different\">").append(escaped(trouble)).append("</p>\n"));
    for (int i = 0; i < outcome.shots().size(); i++) {
      Demo.Shot shot = outcome.shots().get(i);
      body.append("<h2>Tick " + shot.tick() + ": " + word(shot.isSame()) + "</h2>\n<section>\n")
          .append(figure("live", i, shot.liveDigest()))
          .append(figure("replay", i, shot.replayDigest()))
          .append("</section>\n");
    }
    return String.format(
        Locale.ROOT,
        """
      <!doctype html>
      <html lang="en">
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width">
      <title>AC Recall demo</title>
      <style>
        body { margin: 2rem auto; max-width: 80rem; padding: 0 1rem; background: #10151f; color: #e6ebf5; font: 16px/1.5 system-ui, sans-serif; }
        th { padding-right: 2rem; text-align: left; font-weight: normal; color: #93a1b8; }
        section { display: grid; grid-template-columns: 1fr 1fr; gap: 1rem; }
        figure { margin: 0; } img { width: 100%%; border-radius: 6px; } figcaption { color: #93a1b8; }
        .same { color: #5fdc8b; } .different { color: #ff6259; }
      </style>
      <h1>Live run and replay: %s</h1>
      <p>A client visited the sandbox over UDP and recorded every event. A second core was then fed the recording alone.</p>
      <table>
      <tr><th>State<td>%s, over %d ticks
      <tr><th>Last state digest<td><code>%s</code>
      <tr><th>Recording<td><a href="%s">%5$s</a>, %s
      <tr><th>Driver<td>%s
      </table>
      %s</html>
      """,
        word(outcome.isSame()),
        word(outcome.verdict().outcome() == Verdict.Outcome.SAME),
        outcome.verdict().ticks(),
        Hex.of(outcome.stateDigest()),
        Demo.RECORDING,
        Figures.size(outcome.recordingBytes()),
        escaped(outcome.driver()),
        body);
  }

  private static String figure(String run, int index, long digest) {
    return "<figure><img src=\""
        + Demo.picture(run, index)
        + "\" alt=\"The "
        + run
        + " frame\"><figcaption>"
        + run
        + " <code>"
        + Hex.of(digest)
        + "</code></figcaption></figure>\n";
  }

  private static String word(boolean same) {
    return same
        ? "<span class=\"same\">the same</span>"
        : "<span class=\"different\">different</span>";
  }

  private static String escaped(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }
}
