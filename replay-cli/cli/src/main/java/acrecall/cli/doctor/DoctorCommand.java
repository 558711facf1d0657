package acrecall.cli.doctor;

import acrecall.assets.DatCheckResult;
import acrecall.assets.GameDataFinder;
import acrecall.cli.command.ExitStatus;
import acrecall.cli.command.Subcommand;
import acrecall.cli.options.DatsOption;
import acrecall.cli.options.ReportOption;
import acrecall.cli.terminal.Terminal;
import acrecall.cli.terminal.TextStyle;
import acrecall.cli.terminal.TextTable;
import acrecall.codec.BadInputException;
import acrecall.content.Content;
import acrecall.content.container.DatFile;
import acrecall.content.layout.PanelLayout;
import acrecall.content.layout.PanelLayouts;
import acrecall.content.records.Dats;
import acrecall.files.StagedOutput;
import acrecall.platform.InstallAdvice;
import acrecall.platform.OperatingSystem;
import acrecall.text.NumberText;
import acrecall.text.Progress;
import acrecall.vulkan.DeviceInfo;
import acrecall.vulkan.OffscreenRenderer;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Checks what this machine has and lacks. */
@Command(
    name = "doctor",
    description =
        "Say what this machine has and lacks. With --report, also check the data files deeply and draw from them; that exits 1 if anything fails.")
public final class DoctorCommand extends Subcommand {
  private static final long ENOUGH_DISK_BYTES = 1L << 30;

  @Mixin DatsOption dats = new DatsOption();
  @Mixin ReportOption report = new ReportOption();

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    try (StagedOutput staged = report.stage()) {
      printFindings(terminal);
      return staged == null ? ExitStatus.DONE : writeReport(staged, terminal);
    }
  }

  private ExitStatus writeReport(StagedOutput staged, Terminal terminal) throws IOException {
    Finding vulkan = vulkan();
    try (Dats files = Dats.open(dats.folder());
        OffscreenRenderer renderer = vulkan.advice() == null ? OffscreenRenderer.open() : null) {
      DatCheckResult check;
      try (Progress progress = terminal.progress("checking")) {
        check = DatCheckResult.of(files, true, progress);
      }
      DoctorReport.Outcome outcome;
      try (Progress progress = terminal.progress("drawing")) {
        outcome = new DoctorReport(files, renderer).write(check, vulkan, progress);
      }
      terminal.note(outcome.summary());
      report.commit(outcome.page(), staged, terminal);
      return outcome.passed() ? ExitStatus.DONE : ExitStatus.FAILED;
    }
  }

  private void printFindings(Terminal terminal) {
    List<Finding> findings = new ArrayList<>(List.of(java(), vulkan(), display()));
    if (isLinux()) {
      findings.add(xvfb());
    }
    findings.add(disk());
    findings.addAll(dataFiles());
    if (json) {
      findings.forEach(
          finding ->
              terminal.json(
                  out -> {
                    out.writeStringField("name", finding.name());
                    out.writeBooleanField("ok", finding.advice() == null);
                    out.writeStringField("detail", finding.detail());
                    out.writeStringField("advice", finding.advice());
                  }));
      return;
    }
    TextTable table = new TextTable();
    for (Finding finding : findings) {
      table.row(
          finding.advice() == null ? TextStyle.GOOD.of("ok") : TextStyle.NOTABLE.of("lacks"),
          TextStyle.STRONG.of(finding.name()),
          finding.detail());
      if (finding.advice() != null) {
        table.row("", "", TextStyle.FAINT.of(finding.advice()));
      }
    }
    table.print(terminal);
  }

  private static Finding java() {
    return new Finding(
        "java",
        Runtime.version()
            + " at "
            + System.getProperty("java.home")
            + ", "
            + NumberText.count(Runtime.getRuntime().availableProcessors(), "core")
            + ", a heap of up to "
            + NumberText.size(Runtime.getRuntime().maxMemory()),
        null);
  }

  private static Finding vulkan() {
    List<DeviceInfo> devices;
    try {
      devices = DeviceInfo.list();
    } catch (BadInputException e) {
      return new Finding("vulkan", "no driver", e.getMessage());
    }
    String detail =
        devices.stream()
            .map(
                device ->
                    (devices.indexOf(device) + 1)
                        + ": "
                        + device.description()
                        + ", Vulkan "
                        + device.vulkanVersion()
                        + (device.usable() ? "" : " (lacks " + device.missingFeature() + ")"))
            .collect(Collectors.joining("; "));
    return new Finding(
        "vulkan",
        devices.isEmpty() ? "no device" : detail,
        devices.stream().anyMatch(DeviceInfo::usable)
            ? null
            : "Frames cannot be drawn. " + InstallAdvice.forThisSystem().vulkanDriver());
  }

  private static Finding display() {
    if (!isLinux()) {
      return new Finding("display", "the desktop of " + System.getProperty("os.name"), null);
    }
    return Stream.of("WAYLAND_DISPLAY", "DISPLAY")
        .filter(name -> !System.getenv().getOrDefault(name, "").isEmpty())
        .findFirst()
        .map(name -> new Finding("display", name + "=" + System.getenv(name), null))
        .orElse(
            new Finding(
                "display",
                "none",
                "Only a window needs one; pictures are drawn without. Use a desktop session, or xvfb-run."));
  }

  private static Finding xvfb() {
    return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
        .map(folder -> new File(folder, "Xvfb"))
        .filter(File::canExecute)
        .findFirst()
        .map(file -> new Finding("xvfb", file.toString(), null))
        .orElse(
            new Finding(
                "xvfb",
                "not on the PATH",
                "Only a window without a display needs it. "
                    + InstallAdvice.forThisSystem().xvfb()));
  }

  private static Finding disk() {
    File here = new File("").getAbsoluteFile();
    long free = here.getUsableSpace();
    return new Finding(
        "disk",
        NumberText.size(free) + " free at " + here,
        free >= ENOUGH_DISK_BYTES
            ? null
            : "A long recording may stop early. Make room, or record elsewhere.");
  }

  private List<Finding> dataFiles() {
    if (!dats.isGiven() && GameDataFinder.usual().isEmpty()) {
      return List.of(
          new Finding(
              "dats",
              "none in the usual install folders",
              "Only the game's own world needs them. Name their folder with --dats, or in RECALL_DATS."));
    }
    try (Dats files = Dats.open(dats.folder())) {
      List<Finding> findings = new ArrayList<>();
      findings.add(
          new Finding(
              "dats",
              files.folder().toString(),
              files.faults().isEmpty() ? null : String.join(" ", files.faults())));
      for (DatFile file : files.files()) {
        findings.add(
            new Finding(
                String.valueOf(file.path().getFileName()),
                "iteration " + file.iteration() + ", " + NumberText.size(file.sizeBytes()),
                file.faults().isEmpty() ? null : "It is damaged; see above."));
      }
      findings.addAll(layouts(Content.direct(files)));
      return findings;
    } catch (BadInputException e) {
      return List.of(new Finding("dats", "none that can be used", e.getMessage()));
    }
  }

  /** The panels that fall back to a built-in layout, by their reason. */
  private static List<Finding> layouts(Content content) {
    Map<String, List<String>> byReason = new LinkedHashMap<>();
    for (PanelLayout panel : PanelLayouts.ALL) {
      byReason
          .computeIfAbsent(
              Objects.requireNonNullElse(panel.bind(content).fallbackReason(), ""),
              _ -> new ArrayList<>())
          .add(panel.name());
    }
    return byReason.entrySet().stream()
        .map(
            each ->
                new Finding(
                    "layouts",
                    String.join(", ", each.getValue()),
                    each.getKey().isEmpty()
                        ? null
                        : "The built-in layout is used: " + each.getKey() + "."))
        .toList();
  }

  private static boolean isLinux() {
    return OperatingSystem.current() == OperatingSystem.LINUX;
  }
}
