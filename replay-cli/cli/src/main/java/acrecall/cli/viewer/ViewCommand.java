package acrecall.cli.viewer;

import acrecall.assets.GameDataFinder;
import acrecall.cli.command.ExitStatus;
import acrecall.cli.command.Subcommand;
import acrecall.cli.options.RecordingArgument;
import acrecall.cli.terminal.Terminal;
import acrecall.client.network.RealTimeSession;
import acrecall.codec.BadInputException;
import acrecall.codec.Hex;
import acrecall.recording.Recording;
import acrecall.replay.Moment;
import acrecall.replay.RecordingExcerpt;
import acrecall.seek.ReplayRunner;
import acrecall.sim.event.Event;
import acrecall.stage.camera.Viewpoint;
import acrecall.stage.picture.PictureSize;
import acrecall.text.Diagnostics;
import acrecall.text.SafeText;
import acrecall.viewer.ObjectInspector;
import acrecall.viewer.ViewerScreen;
import acrecall.viewer.ViewerWindow;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Shows a recording in a window. */
@Command(
    name = "view",
    description =
        "Watch a recording in a window, with a timeline. Click an object to inspect it, or press T to take control. Closing it, or Ctrl-Q, prints where it stood.")
public final class ViewCommand extends Subcommand {
  @Mixin RecordingArgument input = new RecordingArgument();

  @Option(
      names = "--at",
      paramLabel = "MOMENT",
      description = "Begin here, paused. Default: play from where the recording's viewing starts.")
  @Nullable Moment at;

  @Option(names = "--from", paramLabel = "MOMENT", description = "Begin here, and play.")
  @Nullable Moment from;

  @Option(
      names = "--follow",
      description = "Watch a journal that is still being written, from its present end.")
  boolean follow;

  @Option(
      names = "--size",
      paramLabel = "WxH",
      description = "Of the window; 1280x720 unless given.")
  PictureSize size = PictureSize.USUAL;

  @Option(names = "--camera", paramLabel = "CAMERA", description = "As for render.")
  @Nullable Viewpoint camera;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where to save the walks that T begins. Default: the current folder.")
  Path walkFolder = Path.of("");

  @Override
  public ExitStatus run(Terminal terminal) {
    if (at != null && from != null) {
      throw new BadInputException(
          "--at begins paused and --from begins playing. Give one of them.");
    }
    AtomicBoolean shown = new AtomicBoolean();
    try (ReplayRunner playback = input.open(terminal);
        ViewerScreen screen = open(playback, terminal)) {
      screen.saveBranchesIn(walkFolder, new GameDataFinder(null, Diagnostics.SILENT)::openFor);
      String title = "AC Recall: " + SafeText.of(playback.recording().fileName());
      RealTimeSession.untilInterrupted(
          stop -> {
            ViewerWindow.show(screen, title, size, at == null, stop);
            shown.set(true);
          },
          () -> {
            screen.endWalk();
            if (shown.get()) {
              report(terminal, playback, screen);
            }
          });
    }
    return ExitStatus.DONE;
  }

  private void report(Terminal terminal, ReplayRunner playback, ViewerScreen screen) {
    Moment last = new Moment.AtTick(playback.replayer().tick());
    ObjectInspector inspector = screen.inspector();
    String object = inspector != null ? Hex.of(inspector.object) : null;
    if (json) {
      terminal.json(
          out -> {
            out.writeNumberField("tick", playback.replayer().tick());
            out.writeStringField("stateDigest", Hex.of(playback.replayer().sim().digest()));
            out.writeStringField("camera", screen.viewpoint().toString());
            out.writeStringField("object", object);
            out.writeArrayFieldStart("walks");
            for (Path walk : screen.branches()) {
              out.writeString(walk.toString());
            }
            out.writeEndArray();
          });
    } else {
      screen.branches().forEach(walk -> terminal.line("Saved a walk as ", walk));
      terminal.line(
          "Left at --at ",
          last,
          " --camera ",
          screen.viewpoint(),
          object == null ? "" : ", inspecting " + object);
    }
    terminal.flush();
  }

  private ViewerScreen open(ReplayRunner playback, Terminal terminal) {
    Moment given = at != null ? at : from;
    Moment start =
        Objects.requireNonNullElse(
            given, new Moment.AtTime(playback.recording().header().viewFromMicros()));
    if (follow) {
      if (playback.recording().form() == Recording.Form.CAPTURE) {
        throw new BadInputException(
            input.path() + ": is a capture, and --follow watches a journal. Leave it out.");
      }
      try (Recording sofar = input.openRecording()) {
        long end =
            Event.Tick.dueBy(
                RecordingExcerpt.microsOf(Objects.requireNonNullElse(given, Moment.END), sofar));
        start = new Moment.AtTick(Math.max(0, end - 1));
      }
      playback.follow();
    }
    return new ViewerScreen(playback, input::openRecording, start, camera, terminal);
  }
}
