package acrecall.stage.scene;

import acrecall.content.records.common.Vec3;
import acrecall.stage.camera.Lens;
import acrecall.stage.draw.Rect;
import acrecall.stage.land.Ball;
import acrecall.stage.land.Block;
import acrecall.stage.land.Chamber;
import acrecall.stage.land.Portal;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;

/** The chambers that one layer shows, each through a window that narrows at every portal. */
final class Sight {
  /** An eye this near a portal may have it behind the near plane, so it narrows nothing. */
  private static final float THRESHOLD_METRES = 3 * Lens.NEAR_METRES;

  private static final float CLIP_METRES = 0.01f;

  /** Windows only grow, so a walk ends by itself. This bounds it on cells that make no sense. */
  private static final int MOST_STEPS = 16_384;

  /** Through which the outdoors shows: all of its exits together. */
  final Rect outdoors = new Rect();

  /** The ways between indoors and out that are in view. */
  final List<Portal> exits = new ArrayList<>();

  private final Lens lens;
  private final List<Glimpse> glimpses = new ArrayList<>();
  private final Int2IntOpenHashMap numbers = new Int2IntOpenHashMap();
  private final IntArrayList toVisit = new IntArrayList();
  private final Rect through = new Rect();
  private final List<Chamber> chambers = new ArrayList<>();
  private final List<Block> blocks = new ArrayList<>();

  private static final class Glimpse {
    final Rect window = new Rect();
    boolean waiting;
  }

  Sight(Lens lens) {
    this.lens = lens;
    numbers.defaultReturnValue(-1);
  }

  void clear() {
    outdoors.clear();
    exits.clear();
    numbers.clear();
    chambers.clear();
    blocks.clear();
  }

  int size() {
    return chambers.size();
  }

  Chamber chamber(int index) {
    return chambers.get(index);
  }

  Block block(int index) {
    return blocks.get(index);
  }

  Rect window(int index) {
    return glimpses.get(index).window;
  }

  boolean has(int cell) {
    return numbers.containsKey(cell);
  }

  /** Looks out from the chamber that holds the eye. */
  void lookFrom(Block block, Chamber home) {
    widen(block, home, lens.view);
    walk(true);
  }

  /** Looks in from outdoors, through every entrance of a block that shows in a window. */
  void lookInto(Block block, Rect window) {
    for (int i = 0; i < block.porches.size(); i++) {
      Chamber porch = block.porches.get(i);
      for (int j = 0; j < porch.portals.size(); j++) {
        Portal portal = porch.portals.get(j);
        if (portal.leadsOutside() && narrows(portal, -1, window)) {
          exits.add(portal);
          widen(block, porch, through);
        }
      }
    }
    walk(false);
  }

  private void walk(boolean notingExits) {
    for (int step = 0; step < toVisit.size() && step < MOST_STEPS; step++) {
      int number = toVisit.getInt(step);
      glimpses.get(number).waiting = false;
      List<Portal> portals = chamber(number).portals;
      for (int i = 0; i < portals.size(); i++) {
        Portal portal = portals.get(i);
        Chamber beyond = block(number).chamber(portal.beyond());
        if (beyond != null && narrows(portal, 1, window(number))) {
          widen(block(number), beyond, through);
        } else if (notingExits && portal.leadsOutside() && narrows(portal, 1, window(number))) {
          outdoors.include(through);
          if (!exits.contains(portal)) {
            exits.add(portal);
          }
        }
      }
    }
    toVisit.clear();
  }

  private void widen(Block block, Chamber chamber, Rect window) {
    int number = numbers.get(chamber.id);
    if (number < 0) {
      number = size();
      numbers.put(chamber.id, number);
      chambers.add(chamber);
      blocks.add(block);
      if (number == glimpses.size()) {
        glimpses.add(new Glimpse());
      }
      glimpses.get(number).window.clear();
      glimpses.get(number).waiting = false;
    }
    Glimpse glimpse = glimpses.get(number);
    if (!glimpse.window.holds(window)) {
      glimpse.window.include(window);
      if (!glimpse.waiting) {
        glimpse.waiting = true;
        toVisit.add(number);
      }
    }
  }

  /**
   * Whether any of a window shows through a portal, from its chamber's side (1) or the other (-1).
   * That part is left in {@link #through}.
   */
  private boolean narrows(Portal portal, int side, Rect window) {
    float east = lens.east(portal.beyond());
    float north = lens.north(portal.beyond());
    float up = lens.up();
    float depth = side * portal.depthOf(-east, -north, -up);
    Ball bounds = portal.bounds();
    if (Math.abs(depth) < THRESHOLD_METRES
        && bounds.touches(-east, -north, -up, THRESHOLD_METRES)) {
      through.set(window);
      return true;
    }
    if (depth <= 0
        || !lens.sees(
            window, bounds.x() + east, bounds.y() + north, bounds.z() + up, bounds.radius())) {
      return false;
    }
    through.clear();
    float lastRight = 0;
    float lastAhead = 0;
    float lastAbove = 0;
    for (int i = 0; i <= portal.corners().size(); i++) {
      Vec3 corner = portal.corners().get(i % portal.corners().size());
      float right = lens.along(0, corner.x() + east, corner.y() + north, corner.z() + up);
      float ahead = lens.along(1, corner.x() + east, corner.y() + north, corner.z() + up);
      float above = lens.along(2, corner.x() + east, corner.y() + north, corner.z() + up);
      if (ahead >= CLIP_METRES) {
        through.include(right / ahead, above / ahead);
      }
      if (i > 0 && (ahead >= CLIP_METRES) != (lastAhead >= CLIP_METRES)) {
        float share = (CLIP_METRES - lastAhead) / (ahead - lastAhead);
        through.include(
            (lastRight + share * (right - lastRight)) / CLIP_METRES,
            (lastAbove + share * (above - lastAbove)) / CLIP_METRES);
      }
      lastRight = right;
      lastAhead = ahead;
      lastAbove = above;
    }
    return !through.clip(window).isEmpty();
  }
}
