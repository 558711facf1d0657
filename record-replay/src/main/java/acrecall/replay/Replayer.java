package acrecall.replay;

import acrecall.codec.BadInputException;
import acrecall.codec.ByteReader;
import acrecall.codec.ByteWriter;
import acrecall.codec.Bytes;
import acrecall.recording.IdentifiedContent;
import acrecall.recording.JournalEntry;
import acrecall.recording.Recording;
import acrecall.recording.RecordingPosition;
import acrecall.sim.SimOutputs;
import acrecall.sim.core.Sim;
import acrecall.sim.event.Event;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Feeds a recording's events to a new core, up to a moment and then on from there. */
public final class Replayer {
  private Recording recording;
  private long entries;
  private final IdentifiedContent content;
  private final Sim sim;
  private final SimOutputs outputs = new SimOutputs();
  private @Nullable JournalEntry upcoming;
  private boolean ended;
  private boolean lackedOverlay;
  private JournalEntry.Happened last = JournalEntry.Happened.live(new Event.Tick(0));
  private long earliestMicros;
  private long latestMicros;

  /** Replays without the game's data. */
  public Replayer(Recording recording) {
    this(recording, IdentifiedContent.NONE);
  }

  /** The caller closes the recording and the content. */
  public Replayer(Recording recording, IdentifiedContent content) {
    this.recording = recording;
    this.content = content;
    sim = recording.header().newSim(content.content());
  }

  public IdentifiedContent content() {
    return content;
  }

  public Recording recording() {
    return recording;
  }

  public Sim sim() {
    return sim;
  }

  /** The last event's outputs. */
  public SimOutputs outputs() {
    return outputs;
  }

  /** The last event, or a tick at time 0 before the first. */
  public JournalEntry.Happened lastEvent() {
    return last;
  }

  public long tick() {
    return sim.world().clock().tick();
  }

  /**
   * How much has been played: by a capture's own clock, from its earliest datagram to its latest.
   */
  public long spanMicros() {
    return latestMicros - earliestMicros;
  }

  /** Whether any event so far was played without the server's overlay that the run had. */
  public boolean lackedOverlay() {
    return lackedOverlay;
  }

  /** Whether the recording has been read as far as it goes. */
  public boolean hasEnded() {
    return ended;
  }

  /**
   * Plays on to a moment, and throws {@link BadInputException} if the recording has no such moment.
   *
   * @param each is given every entry, an event just after it has been applied
   */
  public void runTo(Moment moment, Consumer<JournalEntry> each) {
    requireRecord(moment);
    for (JournalEntry entry = step(moment); entry != null; entry = step(moment)) {
      each.accept(entry);
    }
    requireReached(moment);
  }

  /**
   * Takes one entry, and applies it if it is an event. Returns null at the moment, or at the end.
   */
  public @Nullable JournalEntry step(Moment until) {
    entries += upcoming == null ? 1 : 0;
    JournalEntry entry = upcoming != null ? upcoming : recording.next();
    ended = entry == null;
    upcoming = null;
    if (entry instanceof JournalEntry.Happened happened) {
      if (MomentLocator.precedes(until, happened, tick())) {
        upcoming = entry;
        return null;
      }
      apply(happened);
    }
    return entry;
  }

  /** Whether an event has been played that comes after the moment. */
  public boolean isPast(Moment moment) {
    return entries > 0
        && MomentLocator.precedes(moment, last, tick() - (last.isTick() ? 1 : 0))
        && !(tick() == 0 && last.isTick());
  }

  /**
   * All of the replay's state. Take it before the first step, or just after one that gave a tick.
   */
  public Bytes snapshot() {
    RecordingPosition place = recording.bookmark(entries);
    ByteWriter out = new ByteWriter();
    LongStream.of(
            place.entries(),
            place.offset(),
            place.sequence(),
            last.event().micros(),
            last.record(),
            last.clockOffsetMicros(),
            earliestMicros,
            latestMicros)
        .forEach(out::i64);
    out.bytes(sim.snapshot());
    return out.toBytes();
  }

  /** Whether nothing has been read. */
  public boolean isUnread() {
    return entries == 0;
  }

  /**
   * Goes back or forward to a snapshot. It takes the recording at its start, and closes the one
   * that it had if that is another.
   */
  public void restore(Bytes snapshot, Recording unread) {
    if (!unread.equals(recording)) {
      recording.close();
      recording = unread;
    }
    ByteReader in = new ByteReader(snapshot);
    RecordingPosition place = new RecordingPosition(in.i64(), in.i64(), in.i64());
    last = new JournalEntry.Happened(new Event.Tick(in.i64()), in.i64(), in.i64());
    earliestMicros = in.i64();
    latestMicros = in.i64();
    sim.restore(in.ahead());

    recording.skipTo(place);
    entries = place.entries();
    upcoming = null;
    ended = false;
    outputs.clear();
  }

  private void apply(JournalEntry.Happened happened) {
    outputs.clear();
    sim.apply(happened.event(), outputs);
    lackedOverlay |= sim.world().lacksOverlay();
    last = happened;
    if (happened.record() == 0 || !(happened.event() instanceof Event.Tick)) {
      long micros = happened.event().micros() + happened.clockOffsetMicros();
      earliestMicros = Math.min(earliestMicros, micros);
      latestMicros = Math.max(latestMicros, micros);
    }
  }

  /** Refuses a moment that names a record which the recording does not have. */
  public void requireRecord(Moment moment) {
    MomentLocator.requireRecordOf(moment, recording);
  }

  /** Refuses a moment that lies past the end, once the end has been reached. */
  public void requireReached(Moment moment) {
    if (ended) {
      MomentLocator.requireWithin(moment, recording, last, tick());
    }
  }
}
