package acrecall.viewer;

import acrecall.codec.BadInputException;
import acrecall.packing.BranchRecorder;
import acrecall.packing.LiveRecordings;
import acrecall.recording.IdentifiedContent;
import acrecall.recording.Recording;
import acrecall.replay.Moment;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.text.NumberText;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Set;

/** Drives the player of a branch from the keyboard, in real time. */
final class WalkControl implements AutoCloseable {
  private static final long SLICE_NANOS = 150_000_000;

  /** A jump is at full power after a second, as in play. */
  private static final float CHARGE_TICKS = Event.TICKS_PER_SECOND;

  private static final int LEFT_SHIFT = 340;
  private static final int RIGHT_SHIFT = 344;

  final BranchRecorder branch;
  private final Recording parent;
  private final long branchTick;
  private Command.Steer keys = Command.Steer.NONE;
  private long chargeTick;

  /** How far real time is past the last tick, in ticks. */
  private double fraction;

  /** Takes ownership of the parent. */
  WalkControl(
      Recording parent,
      IdentifiedContent content,
      long branchTick,
      Path folder,
      LiveRecordings recordings) {
    this.parent = parent;
    this.branchTick = branchTick;
    try {
      branch = new BranchRecorder(parent, content, branchTick, freeName(folder), recordings);
    } catch (BadInputException e) {
      parent.close();
      throw e;
    }
  }

  private Path freeName(Path folder) {
    String stem =
        parent.fileName().replaceFirst("\\.\\w+$", "").replaceAll("[^\\p{L}\\p{N}._-]", "_")
            + "-tick"
            + branchTick;
    Path name = folder.resolve(stem + ".recall");
    for (int number = 2; isTaken(name); number++) {
      name = folder.resolve(stem + "-" + number + ".recall");
    }
    return name;
  }

  private static boolean isTaken(Path name) {
    return Files.exists(name, LinkOption.NOFOLLOW_LINKS)
        || Files.exists(Path.of(name + ".journal"));
  }

  /** Copies another slice of the parent, or once that is done runs the ticks that are due. */
  void pass(double seconds) {
    if (branch.hasControl()) {
      for (fraction += seconds * Event.TICKS_PER_SECOND; fraction >= 1; fraction--) {
        branch.advance();
      }
      return;
    }
    long deadline = System.nanoTime() + SLICE_NANOS;
    do {
      branch.copy(Event.TICKS_PER_SECOND);
    } while (!branch.hasControl() && System.nanoTime() - deadline < 0);
  }

  float fraction() {
    return (float) fraction;
  }

  /** Call it whenever the held keys may have changed. */
  void steer(Set<Integer> held) {
    if (!branch.hasControl()) {
      return;
    }
    Command.Steer next =
        new Command.Steer(
            axis(held, 'W', 'S'),
            axis(held, 'E', 'Q'),
            axis(held, 'D', 'A'),
            held.contains(LEFT_SHIFT) || held.contains(RIGHT_SHIFT),
            false,
            held.contains((int) ' '));
    if (next.charging() && !keys.charging()) {
      chargeTick = branch.tick();
    } else if (keys.charging() && !next.charging()) {
      branch.execute(new Command.Jump(Math.min(1, (branch.tick() - chargeTick) / CHARGE_TICKS)));
      keys = keys.withCharging(false);
    }
    if (!next.equals(keys)) {
      keys = next;
      branch.execute(next);
    }
  }

  private static int axis(Set<Integer> held, int positive, int negative) {
    return (held.contains(positive) ? 1 : 0) - (held.contains(negative) ? 1 : 0);
  }

  String status() {
    if (!branch.hasControl()) {
      return "Copying the recording up to here: " + 100 * branch.tick() / branchTick + "%";
    }
    return "In control since "
        + new Moment.AtTick(branchTick)
        + ", for "
        + NumberText.clock(Event.Tick.microsOf(branch.tick() - branchTick))
        + (branch.sim().world().content() == null
            ? ". There is no collision without data files: the ground is level, and nothing blocks."
            : ". There is no server, so nothing else reacts.");
  }

  @Override
  public void close() {
    try (parent) {
      branch.close();
    }
  }
}
