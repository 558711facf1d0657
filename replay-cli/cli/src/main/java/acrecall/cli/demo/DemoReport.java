package acrecall.cli.demo;

import acrecall.codec.Hex;
import acrecall.fields.FieldValues;
import acrecall.report.HtmlPage;
import acrecall.sim.event.Event;
import acrecall.stage.picture.Png;
import acrecall.text.NumberText;
import acrecall.verify.Verdict;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The demo's outcome as a page, with each live frame beside its replay. */
final class DemoReport {
  private DemoReport() {}

  /** Takes the folder that holds the pictures. */
  static String html(Demo.Outcome outcome, Path folder) {
    long ticks = outcome.verdict().ticks();
    HtmlPage page =
        new HtmlPage("AC Recall demo")
            .add("h1", "Every run of AC Recall is a recording")
            .add(
                "p",
                "AC Recall is an Asheron's Call client. It has just played for ",
                ticks / Event.TICKS_PER_SECOND,
                " seconds on its built-in server, over UDP, and kept every packet and command in a file of ",
                NumberText.size(outcome.recordingBytes()),
                ". From that file alone it played the same visit again. Then one packet was changed, to see whether that would be noticed.");
    outcome.troubles().forEach(trouble -> page.add("p style=color:#ff6259", trouble));
    addReplay(page, outcome, folder);
    if (outcome.changed() != null) {
      addChangedCopy(page, outcome.changed());
    }
    return page.add("h2", "Try it")
        .table(
            List.of(),
            Stream.of(
                List.of("Watch the visit", HtmlPage.code("recall view " + Demo.RECORDING)),
                List.of(
                    "Find the change",
                    HtmlPage.code("recall diff " + Demo.RECORDING + " " + Demo.CHANGED)),
                List.of("Play, and record your own", HtmlPage.code("recall play"))))
        .add(
            "p class=faint",
            "The island is the client's own sample world, and none of the game's files were used. Drawn by ",
            outcome.driver(),
            ".")
        .toString();
  }

  private static void addReplay(HtmlPage page, Demo.Outcome outcome, Path folder) {
    page.add("h2", "1. The replay is ", word(outcome.isSame()))
        .add(
            "p",
            "The game's whole state was compared at each of ",
            NumberText.count(outcome.verdict().ticks(), "tick"),
            ", and is ",
            word(outcome.verdict().outcome() == Verdict.Outcome.SAME),
            ". These frames were drawn live, and again from the recording. Under each is a digest of its pixels.");
    for (int i = 0; i < outcome.shots().size(); i++) {
      Demo.Shot shot = outcome.shots().get(i);
      page.add("h3", shot.title(), ", at tick ", shot.tick(), ": ", word(shot.isSame()))
          .add(
              "section",
              figure(folder, "live", i, shot.liveDigest()),
              figure(folder, "replay", i, shot.replayDigest()));
    }
  }

  private static void addChangedCopy(HtmlPage page, ChangedCopy copy) {
    FieldValues.Change field = copy.field();
    page.add("h2", "2. A changed packet is ", HtmlPage.verdict(true, "caught"))
        .add(
            "p",
            "In a copy, one packet puts a corpse ",
            Math.round(ChangedCopy.METRES),
            " metres to the east, and has its checksum put right. A change to the client's own code is caught in the same way.")
        .table(
            List.of(),
            Stream.of(
                List.of("First differs at", "tick " + copy.difference().tick()),
                List.of("Object", copy.object()),
                List.of("Field", HtmlPage.code(field.path())),
                List.of("As recorded", HtmlPage.code(field.a())),
                List.of("In the copy", HtmlPage.code(field.b()))))
        .add(
            "section",
            HtmlPage.lossyFigure(copy.original(), "As recorded"),
            HtmlPage.lossyFigure(copy.changed(), "In the copy"));
  }

  private static HtmlPage.Html figure(Path folder, String run, int index, long digest) {
    return HtmlPage.lossyFigure(
        Png.read(folder.resolve(Demo.picture(run, index))),
        run,
        " ",
        HtmlPage.code(Hex.of(digest)));
  }

  private static HtmlPage.Html word(boolean same) {
    return HtmlPage.verdict(same, same ? "the same" : "different");
  }
}
