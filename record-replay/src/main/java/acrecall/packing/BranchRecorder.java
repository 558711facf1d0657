package acrecall.packing;

import acrecall.codec.BadInputException;
import acrecall.recording.CommandOrigin;
import acrecall.recording.IdentifiedContent;
import acrecall.recording.JournalEntry;
import acrecall.recording.Recording;
import acrecall.recording.RecordingHeader;
import acrecall.replay.Recorder;
import acrecall.replay.StageReplayer;
import acrecall.sim.SimOutputs;
import acrecall.sim.core.Sim;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.sim.rules.session.TakeControlRules;
import acrecall.stage.WorldStage;
import acrecall.stage.assets.RenderAssetCache;
import acrecall.stage.input.Input;
import acrecall.stage.input.InputEncoding;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Records a branch: a parent's events up to a tick, then {@link Command.TakeControl}, and then the
 * caller's ticks and commands. The file is complete in itself. It is a live recording, so it
 * outlasts a crash.
 */
public final class BranchRecorder implements AutoCloseable {
  private final Recording parent;
  private final long branchTick;
  private final Path target;
  private final LiveRecordings recordings;
  private final LiveRecording recording;
  private final Recorder recorder;
  private final SimOutputs outputs = new SimOutputs();
  private final StageReplayer stage;
  private JournalEntry.Happened lastCopied = JournalEntry.Happened.live(new Event.Tick(0));
  private long micros;
  private boolean hasControl;

  /** Reads a parent that is at its start. The caller closes it, and the content. */
  public BranchRecorder(
      Recording parent,
      IdentifiedContent content,
      long branchTick,
      Path target,
      LiveRecordings recordings) {
    this.recordings = recordings;
    this.parent = parent;
    this.branchTick = branchTick;
    this.target = target;
    RecordingHeader header =
        parent.header().rerecordedWith(content).viewedFrom(Event.Tick.microsOf(branchTick));
    recording = recordings.claim(List.of(target), false).getFirst();
    recorder = recording.start(header, content);
    stage = new StageReplayer(recorder.newStage(RenderAssetCache.USUAL_BUDGET_BYTES), outputs);
  }

  /** For reading only. */
  public Sim sim() {
    return recorder.sim();
  }

  public StageReplayer stage() {
    return stage;
  }

  public long tick() {
    return sim().world().clock().tick();
  }

  /** Whether the parent has been copied, so that ticks and commands may be given. */
  public boolean hasControl() {
    return hasControl;
  }

  /** Copies up to so many more of the parent's ticks, and takes control after the last. */
  public void copy(long ticks) {
    long until = tick() + Math.min(ticks, branchTick - tick());
    while (tick() < until) {
      JournalEntry entry = parent.next();
      if (entry == null) {
        throw new BadInputException(
            parent.name() + ": ends at tick:" + tick() + ", before tick:" + branchTick + ".");
      }
      copy(entry);
    }
    if (tick() == branchTick && !hasControl) {
      takeControl();
    }
  }

  /** Input and frames mean nothing to a stage without data files, so then they are left out. */
  private void copy(JournalEntry entry) {
    WorldStage worldStage = stage.stage().worldStage();
    switch (entry) {
      case JournalEntry.Happened happened -> {
        dropStageCommands();
        lastCopied = happened;
        apply(happened);
      }
      case JournalEntry.RawInput input when worldStage != null -> note(input);
      case JournalEntry.Frame frame when worldStage != null ->
          Rerecorder.resample(frame, stage, recorder);
      case JournalEntry.Mark mark -> recorder.mark(mark.micros());
      default -> {}
    }
  }

  /** The parent has the commands that its own stage gave. */
  private void dropStageCommands() {
    while (nextStageCommand() != null) {
      // Polling has dropped it.
    }
  }

  private void takeControl() {
    executeStageCommands();
    String refusal = TakeControlRules.refusal(sim().world());
    if (refusal != null) {
      throw new BadInputException(refusal);
    }
    execute(new Command.TakeControl(parent.fileName()));
    if (stage.stage().worldStage() != null) {
      // Lets go of the keys that the parent's player was holding.
      note(new JournalEntry.RawInput(micros, InputEncoding.encode(new Input.Unfocused())));
      executeStageCommands();
    }
    hasControl = true;
  }

  public void advance() {
    apply(new Event.Tick(Event.Tick.microsOf(tick() + 1)), CommandOrigin.UNKNOWN);
    executeStageCommands();
  }

  public void execute(Command command) {
    apply(new Event.Commanded(micros, command), CommandOrigin.HOST);
    executeStageCommands();
  }

  private void executeStageCommands() {
    for (Command command = nextStageCommand(); command != null; command = nextStageCommand()) {
      apply(new Event.Commanded(micros, command), CommandOrigin.STAGE);
    }
  }

  private @Nullable Command nextStageCommand() {
    WorldStage worldStage = stage.stage().worldStage();
    return worldStage == null ? null : worldStage.nextCommand();
  }

  /** A capture's record numbers must not fall, since seeking goes by them. */
  private void apply(Event event, CommandOrigin origin) {
    apply(
        new JournalEntry.Happened(
            event, lastCopied.record(), lastCopied.clockOffsetMicros(), origin));
  }

  private void apply(JournalEntry.Happened happened) {
    micros = happened.event().micros();
    outputs.clear();
    recorder.apply(happened, outputs);
    toStage(happened);
  }

  private void note(JournalEntry.RawInput input) {
    recorder.note(input);
    toStage(input);
  }

  private void toStage(JournalEntry entry) {
    stage.accept(entry);
    WorldStage worldStage = stage.stage().worldStage();
    if (worldStage != null) {
      recorder.noteSounds(worldStage);
    }
  }

  /** Stops the player, and gives the recording its name. Returns that. */
  public Path finish() {
    execute(Command.Steer.NONE);
    recorder.finish();
    recordings.pack();
    Path saved = recording.path();
    if (saved == null) {
      throw new BadInputException(target + ": could not be written. Make room on its disk.");
    }
    return saved;
  }

  /** Leaves no file if control was never taken. */
  @Override
  public void close() {
    if (!hasControl) {
      recording.discard();
    }
    recordings.close();
  }
}
