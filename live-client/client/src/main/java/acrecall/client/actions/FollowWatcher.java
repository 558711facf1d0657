package acrecall.client.actions;

import acrecall.client.walk.PathFollower;
import acrecall.plugin.Action.Reason;
import acrecall.protocol.movement.MotionCommand;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.sim.World;
import acrecall.sim.event.Command;
import acrecall.sim.event.ItemCommand;
import acrecall.sim.math.CellTransform;
import acrecall.sim.math.CellTransformView;
import acrecall.sim.movement.MovementManager;
import acrecall.sim.objects.GameObject;
import acrecall.sim.objects.ObjectKind;
import acrecall.sim.teleport.PortalSpace;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the player near a leader. When the leader vanishes beside a portal, it takes that portal.
 */
public final class FollowWatcher extends ResultWatcher {
  private static final int CATCH_UP_SECONDS = 120;

  /** How long a leader can be missing, or out of reach, with nothing to be done about it. */
  private static final int PATIENCE_SECONDS = 10;

  /** The leader is drawn some way behind where the server has them. */
  private static final float PORTAL_METRES = 12;

  private static final float USE_METRES = 3;

  /** So that it does not start and stop at every step of the leader's. */
  private static final float SLACK_METRES = 1;

  /** After one of these the leader vanishes without a portal. */
  private static final List<Integer> LEAVING_MOTIONS =
      List.of(
          MotionCommand.LOG_OUT,
          MotionCommand.LIFESTONE_RECALL,
          MotionCommand.HOUSE_RECALL,
          MotionCommand.MARKETPLACE_RECALL,
          MotionCommand.ALLEGIANCE_HOMETOWN_RECALL,
          MotionCommand.PK_ARENA_RECALL);

  /** The leader can stay for this long after such a motion has ended. */
  private static final double LEAVING_SECONDS = 5;

  private final int leader;
  private final float metres;
  private final double forSeconds;
  private @Nullable CellTransform lastSeen;
  private @Nullable ResultWatcher walk;
  private int portal;
  private double missingSinceSeconds = -PATIENCE_SECONDS;
  private double nextWalkSeconds;
  private int failedWalks;
  private double leavingUntilSeconds = Double.NEGATIVE_INFINITY;

  public FollowWatcher(int leader, float metres, double seconds) {
    this.leader = leader;
    this.metres = metres;
    forSeconds = seconds;
    within(seconds + CATCH_UP_SECONDS);
  }

  @Override
  @Nullable ActionResult poll(World world, List<Command> commands) {
    CellTransformView here = world.positions().spotOf(world.player());
    if (world.motion().isDead(world.player())) {
      return ActionResult.DIED;
    }
    if (here == null || world.teleport().stage() != PortalSpace.Stage.OFF) {
      lastSeen = null;
      walk = null;
      portal = 0;
      missingSinceSeconds = seconds();
      return stand(world, commands);
    }
    if (portal != 0) {
      return takePortal(world, commands);
    }
    CellTransformView spot = WalkWatcher.spotOf(world, leader, lastSeen);
    if (spot == null || spot.distance(here) > PathFollower.MAX_METRES) {
      return onLeaderMissing(world, commands);
    }
    lastSeen = (lastSeen == null ? new CellTransform() : lastSeen).set(spot);
    missingSinceSeconds = seconds();
    if (isLeaving(world)) {
      leavingUntilSeconds = seconds() + LEAVING_SECONDS;
    }
    boolean timeIsUp = seconds() >= Math.max(forSeconds, leavingUntilSeconds);
    if (walk == null
        && (seconds() < nextWalkSeconds
            || (!timeIsUp && here.distance(spot) <= metres + SLACK_METRES))) {
      return stand(world, commands);
    }
    walk = walk != null ? walk : WalkWatcher.toObject(world, leader, metres);
    ActionResult result = walk.tick(world, commands);
    if (result == null) {
      return null;
    }
    walk = null;
    failedWalks = result.isSuccess() ? 0 : failedWalks + 1;
    nextWalkSeconds = result.isSuccess() ? 0 : seconds() + PATIENCE_SECONDS / 4.0;
    return (result.isSuccess() && timeIsUp) || failedWalks > 3 ? result : stand(world, commands);
  }

  private boolean isLeaving(World world) {
    MovementManager motion = world.motion().of(leader);
    return world.motion().isDead(leader)
        || (motion != null && LEAVING_MOTIONS.stream().anyMatch(motion.animator()::isPerforming));
  }

  private @Nullable ActionResult onLeaderMissing(World world, List<Command> commands) {
    portal =
        lastSeen == null || missingSinceSeconds <= leavingUntilSeconds
            ? 0
            : portalNear(world, lastSeen);
    walk = portal == 0 ? null : WalkWatcher.toObject(world, portal, USE_METRES);
    return portal == 0 && seconds() - missingSinceSeconds >= PATIENCE_SECONDS
        ? ActionResult.GONE
        : stand(world, commands);
  }

  private @Nullable ActionResult takePortal(World world, List<Command> commands) {
    if (walk == null) {
      return world.activity().isBusy() || seconds() - missingSinceSeconds < PATIENCE_SECONDS
          ? null
          : new ActionResult(Reason.REFUSED, "The portal did not let you through.");
    }
    ActionResult result = walk.tick(world, commands);
    if (result == null || !result.isSuccess()) {
      return result;
    }
    walk = null;
    missingSinceSeconds = seconds();
    stand(world, commands);
    commands.add(new ItemCommand.Use(portal));
    return null;
  }

  /** The nearest, or 0. */
  private static int portalNear(World world, CellTransformView place) {
    int nearest = 0;
    float least = PORTAL_METRES;
    for (GameObject object : world.objects().present()) {
      CellTransformView spot = world.positions().spotOf(object.id());
      WeenieDescription it = object.description();
      if (spot != null
          && it != null
          && ObjectKind.of(it) == ObjectKind.PORTAL
          && spot.distance(place) < least) {
        nearest = object.id();
        least = spot.distance(place);
      }
    }
    return nearest;
  }

  private static @Nullable ActionResult stand(World world, List<Command> commands) {
    commands.addAll(PathFollower.hold(world, Command.Steer.NONE));
    return null;
  }

  @Override
  ActionResult onTimeout(List<Command> commands) {
    return new ActionResult(Reason.TIMED_OUT, "You could not catch up.");
  }
}
