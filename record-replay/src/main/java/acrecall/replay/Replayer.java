package acrecall.replay;

import acrecall.codec.BadInputException;
import acrecall.recording.Entry;
import acrecall.recording.Origin;
import acrecall.recording.Recording;
import acrecall.recording.UsedContent;
import acrecall.sim.Outputs;
import acrecall.sim.Sim;
import acrecall.sim.event.Event;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Feeds a recording's events to a new core, up to a moment and then on from there. */
public final class Replayer {
  private final Recording recording;
  private final UsedContent content;
  private final Sim sim;
  private final Outputs outputs = new Outputs();
  private @Nullable Entry upcoming;
  private boolean ended;
  private Entry.Happened last = Entry.Happened.live(new Event.Tick(0));
  private long earliestMicros;
  private long latestMicros;

  /** Replays without the game's data. */
  public Replayer(Recording recording) {
    this(recording, UsedContent.NONE);
  }

  /** The caller closes the recording and the content. */
  public Replayer(Recording recording, UsedContent content) {
    this.recording = recording;
    this.content = content;
    sim = new Sim(recording.header().seed(), content.content());
  }

  public UsedContent content() {
    return content;
  }

  public Recording recording() {
    return recording;
  }

  public Sim sim() {
    return sim;
  }

  /** What the last event gave. */
  public Outputs outputs() {
    return outputs;
  }

  /** The last event, or a tick at time 0 before the first. */
  public Entry.Happened lastEvent() {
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

  /** Whether the recording has been read as far as it goes. */
  public boolean hasEnded() {
    return ended;
  }

  /**
   * Plays on to a moment, and throws {@link BadInputException} if the recording has no such moment.
   *
   * @param each is given every entry, an event just after it has been applied
   */
  public void runTo(Moment moment, Consumer<Entry> each) {
    requireRecord(moment);
    for (Entry entry = step(moment); entry != null; entry = step(moment)) {
      each.accept(entry);
    }
    requireReached(moment);
  }

  /** Takes one entry, and applies it if it is an event. Gives null at the moment, or at the end. */
  public @Nullable Entry step(Moment until) {
    Entry entry = upcoming != null ? upcoming : recording.next();
    ended = entry == null;
    upcoming = null;
    if (entry instanceof Entry.Happened happened) {
      if (comesAfter(happened, until)) {
        upcoming = entry;
        return null;
      }
      apply(happened);
    }
    return entry;
  }

  private boolean comesAfter(Entry.Happened next, Moment moment) {
    return switch (moment) {
      case Moment.End _ -> false;
      case Moment.AtTick at -> tick() >= at.tick();
      case Moment.AtTime at -> next.event().micros() > at.micros();
      case Moment.AtRecord at -> next.record() > at.record();
    };
  }

  private void apply(Entry.Happened happened) {
    outputs.clear();
    sim.apply(happened.event(), outputs);
    last = happened;
    if (happened.record() == 0 || !(happened.event() instanceof Event.Tick)) {
      long micros = happened.event().micros() + happened.clockOffsetMicros();
      earliestMicros = Math.min(earliestMicros, micros);
      latestMicros = Math.max(latestMicros, micros);
    }
  }

  /** Refuses a moment that names a record which the recording does not have. */
  public void requireRecord(Moment moment) {
    if (!(moment instanceof Moment.AtRecord at)) {
      return;
    }
    if (!(recording.header().origin() instanceof Origin.Captured capture)) {
      throw new BadInputException(
          recording.name()
              + ": is of a live run, so it has no "
              + at
              + ". Name a time or a tick, such as 90s or tick:2700.");
    }
    if (at.record() > capture.records()) {
      throw new BadInputException(
          recording.name()
              + ": has no "
              + at
              + ". Its whole records are 1 to "
              + capture.records()
              + ".");
    }
  }

  /** Refuses a moment that lies past the end, once the end has been reached. */
  public void requireReached(Moment moment) {
    boolean beyond =
        switch (moment) {
          case Moment.End _ -> false;
          case Moment.AtTick at -> at.tick() > tick();
          case Moment.AtTime at -> at.micros() > last.event().micros();
          case Moment.AtRecord at -> at.record() > last.record();
        };
    if (ended && beyond) {
      throw new BadInputException(
          recording.name()
              + ": has no "
              + moment
              + ". It ends at "
              + new Moment.AtTime(last.event().micros())
              + ", tick:"
              + tick()
              + "; name a moment up to that, or end."
              + recording.damage().map(damage -> " " + damage).orElse(""));
    }
  }
}
