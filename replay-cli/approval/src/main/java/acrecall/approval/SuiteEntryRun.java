package acrecall.approval;

import acrecall.codec.BadInputException;
import acrecall.conform.ConformanceRunner;
import acrecall.files.UserFolder;
import acrecall.recording.IdentifiedContent;
import acrecall.recording.IoErrors;
import acrecall.recording.JournalEntry;
import acrecall.recording.Recording;
import acrecall.recording.RecordingHeader;
import acrecall.replay.Moment;
import acrecall.replay.Recordings;
import acrecall.replay.Replayer;
import acrecall.sim.session.Phase;
import acrecall.text.NumberText;
import acrecall.verify.ConditionCheck;
import acrecall.verify.Verdict.Difference;
import acrecall.verify.Verifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What this build makes of one entry, before anything approved is looked at. */
final class SuiteEntryRun {
  final SuiteEntry entry;
  final List<ApprovalArtifact> artifacts = new ArrayList<>();

  /** A crash, a macro's failure, or conditions that do not hold. No approval can pass these. */
  final List<Difference> faults = new ArrayList<>();

  /** The parts of the frames that were left out. */
  final List<String> undrawnFrames = new ArrayList<>();

  /** What was compared, and what was left out. */
  final List<String> coverage = new ArrayList<>();

  /** Why it cannot be judged. */
  @Nullable String refusal;

  /** Why its options say that it is no entry. */
  @Nullable String ignored;

  /** What its macro played. */
  @Nullable Path recording;

  final boolean isOnServer;
  final double seconds;

  private final SuiteHost host;
  private final @Nullable SoftwareRenderer renderer;

  /** With no renderer, frames are left out. */
  SuiteEntryRun(SuiteEntry entry, SuiteHost host, @Nullable SoftwareRenderer renderer) {
    long started = System.nanoTime();
    this.entry = entry;
    this.host = host;
    this.renderer = renderer;
    isOnServer = entry.isMacro() && host.hasServer();
    try {
      SuiteEntryOptions options = SuiteEntryOptions.read(entry.optionsFile());
      ignored = options.ignore;
      Path file = ignored != null ? null : entry.isMacro() ? recordMacro(options) : entry.file();
      if (file != null) {
        replay(() -> Recordings.open(file, options.client), options);
      }
      if (file != null && options.conform && faults.isEmpty()) {
        conform(file, options);
      }
    } catch (BadInputException e) {
      refusal = e.getMessage();
    } catch (IOException e) {
      refusal = entry.file() + ": " + IoErrors.cause(e) + ".";
    }
    seconds = (System.nanoTime() - started) / 1e9;
  }

  /** Null if it failed. */
  private @Nullable Path recordMacro(SuiteEntryOptions options) throws IOException {
    Path file = Files.createTempDirectory(host.scratch(), "macro").resolve("run.recall");
    recording = file;
    String failure;
    try {
      MacroRecorder.Ending ending = MacroRecorder.record(entry, options, host, file);
      failure = ending.failure();
      if (ending.cutOff()) {
        coverage.add("the macro was stopped after " + options.seconds + " s, before its end");
      }
    } catch (BadInputException e) {
      throw e;
    } catch (RuntimeException crash) {
      faults.add(Difference.ofCrash(ticksIn(file), crash));
      return null;
    }
    if (failure != null) {
      faults.add(new Difference(ticksIn(file), "macro", null, failure));
    }
    return failure == null ? file : null;
  }

  private static long ticksIn(Path file) {
    long ticks = 0;
    try (Recording played = Recordings.open(file)) {
      for (JournalEntry next = played.next(); next != null; next = played.next()) {
        ticks += next.isTick() ? 1 : 0;
      }
    }
    return ticks;
  }

  private void replay(Supplier<Recording> opener, SuiteEntryOptions options) {
    MomentPlan plan = MomentPlan.of(opener, isOnServer ? List.of() : options.moments);
    try (Recording events = opener.get()) {
      Replayer replayer = new Replayer(events, contentFor(events.header()));
      List<ConditionCheck> conditions = conditionsOf(options, replayer);
      Consumer<JournalEntry> checks = next -> conditions.forEach(check -> check.accept(next));
      Difference crash =
          Verifier.catchCrash(
              replayer,
              () -> {
                if (isOnServer) {
                  collectEndState(replayer, options, checks);
                } else {
                  collect(replayer, plan, options, checks);
                }
              });
      if (replayer.lackedOverlay()) {
        throw new BadInputException(
            entry.file()
                + ": the overlays that 'recall info' lists are not all at hand. Copy them into "
                + UserFolder.ofUser().overlays()
                + ".");
      }
      long frames = artifacts.stream().filter(FrameArtifact.class::isInstance).count();
      coverage.addFirst(
          isOnServer
              ? "the end state"
              : "state and messages over "
                  + replayer.tick()
                  + " ticks, "
                  + frames
                  + (frames == 1 ? " frame" : " frames"));
      if (!undrawnFrames.isEmpty()) {
        coverage.add("left out: " + NumberText.count(undrawnFrames.size(), "frame"));
      }
      if (!options.masks.isEmpty()) {
        coverage.add(
            "masked: "
                + options.masks.stream()
                    .map(PathPrefix::toString)
                    .collect(Collectors.joining(", ")));
      }
      if (crash != null) {
        faults.add(crash);
      } else {
        conditions.forEach(check -> faults.addAll(check.differences()));
      }
    }
  }

  private void conform(Path file, SuiteEntryOptions options) {
    try (Recording recording = Recordings.open(file, options.client)) {
      TextArtifact figures =
          ConformanceFigures.of(
              ConformanceRunner.run(recording, contentFor(recording.header()).content()));
      if (figures.lines().isEmpty()) {
        throw new BadInputException(
            entry.optionsFile()
                + ": asks for conformance, and no check has a case in "
                + file
                + ". Take the key out.");
      }
      artifacts.add(figures);
      coverage.add("conformance in " + figures.lines().size() + " checks");
    }
  }

  private List<ConditionCheck> conditionsOf(SuiteEntryOptions options, Replayer replayer) {
    try {
      return Stream.of(
              options.always.stream().map(one -> ConditionCheck.always(one, replayer)),
              options.never.stream().map(one -> ConditionCheck.never(one, replayer)),
              options.first.stream().map(one -> ConditionCheck.first(one, replayer)),
              options.expected.stream()
                  .map(one -> ConditionCheck.at(one.condition(), one.at(), replayer)))
          .flatMap(some -> some)
          .toList();
    } catch (BadInputException e) {
      throw new BadInputException(entry.optionsFile() + ": " + e.getMessage(), e);
    }
  }

  private IdentifiedContent contentFor(RecordingHeader header) {
    IdentifiedContent content =
        entry.isMacro() ? host.macroWorld().content() : host.contentFor(header);
    if (content.content() == null && !header.content().equals(RecordingHeader.NO_CONTENT)) {
      throw new BadInputException(
          entry.file()
              + ": its data files ("
              + header.content()
              + ") are not at hand. Name their folder with --dats.");
    }
    return content;
  }

  private void collect(
      Replayer replayer,
      MomentPlan plan,
      SuiteEntryOptions options,
      Consumer<JournalEntry> checks) {
    ArtifactCollector collector = new ArtifactCollector(replayer, plan.ticks(), options, renderer);
    for (MomentPlan.Stop stop : plan.stops()) {
      replayer.runTo(stop.moment(), collector.andThen(checks));
      collector.addStop(stop);
    }
    artifacts.addAll(collector.artifacts());
    undrawnFrames.addAll(collector.undrawnFrames());
  }

  /** It is taken as the character begins to log off. */
  private void collectEndState(
      Replayer replayer, SuiteEntryOptions options, Consumer<JournalEntry> checks) {
    replayer.runTo(
        Moment.END,
        checks.andThen(
            _ -> {
              if (artifacts.isEmpty()
                  && replayer.sim().world().session().phase() == Phase.LEAVING) {
                artifacts.add(ServerEndState.of(replayer.sim(), options));
              }
            }));
    if (artifacts.isEmpty()) {
      throw new BadInputException(
          entry.file() + ": its character never logged off, so it has no end state.");
    }
  }

  /** Those of its approved files that this kind of run answers for. */
  List<Path> approvedFiles() throws IOException {
    Path ofServer = entry.beside(ServerEndState.PART + ".approved.txt");
    return entry.files("approved").stream()
        .filter(file -> !entry.isMacro() || file.equals(ofServer) == isOnServer)
        .toList();
  }

  /** A log with no lines needs no file, but one that is there is still compared. */
  List<ApprovedFile> files(boolean approving) {
    return artifacts.stream()
        .map(artifact -> new ApprovedFile(entry.stem(), artifact))
        .filter(
            file ->
                !(file.artifact() instanceof TextArtifact text && text.lines().isEmpty())
                    || (!approving && Files.exists(file.approved())))
        .toList();
  }
}
