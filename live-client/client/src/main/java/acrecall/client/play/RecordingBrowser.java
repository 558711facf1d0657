package acrecall.client.play;

import acrecall.codec.BadInputException;
import acrecall.files.UniqueNames;
import acrecall.packing.PlaySummary;
import acrecall.replay.Recorder;
import acrecall.stage.input.Input;
import acrecall.stage.ui.HostRequest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lists this session and earlier ones for the window, and runs the viewer and the packer on them.
 * Those are other processes, so play goes on whatever they do.
 */
public final class RecordingBrowser {
  private static final int MAX_PLAYS = 20;
  private static final int MAX_MARKS = 20;
  private static final Pattern DATE =
      Pattern.compile("play-(\\d{4})(\\d\\d)(\\d\\d)-(\\d\\d)(\\d\\d).*");

  private final @Nullable Path journal;
  private final Path reports;
  private final Function<List<String>, ProcessBuilder> recall;
  private final Recorder recorder;
  private final List<Long> ownMarks = new ArrayList<>();
  private final List<PlaySummary> plays = new ArrayList<>();
  private final Queue<PlaySummary> read = new ConcurrentLinkedQueue<>();
  private final Queue<String> news = new ConcurrentLinkedQueue<>();

  /** The recordings whose viewers are running. */
  private final Set<Path> viewing = ConcurrentHashMap.newKeySet();

  private Input.@Nullable RecordingList listed;

  /**
   * Begins with no earlier sessions.
   *
   * @param journal this session's, or null if nothing could be recorded
   * @param recall prepares this program to run with a command's arguments
   */
  public RecordingBrowser(
      @Nullable Path journal,
      Recorder recorder,
      Path reports,
      Function<List<String>, ProcessBuilder> recall) {
    this.journal = journal;
    this.recorder = recorder;
    this.reports = reports;
    this.recall = recall;
  }

  /**
   * Reads whole recordings, so it belongs on another thread. One that cannot be read is left out.
   */
  public void readEarlier(List<Path> newestFirst, BooleanSupplier stopping) {
    for (Path file : newestFirst.subList(0, Math.min(MAX_PLAYS, newestFirst.size()))) {
      try {
        if (!stopping.getAsBoolean()) {
          read.add(PlaySummary.of(file));
        }
      } catch (BadInputException _) {
        // It was deleted to make room, or is from a later release.
      }
    }
  }

  void onMark(long micros) {
    ownMarks.add(micros);
  }

  /** Gives the stage the list if it has changed, and returns a notice for the player or null. */
  @Nullable String poll(Consumer<Input> stage) {
    for (PlaySummary play = read.poll(); play != null; play = read.poll()) {
      plays.add(play);
    }
    var list =
        new Input.RecordingList(
            recorder.isRecording(),
            Stream.concat(
                    Stream.of(entry("This play", 0, ownMarks)),
                    plays.stream()
                        .map(play -> entry(titleOf(play.file()), play.micros(), play.marks())))
                .toList());
    if (!list.equals(listed)) {
      listed = list;
      stage.accept(list);
    }
    return news.poll();
  }

  private static Input.RecordingEntry entry(String title, long micros, List<Long> marks) {
    return new Input.RecordingEntry(
        title,
        seconds(micros),
        marks.stream()
            .skip(Math.max(0, marks.size() - MAX_MARKS))
            .map(RecordingBrowser::seconds)
            .distinct()
            .toList());
  }

  private static int seconds(long micros) {
    return (int) (micros / 1_000_000);
  }

  private static String titleOf(Path play) {
    return DATE.matcher(String.valueOf(play.getFileName())).replaceAll("$1-$2-$3 $4:$5");
  }

  void watch(HostRequest.Watch request) {
    Path file = fileOf(request.recording());
    if (file != null && !viewing.add(file)) {
      news.add("This play's viewer is still loading, or is open. Close it to start another.");
    } else if (file != null) {
      List<String> arguments =
          new ArrayList<>(
              List.of(
                  "view", file.toAbsolutePath().toString(), "--from", request.fromSeconds() + "s"));
      if (request.recording() == 0) {
        arguments.add("--follow");
      }
      news.add("The viewer will open in its own window once it has loaded. Play goes on.");
      run(arguments, "The viewer failed: ", () -> viewing.remove(file), () -> {});
    }
  }

  /** This session's is cut at the given tick, since it grows while it is packed. */
  void saveBugReport(HostRequest.SaveBugReport request, long tick) {
    Path file = fileOf(request.recording());
    if (file == null) {
      return;
    }
    Path report = reports.toAbsolutePath().resolve(UniqueNames.dated("bug") + ".recall");
    news.add("Saving a bug report. Play goes on.");
    run(
        List.of(
            "pack",
            file.toAbsolutePath().toString(),
            "--scrub",
            "--from",
            request.fromSeconds() + "s",
            "--to",
            request.recording() == 0 ? "tick:" + tick : "end",
            "-o",
            report.toString()),
        "No bug report was saved: ",
        () -> {},
        () -> news.add("Saved " + report + ", without names or chat."));
  }

  private @Nullable Path fileOf(int index) {
    Path file =
        index == 0
            ? journal
            : index > 0 && index <= plays.size() ? plays.get(index - 1).file() : null;
    if (file == null) {
      news.add("That play was not recorded.");
    }
    return file;
  }

  private void run(List<String> arguments, String failure, Runnable onExit, Runnable onSuccess) {
    Thread.ofPlatform()
        .daemon()
        .name("recording-browser")
        .start(
            () -> {
              String error;
              try {
                error = errorOf(arguments);
              } finally {
                onExit.run();
              }
              if (error == null) {
                onSuccess.run();
              } else {
                news.add(failure + error);
              }
            });
  }

  /** Runs a command to its end, and returns why it failed or null. */
  private @Nullable String errorOf(List<String> arguments) {
    try {
      Process child =
          recall.apply(arguments).redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
      String last = child.errorReader(StandardCharsets.UTF_8).lines().reduce("", (_, line) -> line);
      return child.onExit().join().exitValue() == 0 ? null : last;
    } catch (IOException | UncheckedIOException e) {
      return String.valueOf(e.getMessage());
    }
  }
}
