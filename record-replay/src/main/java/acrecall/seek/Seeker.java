package acrecall.seek;

import acrecall.codec.ByteReader;
import acrecall.codec.ByteWriter;
import acrecall.codec.Bytes;
import acrecall.codec.MalformedException;
import acrecall.recording.JournalEntry;
import acrecall.recording.Recording;
import acrecall.replay.Moment;
import acrecall.replay.Replayer;
import acrecall.sim.DeterministicMachine;
import acrecall.sim.event.Event;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Seeks a replay, and the state machines that follow it, to any moment in any order. It saves
 * snapshots as it plays.
 */
public final class Seeker {
  public static final int TICKS_APART = 2 * Event.TICKS_PER_SECOND;

  private final Replayer replayer;
  private final Supplier<Recording> reopen;
  private final List<? extends DeterministicMachine> followers;
  private final Consumer<JournalEntry> each;
  private final Snapshots snapshots;
  private final Bytes start;

  /**
   * Takes a replay that has not begun.
   *
   * @param followers the machines besides the core that {@code each} drives
   */
  public Seeker(
      Replayer replayer,
      Supplier<Recording> reopen,
      List<? extends DeterministicMachine> followers,
      Consumer<JournalEntry> each,
      Snapshots snapshots) {
    this.replayer = replayer;
    this.reopen = reopen;
    this.followers = followers;
    this.each = each;
    this.snapshots = snapshots;
    start = save();
  }

  /** Throws {@link BadInputException} if the recording has no such moment. */
  public void seek(Moment moment) {
    approach(moment);
    playTo(moment);
    replayer.requireReached(moment);
  }

  /** Goes to a moment or to some place before it, as near as possible without playing. */
  public void approach(Moment moment) {
    replayer.requireRecord(moment);
    boolean mustGoBack = replayer.isPast(moment);
    for (Snapshots.Place place = snapshots.latestBy(moment);
        place != null && (mustGoBack || place.tick() > replayer.tick());
        place = snapshots.latestBy(moment)) {
      try {
        restore(snapshots.read(place));
        return;
      } catch (MalformedException _) {
        snapshots.discard(place);
        // It may have been restored in part.
        mustGoBack = true;
      }
    }
    if (mustGoBack) {
      restore(start);
    }
  }

  /** Plays on to a moment, or to the end if that comes first. */
  public void playTo(Moment moment) {
    for (JournalEntry entry = replayer.step(moment); entry != null; entry = replayer.step(moment)) {
      each.accept(entry);
      if (entry.isTick()
          && replayer.tick() % TICKS_APART == 0
          && !replayer.lackedOverlay()
          && snapshots.wants(replayer.tick())) {
        JournalEntry.Happened tick = replayer.lastEvent();
        snapshots.write(
            new Snapshots.Place(replayer.tick(), tick.event().micros(), tick.record()), save());
      }
    }
  }

  private Bytes save() {
    ByteWriter out = new ByteWriter();
    Stream.concat(
            Stream.of(replayer.snapshot()), followers.stream().map(DeterministicMachine::snapshot))
        .forEach(
            part -> {
              out.i32(part.length());
              out.bytes(part);
            });
    return out.toBytes();
  }

  private void restore(Bytes snapshot) {
    ByteReader in = new ByteReader(snapshot);
    replayer.restore(in.bytes(in.i32()), replayer.isUnread() ? replayer.recording() : reopen.get());
    followers.forEach(machine -> machine.restore(in.bytes(in.i32())));
  }
}
