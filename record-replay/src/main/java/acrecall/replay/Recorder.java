package acrecall.replay;

import static java.util.Objects.requireNonNull;

import acrecall.content.Content;
import acrecall.fields.StateDigests;
import acrecall.protocol.link.Datagram;
import acrecall.recording.EntryWriter;
import acrecall.recording.IdentifiedContent;
import acrecall.recording.IoErrors;
import acrecall.recording.JournalEntry;
import acrecall.recording.OverlayStore;
import acrecall.recording.RecordingHeader;
import acrecall.sim.SimOutputs;
import acrecall.sim.core.Sim;
import acrecall.sim.event.Event;
import acrecall.stage.Stage;
import acrecall.stage.WorldStage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Journals a run's events and applies them to its core. Each is appended before it is applied, and
 * its outputs are appended after. If writing fails, the recording stops and the run goes on.
 */
public final class Recorder implements AutoCloseable {
  private static final int FIELDS_AN_ENTRY = 200;

  private final Sim sim;
  private final @Nullable OverlayStore overlays;
  private final StateDigests fields;
  private final SoundDigester sounds = new SoundDigester();
  private final @Nullable Content unrecorded;
  private final @Nullable ContentReadLog coreReads;
  private final @Nullable ContentReadLog stageReads;
  private final Consumer<IOException> onStop;
  private @Nullable EntryWriter writer;

  /**
   * Takes over a writer that has just been given this header.
   *
   * @param onStop is called, once, with the reason why the recording stopped
   */
  public Recorder(RecordingHeader header, EntryWriter writer, Consumer<IOException> onStop) {
    this(header, IdentifiedContent.NONE, writer, onStop);
  }

  /** As above, for a run with the content that the header names. */
  public Recorder(
      RecordingHeader header,
      IdentifiedContent content,
      EntryWriter writer,
      Consumer<IOException> onStop) {
    if (!header.content().equals(content.identity())) {
      throw new IllegalArgumentException("The header names other content than the run uses.");
    }
    overlays = content.overlays();
    Content used = content.content();
    unrecorded = used;
    coreReads = used == null ? null : new ContentReadLog(used, false);
    stageReads = used == null ? null : new ContentReadLog(used, true);
    this.sim = header.newSim(coreReads);
    fields = new StateDigests(sim);
    this.writer = writer;
    this.onStop = onStop;
    List<JournalEntry.FieldName> names = StateDigests.FIELDS;
    for (int from = 0; from < names.size(); from += FIELDS_AN_ENTRY) {
      append(
          new JournalEntry.FieldNames(
              StateDigests.FINGERPRINT,
              names.subList(from, Math.min(names.size(), from + FIELDS_AN_ENTRY))));
    }
    appendFieldDigests();
  }

  /**
   * Records into a packed file if the path is named {@code *.recall}, and otherwise into a journal.
   */
  public static Recorder start(Path output, RecordingHeader header, Consumer<IOException> onStop) {
    return start(output, header, IdentifiedContent.NONE, onStop);
  }

  /** As above, and names the content in the header. */
  public static Recorder start(
      Path output, RecordingHeader plain, IdentifiedContent content, Consumer<IOException> onStop) {
    RecordingHeader header = plain.using(content);
    try {
      return new Recorder(
          header, content, Recordings.create(output, Recordings.formFor(output), header), onStop);
    } catch (IOException e) {
      throw IoErrors.writing(output, e);
    }
  }

  /** For reading only: an event that went around the recorder would not replay. */
  public Sim sim() {
    return sim;
  }

  /** Where the run's content finds its overlays; null if nowhere. */
  public @Nullable OverlayStore overlays() {
    return overlays;
  }

  /** A stage for this run, whose reads of the data files are recorded apart from the core's. */
  public Stage newStage(long cacheBytes) {
    return new Stage(sim, stageReads, cacheBytes);
  }

  /** For reads that no replay repeats, and on which the recording must therefore not depend. */
  public @Nullable Content unrecordedContent() {
    return unrecorded;
  }

  /** Adds to the outputs, as {@link Sim#apply} does. */
  public void apply(Event event, SimOutputs outputs) {
    apply(JournalEntry.Happened.live(event), outputs);
  }

  /** For a command with its origin, or an event that comes from another recording. */
  public void apply(JournalEntry.Happened happened, SimOutputs outputs) {
    appendReads();
    append(happened);
    List<Datagram> toSend = outputs.datagrams();
    int before = toSend.size();
    sim.apply(happened.event(), outputs);
    appendReads();
    for (int i = before; i < toSend.size(); i++) {
      append(new JournalEntry.Sent(toSend.get(i).to(), toSend.get(i).bytes()));
    }
    if (happened.event() instanceof Event.Tick) {
      append(new JournalEntry.StateDigest(sim.digest()));
      if (sim.world().clock().isOnTheSecond()) {
        appendFieldDigests();
      }
    }
  }

  /** Records raw input, before the stage is given it. */
  public void note(JournalEntry.RawInput input) {
    append(input);
  }

  /** Call it after each event and each input that the stage is given. */
  public void noteSounds(WorldStage worldStage) {
    JournalEntry.Sounds changed = sounds.poll(worldStage);
    if (changed != null) {
      appendReads();
      append(changed);
    }
  }

  public void mark(long micros) {
    append(new JournalEntry.Mark(micros));
  }

  /** Records a frame of the present state. */
  public void sample(JournalEntry.Frame frame) {
    appendReads();
    append(frame);
  }

  /** Marks the recording as whole, and closes it. */
  public void finish() {
    finish(null);
  }

  /** Takes why it is not whole, if it is a copy of one that was not. */
  public void finish(@Nullable String damage) {
    appendFieldDigests();
    try (EntryWriter closing = takeWriter()) {
      if (closing != null) {
        closing.finish(damage);
      }
    } catch (IOException e) {
      onStop.accept(e);
    }
  }

  /**
   * Without {@link #finish}, as after a crash, this leaves a recording that reads as unfinished.
   */
  @Override
  public void close() {
    try (EntryWriter _ = takeWriter()) {
      // Closing is all there is to do.
    } catch (IOException e) {
      onStop.accept(e);
    }
  }

  private void appendFieldDigests() {
    append(fields.changes());
  }

  /** A read is in the recording before anything that may depend on it. */
  private void appendReads() {
    appendReads(coreReads);
    appendReads(stageReads);
  }

  private void appendReads(@Nullable ContentReadLog log) {
    if (log != null) {
      for (JournalEntry reads = log.poll(); reads != null; reads = log.poll()) {
        append(reads);
      }
    }
  }

  private void append(JournalEntry entry) {
    try {
      if (writer != null) {
        writer.append(entry);
      }
    } catch (IOException failure) {
      stop(failure);
    }
  }

  public boolean isRecording() {
    return writer != null;
  }

  /** Ends a recording that is still going, and notes why. The run goes on. */
  public void stop(IOException why) {
    try (EntryWriter closing = requireNonNull(takeWriter())) {
      closing.finish(
          "Recording stopped at tick "
              + sim.world().clock().tick()
              + ": "
              + IoErrors.cause(why)
              + ".");
    } catch (IOException again) {
      why.addSuppressed(again);
    }
    onStop.accept(why);
  }

  private @Nullable EntryWriter takeWriter() {
    EntryWriter taken = writer;
    writer = null;
    return taken;
  }
}
