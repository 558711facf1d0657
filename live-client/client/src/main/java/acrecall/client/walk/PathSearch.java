package acrecall.client.walk;

import acrecall.sim.movement.Body;
import acrecall.sim.physics.Footing;
import acrecall.sim.space.Spot;
import acrecall.sim.space.Vector;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An A* search in which every edge is a real sweep. It is run a little at a time, so that no tick
 * waits for it.
 */
final class PathSearch {
  static final int MAX_PLACES = 200_000;

  private static final float STEP_METRES = 1;
  private static final float SQUARE_METRES = 0.7f;
  private static final float STOREY_METRES = 1.5f;
  private static final int DIRECTIONS = 8;

  /** Above 1, the search goes for the goal sooner and its way may be that much longer. */
  private static final float HASTE = 1.6f;

  private static final int LONGEST_SHORTCUT = 24;

  private record Place(
      Spot spot,
      Footing footing,
      @Nullable Place before,
      float metres,
      float promise,
      int number) {}

  private final Surveyor surveyor;
  private final Spot start;
  private final Spot goal;
  private final float reach;
  private final PriorityQueue<Place> open =
      new PriorityQueue<>(
          Comparator.comparingDouble(Place::promise).thenComparingInt(Place::number));
  private final Set<Long> seen = new HashSet<>();
  private final Vector way = new Vector();
  private @Nullable List<Spot> path;

  /**
   * Starts a search.
   *
   * @param reach how near to the goal is near enough
   */
  PathSearch(Surveyor surveyor, Body from, Spot goal, float reach) {
    this.surveyor = surveyor;
    this.goal = goal;
    this.reach = reach;
    start = new Spot().set(from.spot());
    offer(start, copy(from.footing()), null);
  }

  /** The corners to walk to, once a way has been found. */
  @Nullable List<Spot> path() {
    return path;
  }

  boolean hasFailed() {
    return path == null && (open.isEmpty() || seen.size() >= MAX_PLACES);
  }

  void advance(int places) {
    for (int i = 0; i < places && path == null && !hasFailed(); i++) {
      Place place = open.remove();
      float left = place.spot().distance(goal);
      if (Walk.isNear(place.spot(), goal, reach)) {
        path = straighten(place);
      } else if (left < 2 * STEP_METRES
          && surveyor.isStraight(place.spot(), place.footing(), goal)) {
        path = straighten(new Place(goal, place.footing(), place, 0, 0, 0));
      } else {
        expand(place);
      }
    }
  }

  private void expand(Place place) {
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      double heading = 2 * StrictMath.PI * direction / DIRECTIONS;
      Spot next = new Spot().set(place.spot());
      Footing footing = copy(place.footing());
      if (surveyor.step(
          next,
          footing,
          STEP_METRES * (float) StrictMath.sin(heading),
          STEP_METRES * (float) StrictMath.cos(heading))) {
        offer(next, footing, place);
      }
    }
  }

  private void offer(Spot spot, Footing footing, @Nullable Place before) {
    start.towards(spot, way);
    long square =
        (long) Math.round(way.x / SQUARE_METRES) * (1L << 40)
            + (long) Math.round(way.y / SQUARE_METRES) * (1L << 20)
            + Math.round(way.z / STOREY_METRES);
    if (seen.add(square)) {
      float metres = before == null ? 0 : before.metres() + before.spot().distance(spot);
      open.add(
          new Place(
              spot, footing, before, metres, metres + HASTE * spot.distance(goal), seen.size()));
    }
  }

  private List<Spot> straighten(Place last) {
    List<Place> places = Stream.iterate(last, Objects::nonNull, Place::before).toList().reversed();
    List<Spot> corners = new ArrayList<>();
    for (int at = 0; at < places.size() - 1; ) {
      Place from = places.get(at);
      int to = Math.min(places.size() - 1, at + LONGEST_SHORTCUT);
      while (to > at + 1
          && !surveyor.isStraight(from.spot(), from.footing(), places.get(to).spot())) {
        to = at + (to - at) * 2 / 3;
      }
      at = Math.max(at + 1, to);
      corners.add(places.get(at).spot());
    }
    return corners;
  }

  private static Footing copy(Footing footing) {
    Footing copy = new Footing();
    copy.takePlane(footing);
    return copy;
  }
}
