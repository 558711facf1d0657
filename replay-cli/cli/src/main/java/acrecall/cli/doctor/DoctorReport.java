package acrecall.cli.doctor;

import static acrecall.report.HtmlPage.tag;

import acrecall.assets.DatCheckResult;
import acrecall.codec.Hex;
import acrecall.content.Content;
import acrecall.content.container.DatFile;
import acrecall.content.layout.PanelLayouts;
import acrecall.content.records.Dats;
import acrecall.recording.BuildVersion;
import acrecall.report.HtmlPage;
import acrecall.sim.core.Sim;
import acrecall.stage.FrameRequest;
import acrecall.stage.PanelPreview;
import acrecall.stage.Stage;
import acrecall.stage.camera.Viewpoint;
import acrecall.stage.draw.DrawList;
import acrecall.text.NumberText;
import acrecall.text.Progress;
import acrecall.vulkan.OffscreenRenderer;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The page of {@code recall doctor --report}: what fails in a player's data files, and pictures
 * drawn from them. It is for sending, so it holds no record and names no folder.
 */
final class DoctorReport {
  private static final int WIDTH = 800;
  private static final int HEIGHT = 450;
  private static final double NOON = 0.5;

  private final Dats dats;
  private final Content content;
  private final @Nullable OffscreenRenderer renderer;
  private final List<String> drawingErrors = new ArrayList<>();
  private final HtmlPage page = new HtmlPage("AC Recall: data files");

  /** Without a renderer everything is still composed, and the page has no pictures. */
  DoctorReport(Dats dats, @Nullable OffscreenRenderer renderer) {
    this.dats = dats;
    this.content = Content.direct(dats);
    this.renderer = renderer;
  }

  /** The page, and the sentence at its top. */
  record Outcome(HtmlPage page, String summary, boolean passed) {}

  Outcome write(DatCheckResult check, Finding vulkan, Progress progress) {
    Stage stage = new Stage(new Sim(1, content));
    List<TourPlace> tour = TourPlace.in(dats, content);
    List<HtmlPage.Html> places = new ArrayList<>();
    for (TourPlace place : tour) {
      Viewpoint camera = place.camera();
      if (camera != null) {
        var request = new FrameRequest(camera, WIDTH, HEIGHT, 1, null, NOON);
        places.add(
            figure(
                place.name() + ", " + Hex.of(place.cell()),
                () -> stage.compose(request, new DrawList())));
      }
      progress.set(places.size() / (double) tour.size());
    }
    PanelPreview preview = new PanelPreview(content);
    List<HtmlPage.Html> panels =
        PanelLayouts.ALL.stream()
            .map(panel -> figure(panel.name(), () -> preview.draw(panel)))
            .toList();
    List<PanelLayouts.Usage> layouts = PanelLayouts.usageIn(content);
    long fallbacks =
        layouts.stream()
            .filter(layout -> layout.retail() && layout.fallbackReason() != null)
            .count();

    boolean passed =
        check.failed().isEmpty() && check.faults().isEmpty() && drawingErrors.isEmpty();
    String summary =
        "Of "
            + NumberText.count(check.records(), "record")
            + ", "
            + NumberText.count(check.failed().size())
            + " failed. Warnings: "
            + NumberText.count(check.warnings().size())
            + ". Faults in whole files: "
            + check.faults().size()
            + ". Pictures that could not be drawn: "
            + drawingErrors.size()
            + ". Retail layouts that fell back: "
            + fallbacks
            + ".";
    page.add("h1", "Data files: ", HtmlPage.verdict(passed, passed ? "readable" : "faults found"))
        .add("p", summary)
        .add(
            "p class=faint",
            "This page holds ids, reasons and pictures. It holds no record of the files and names no folder.");
    addMachine(vulkan);
    addFiles(check);
    addRecords("Records that failed", check.failed());
    addRecords(
        "Unknown values and absent records"
            + (check.warnings().size() < DatCheckResult.MAX_WARNINGS ? "" : " (the first)"),
        check.warnings());
    addLayouts(layouts);
    page.add("h2", "Places");
    List<String> absent =
        tour.stream().filter(place -> place.camera() == null).map(TourPlace::name).toList();
    if (!absent.isEmpty()) {
      page.add("p class=faint", "Not in these files: ", String.join(", ", absent), ".");
    }
    Stream.concat(
            drawingErrors.stream(),
            Objects.requireNonNull(stage.worldStage()).assets().faults().stream())
        .forEach(fault -> page.add("p", withoutFolder(fault)));
    page.add("div class=gallery", places.toArray())
        .add("h2", "Panels")
        .add(
            "p class=faint",
            "Each part that the client uses is outlined, and shows its name if it has no caption.")
        .add("div class=gallery", panels.toArray());
    return new Outcome(page, summary, passed);
  }

  /** An error in one picture is what the page is there to tell us, so the rest go on. */
  private HtmlPage.Html figure(String caption, Supplier<DrawList> compose) {
    try {
      DrawList list = compose.get();
      return renderer == null
          ? tag("p", caption, ": composed, and not drawn.")
          : HtmlPage.figure(renderer.draw(list).picture(), caption);
    } catch (RuntimeException e) {
      drawingErrors.add(
          caption
              + " could not be drawn: "
              + e
              + ", at "
              + Stream.of(e.getStackTrace()).limit(4).toList());
      return tag("p", caption, ": ", HtmlPage.verdict(false, "failed"));
    }
  }

  private void addMachine(Finding vulkan) {
    page.table(
        List.of(),
        Stream.of(
            List.of("Build", BuildVersion.current()),
            List.of(
                "System",
                System.getProperty("os.name")
                    + ", "
                    + System.getProperty("os.arch")
                    + ", Java "
                    + Runtime.version()),
            List.of("Vulkan", vulkan.detail())));
  }

  private void addFiles(DatCheckResult check) {
    page.add("h2", "Files")
        .table(
            List.of("File", "Iteration", "Size", "Records"),
            check.files().stream()
                .map(
                    tally ->
                        List.of(
                            nameOf(tally.file()),
                            tally.file().iteration(),
                            NumberText.size(tally.file().sizeBytes()),
                            NumberText.count(tally.records()))));
    check.faults().forEach(fault -> page.add("p", withoutFolder(fault)));
  }

  private void addRecords(String heading, List<DatCheckResult.Failure> records) {
    page.add("h2", heading);
    if (records.isEmpty()) {
      page.add("p", "None.");
      return;
    }
    page.table(
        List.of("File", "Type", "Id", "Reason"),
        records.stream()
            .map(
                record ->
                    List.of(
                        nameOf(record.file()),
                        record.type(),
                        HtmlPage.code(Hex.of(record.id())),
                        withoutFolder(record.reason()))));
  }

  private void addLayouts(List<PanelLayouts.Usage> layouts) {
    page.add("h2", "Layouts")
        .table(
            List.of("Panel", "Layout", "In use"),
            layouts.stream()
                .map(
                    layout ->
                        List.of(
                            layout.panel(),
                            HtmlPage.code(Hex.of(layout.layoutId())),
                            inUse(layout))));
  }

  private static HtmlPage.Html inUse(PanelLayouts.Usage layout) {
    String reason = layout.fallbackReason();
    if (reason == null) {
      return HtmlPage.verdict(true, "the files' own");
    }
    return layout.retail()
        ? tag("span", HtmlPage.verdict(false, "built in"), ": ", reason)
        : tag("span class=faint", "built in: no layout of retail's is known for it");
  }

  private static String nameOf(DatFile file) {
    return String.valueOf(file.path().getFileName());
  }

  /** A folder's path often has the player's name in it. */
  private String withoutFolder(String text) {
    String folder = dats.folder().toString();
    return text.replace(folder + File.separator, "").replace(folder + " has", "The folder has");
  }
}
