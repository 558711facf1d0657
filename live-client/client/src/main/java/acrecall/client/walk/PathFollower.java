package acrecall.client.walk;

import acrecall.content.Content;
import acrecall.content.math.DeterministicTrig;
import acrecall.content.math.Quaternions;
import acrecall.content.math.Vectors;
import acrecall.protocol.objects.PhysicsState;
import acrecall.sim.World;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.sim.event.ItemCommand;
import acrecall.sim.math.CellTransform;
import acrecall.sim.math.CellTransformView;
import acrecall.sim.movement.Body;
import acrecall.sim.objects.GameObject;
import acrecall.sim.physics.CollisionCellCache;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Walks the player to a goal along a path. Without the game's data it can only head straight there.
 */
public final class PathFollower {
  /** Further than this no path is sought. Dungeons are further apart. */
  public static final float MAX_METRES = 1000;

  private static final int REPLAN_TICKS = Event.TICKS_PER_SECOND / 3;
  private static final float REPLAN_METRES = 1;

  /** Setbacks that are this far apart are not the same obstacle. */
  private static final float OBSTACLE_METRES = 10;

  private static final int NODES_PER_TICK = 150;
  private static final float WAYPOINT_METRES = 0.2f;
  private static final float OFF_COURSE_RADIANS = 0.03f;
  private static final int STALL_TIMEOUT_TICKS = Event.TICKS_PER_SECOND / 2;
  private static final int DODGE_TICKS = Event.TICKS_PER_SECOND / 3;
  private static final int MAX_RECOVERIES = 12;
  private static final float DOOR_METRES = 3;

  private static final float HOP_POWER = 0.2f;
  private static final float MOST_ABOVE_METRES = 1;

  /** An object may lie on a table or a shelf. */
  private static final float MOST_BELOW_METRES = 2;

  /**
   * Shared by all the path followers of one thread, so that many bots keep one copy of the cells.
   */
  private static final ThreadLocal<Map.@Nullable Entry<Content, CollisionCellCache>> CELL_CACHE =
      new ThreadLocal<>();

  /** The status of a walk. */
  public enum Progress {
    UNDER_WAY,
    ARRIVED,
    NO_WAY,
    STUCK,
    TELEPORTED
  }

  private final CellTransform goal;
  private final CellTransform plannedGoal = new CellTransform();
  private final CellTransform lastSetback = new CellTransform();
  private long replanTick;
  private final float reach;
  private final Vector3f way = new Vector3f();
  private final ArrayDeque<CellTransformView> waypoints = new ArrayDeque<>();
  private @Nullable PathSearch search;
  private @Nullable Integer destination;
  private Progress progress = Progress.UNDER_WAY;
  private float nearest = Float.MAX_VALUE;
  private int stalledTicks;
  private int dodgeTicks;

  private int recoveries;

  /**
   * Makes a walk that has not begun.
   *
   * @param reach how near to the goal is near enough, in metres
   */
  public PathFollower(CellTransformView goal, float reach) {
    this.goal = new CellTransform().set(goal);
    this.reach = Math.max(reach, WAYPOINT_METRES);
  }

  public Progress progress() {
    return progress;
  }

  /**
   * Heads for where the goal is now, in a straight line if that is free. Call it before {@link
   * #act}.
   */
  public void setGoal(World world, CellTransformView next) {
    Body body = world.positions().of(world.player());
    Content content = world.content();
    if (body == null || !body.spot().isSomewhere()) {
      return;
    }
    // The goal's own movement is not the walker's progress.
    float before = waypoints.size() == 1 ? levelMetres(body) : 0;
    goal.set(next);
    nearest += waypoints.size() == 1 ? levelMetres(body) - before : 0;

    float moved = plannedGoal.isSomewhere() ? plannedGoal.distance(goal) : Float.MAX_VALUE;
    float metres = body.spot().distance(goal);
    if (content == null
        || moved < REPLAN_METRES
        || metres > MAX_METRES
        || !body.isGrounded()
        || world.clock().tick() < replanTick) {
      return;
    }
    replanTick = world.clock().tick() + REPLAN_TICKS;
    boolean straight =
        new PathStepTester(world, content, cellCacheOf(content))
            .leadsNear(body, goal, reach - WAYPOINT_METRES);
    if (straight || (search == null && moved > metres / 4)) {
      plannedGoal.set(goal);
      search = null;
      if (!straight || waypoints.size() != 1) {
        waypoints.clear();
        nearest = Float.MAX_VALUE;
        if (straight) {
          waypoints.add(goal);
        }
      }
    }
  }

  /** Call it after every tick, until the walk is no longer under way. */
  public List<Command> act(World world) {
    Body body = world.positions().of(world.player());
    destination = Objects.requireNonNullElse(destination, world.teleport().destination());
    if (body == null
        || !body.spot().isSomewhere()
        || destination != world.teleport().destination()) {
      return end(world, Progress.TELEPORTED);
    }
    if (isNear(body.spot(), goal, reach)) {
      return end(world, Progress.ARRIVED);
    }
    if (world.activity().isBusy()) {
      return List.of();
    }

    if (dodgeTicks > 0) {
      dodgeTicks--;
      return hold(world, Command.Steer.running(0, recoveries % 4 < 2 ? 1 : -1, 0));
    }
    return waypoints.isEmpty() ? plan(world, body) : follow(world, body);
  }

  /**
   * A ledge above the goal, or the floor below it, is not near: a server's move-to order goes in a
   * straight line, and would get no further.
   */
  static boolean isNear(CellTransformView here, CellTransformView goal, float reach) {
    float above = here.origin().z() - goal.origin().z();
    return here.distance(goal) <= reach
        && above <= Math.max(MOST_ABOVE_METRES, reach / 4)
        && -above <= Math.max(MOST_BELOW_METRES, reach / 4);
  }

  /** The command that holds some keys, unless they are held already. */
  public static List<Command> hold(World world, Command.Steer keys) {
    return world.motion().playerControl().keys().equals(keys) ? List.of() : List.of(keys);
  }

  private List<Command> plan(World world, Body body) {
    Content content = world.content();
    if (content == null) {
      waypoints.add(goal);
      return List.of();
    }
    if (body.spot().distance(goal) > MAX_METRES) {
      return end(world, Progress.NO_WAY);
    }
    if (search == null && body.isGrounded()) {
      search =
          new PathSearch(
              new PathStepTester(world, content, cellCacheOf(content)),
              body,
              new CellTransform().set(goal),
              reach - WAYPOINT_METRES);
    }
    if (search != null) {
      search.advance(NODES_PER_TICK);
      if (search.hasFailed()) {
        return end(world, Progress.NO_WAY);
      }
      List<CellTransformView> path = search.path();
      if (path != null) {
        waypoints.addAll(path);
        waypoints.add(goal);
        search = null;
        nearest = Float.MAX_VALUE;
        return follow(world, body);
      }
    }
    return hold(world, Command.Steer.NONE);
  }

  private List<Command> follow(World world, Body body) {
    float metres = levelMetres(body);
    while (metres < WAYPOINT_METRES && waypoints.size() > 1) {
      waypoints.remove();
      nearest = Float.MAX_VALUE;
      metres = levelMetres(body);
    }
    stalledTicks = metres < nearest - 0.01f ? 0 : stalledTicks + 1;
    nearest = Math.min(nearest, metres);
    if (stalledTicks > STALL_TIMEOUT_TICKS) {
      return recover(world, body);
    }
    List<Command> commands = new ArrayList<>();
    if (Math.abs(
            DeterministicTrig.wrap(
                Vectors.heading(way) - Quaternions.heading(body.spot().rotation())))
        > OFF_COURSE_RADIANS) {
      commands.add(new Command.Face(Vectors.heading(way)));
    }
    // A fast runner covers more in a tick than a corner is wide.
    float stride = PathStepTester.tickMetres(world);
    commands.addAll(
        hold(
            world,
            new Command.Steer(
                1, 0, 0, stride > 1.5f * WAYPOINT_METRES && metres < stride, false, false)));
    return commands;
  }

  /**
   * Gets unstuck. The obstacle is a closed door, a ledge to jump down from, or a creature to step
   * round.
   */
  private List<Command> recover(World world, Body body) {
    stalledTicks = 0;
    if (!lastSetback.isSomewhere() || lastSetback.distance(body.spot()) > OBSTACLE_METRES) {
      lastSetback.set(body.spot());
      recoveries = 0;
    }
    if (++recoveries > MAX_RECOVERIES) {
      return end(world, Progress.STUCK);
    }
    for (GameObject gameObject : world.objects().present()) {
      CellTransformView spot = world.positions().spotOf(gameObject.id());
      if (spot != null
          && PathStepTester.isDoor(gameObject)
          && (gameObject.state() & PhysicsState.ETHEREAL) == 0
          && spot.distance(body.spot()) < DOOR_METRES) {
        stalledTicks = -3 * STALL_TIMEOUT_TICKS;
        // The keys go up first, since a change of them would cancel the use.
        return world.activity().isBusy()
            ? List.of()
            : List.of(Command.Steer.NONE, new ItemCommand.Use(gameObject.id()));
      }
    }
    // The search's long steps can cross a gap below a ledge that a tick's short ones cannot.
    if (recoveries % 2 == 0
        && body.spot().origin().z() - waypoints.element().origin().z()
            > PathStepTester.LEDGE_METRES) {
      stalledTicks = -STALL_TIMEOUT_TICKS;
      return List.of(new Command.Jump(HOP_POWER));
    }

    waypoints.clear();
    dodgeTicks = DODGE_TICKS;
    return List.of();
  }

  private float levelMetres(Body body) {
    body.spot().towards(waypoints.element(), way).z = 0;
    return Vectors.length(way);
  }

  private List<Command> end(World world, Progress how) {
    progress = how;
    return hold(world, Command.Steer.NONE);
  }

  @SuppressWarnings("ReferenceEquality")
  private static CollisionCellCache cellCacheOf(Content content) {
    Map.Entry<Content, CollisionCellCache> kept = CELL_CACHE.get();
    if (kept == null || kept.getKey() != content) {
      kept = Map.entry(content, new CollisionCellCache(content));
      CELL_CACHE.set(kept);
    }
    return kept.getValue();
  }
}
