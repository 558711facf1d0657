package acrecall.client.actions;

import acrecall.client.walk.PathFollower;
import acrecall.plugin.Action.Reason;
import acrecall.sim.World;
import acrecall.sim.event.Command;
import acrecall.sim.math.CellTransform;
import acrecall.sim.math.CellTransformView;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Walks the player to a place, or to an object wherever it moves. */
public final class WalkWatcher extends ResultWatcher {
  /** A walk has this long, and a second for each metre that it begins from its goal. */
  private static final int BASE_LIMIT_SECONDS = 120;

  /** An object that moves further in a tick has teleported. */
  private static final float TELEPORT_METRES = 50;

  private final int object;
  private final CellTransform goal;
  private final PathFollower follower;

  private WalkWatcher(World world, int object, CellTransformView goal, float metres) {
    this.object = object;
    this.goal = new CellTransform().set(goal);
    follower = new PathFollower(goal, metres);
    CellTransformView here = world.positions().spotOf(world.player());
    within(BASE_LIMIT_SECONDS + (here == null ? 0 : here.distance(goal)));
  }

  public static WalkWatcher toPlace(World world, CellTransformView place, float metres) {
    return new WalkWatcher(world, 0, place, metres);
  }

  public static ResultWatcher toObject(World world, int object, float metres) {
    CellTransformView spot = spotOf(world, object, null);
    return spot == null
        ? ReplyWatcher.judgedBy(_ -> ActionResult.GONE)
        : new WalkWatcher(world, object, spot, metres);
  }

  /** Null for an object that is out of sight, or has teleported from where it last was. */
  static @Nullable CellTransformView spotOf(
      World world, int object, @Nullable CellTransformView last) {
    CellTransformView spot = world.whereIs(object);
    return spot == null
            || !spot.isSomewhere()
            || world.objects().isAsleep(object)
            || (last != null && last.distance(spot) > TELEPORT_METRES)
        ? null
        : spot;
  }

  /** It leaves the keys down when it ends, so that another walk can go on without a stop. */
  @Override
  @Nullable ActionResult poll(World world, List<Command> commands) {
    if (world.motion().isDead(world.player())) {
      return ActionResult.DIED;
    }
    CellTransformView spot = object == 0 ? goal : spotOf(world, object, goal);
    if (spot != null) {
      follower.setGoal(world, goal.set(spot));
    }
    List<Command> steps = follower.act(world);
    ActionResult result =
        switch (follower.progress()) {
          case UNDER_WAY -> null;
          case ARRIVED -> ActionResult.SUCCESS;
          case NO_WAY -> new ActionResult(Reason.NO_PATH, "There is no way there.");
          case STUCK -> new ActionResult(Reason.BLOCKED, "Something is in the way.");
          case TELEPORTED -> new ActionResult(Reason.TELEPORTED, "The walk ended in a portal.");
        };
    if (spot == null && follower.progress() != PathFollower.Progress.TELEPORTED) {
      return ActionResult.GONE;
    }
    if (result == null) {
      commands.addAll(steps);
    }
    return result;
  }

  @Override
  ActionResult onTimeout(List<Command> commands) {
    return new ActionResult(Reason.TIMED_OUT, "The walk took too long.");
  }
}
