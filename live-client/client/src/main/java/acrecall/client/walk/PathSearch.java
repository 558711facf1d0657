package acrecall.client.walk;

import acrecall.sim.math.CellTransform;
import acrecall.sim.math.CellTransformView;
import acrecall.sim.movement.Body;
import acrecall.sim.physics.ContactPlane;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * An A* search in which every edge is a real collision sweep. It runs incrementally, so that it
 * delays no tick.
 */
final class PathSearch {
  static final int MAX_NODES = 200_000;

  /**
   * Outdoors there is always more ground to try, so the search ends when this many nodes there have
   * come no nearer to the goal. They cover some 30 m around an obstacle.
   */
  private static final int MAX_NODES_WITHOUT_PROGRESS = 6000;

  /** And this many more for each metre that is left, since a far goal is worth a longer detour. */
  private static final int DETOUR_NODES_A_METRE = 150;

  private static final float DETOUR_METRES = 150;

  private static final float STEP_METRES = 1;
  private static final float SQUARE_METRES = 0.7f;
  private static final float STOREY_METRES = 1.5f;
  private static final int DIRECTIONS = 8;
  private static final float LEDGE_SEARCH_METRES = 5;

  /**
   * The heuristic's weight. Above 1, the search ends sooner and its path may be that much longer.
   */
  private static final float HEURISTIC_WEIGHT = 1.6f;

  private static final int LONGEST_SHORTCUT = 24;

  private record Node(
      CellTransformView spot,
      ContactPlane contactPlane,
      @Nullable Node before,
      float metres,
      float estimate,
      int number) {}

  private final PathStepTester probe;
  private final CellTransform start;
  private final CellTransformView goal;
  private final float reach;
  private final PriorityQueue<Node> open =
      new PriorityQueue<>(
          Comparator.comparingDouble(Node::estimate).thenComparingInt(Node::number));
  private final Set<Long> seen = new HashSet<>();
  private final Vector3f way = new Vector3f();
  private @Nullable List<CellTransformView> path;
  private float nearest = Float.MAX_VALUE;
  private int nodesWithoutProgress;

  /**
   * Starts a search.
   *
   * @param reach how near to the goal is near enough
   */
  PathSearch(PathStepTester probe, Body from, CellTransformView goal, float reach) {
    this.probe = probe;
    this.goal = goal;
    this.reach = reach;
    start = new CellTransform().set(from.spot());
    offer(start, from.copyFooting(new ContactPlane()), null);
  }

  /** The waypoints, once a path has been found. */
  @Nullable List<CellTransformView> path() {
    return path;
  }

  boolean hasFailed() {
    return path == null
        && (open.isEmpty()
            || seen.size() >= MAX_NODES
            || nodesWithoutProgress
                >= MAX_NODES_WITHOUT_PROGRESS
                    + DETOUR_NODES_A_METRE * Math.min(nearest, DETOUR_METRES));
  }

  void advance(int nodes) {
    for (int i = 0; i < nodes && path == null && !hasFailed(); i++) {
      Node node = open.remove();
      float left = node.spot().distance(goal);
      if (left < nearest - STEP_METRES) {
        nearest = left;
        nodesWithoutProgress = 0;
      } else if (!node.spot().isIndoors()) {
        nodesWithoutProgress++;
      }
      if (PathFollower.isNear(node.spot(), goal, reach)) {
        path = straighten(node);
      } else if (left < 2 * STEP_METRES
          && probe.isStraight(node.spot(), node.contactPlane(), goal)) {
        path = straighten(new Node(goal, node.contactPlane(), node, 0, 0, 0));
      } else {
        expand(node);
      }
    }
  }

  private void expand(Node node) {
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      step(node, 2 * StrictMath.PI * direction / DIRECTIONS);
    }
    // A ledge can be mounted only from some headings, so below a near goal those between are tried
    // too.
    if (node.spot().distance(goal) < LEDGE_SEARCH_METRES
        && goal.origin().z() - node.spot().origin().z() > PathStepTester.LEDGE_METRES) {
      for (int direction = 0; direction < DIRECTIONS; direction++) {
        step(node, 2 * StrictMath.PI * (direction + 0.5) / DIRECTIONS);
      }
    }
  }

  private void step(Node node, double heading) {
    CellTransform next = new CellTransform().set(node.spot());
    ContactPlane contactPlane = node.contactPlane().copyPlane();
    if (probe.step(
        next,
        contactPlane,
        STEP_METRES * (float) StrictMath.sin(heading),
        STEP_METRES * (float) StrictMath.cos(heading))) {
      offer(next, contactPlane, node);
    }
  }

  private void offer(CellTransform spot, ContactPlane contactPlane, @Nullable Node before) {
    start.towards(spot, way);
    long square =
        (long) Math.round(way.x / SQUARE_METRES) * (1L << 40)
            + (long) Math.round(way.y / SQUARE_METRES) * (1L << 20)
            + Math.round(way.z / STOREY_METRES);
    if (seen.add(square)) {
      float metres = before == null ? 0 : before.metres() + before.spot().distance(spot);
      open.add(
          new Node(
              spot,
              contactPlane,
              before,
              metres,
              metres + HEURISTIC_WEIGHT * spot.distance(goal),
              seen.size()));
    }
  }

  private List<CellTransformView> straighten(Node last) {
    List<Node> nodes = Stream.iterate(last, Objects::nonNull, Node::before).toList().reversed();
    List<CellTransformView> corners = new ArrayList<>();
    for (int at = 0; at < nodes.size() - 1; ) {
      Node from = nodes.get(at);
      int to = Math.min(nodes.size() - 1, at + LONGEST_SHORTCUT);
      while (to > at + 1
          && !probe.isStraight(from.spot(), from.contactPlane(), nodes.get(to).spot())) {
        to = at + (to - at) * 2 / 3;
      }
      at = Math.max(at + 1, to);
      corners.add(nodes.get(at).spot());
    }
    return corners;
  }
}
