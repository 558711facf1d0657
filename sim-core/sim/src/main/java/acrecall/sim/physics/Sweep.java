package acrecall.sim.physics;

import static java.util.Objects.requireNonNull;

import acrecall.content.terrain.CellIds;
import acrecall.protocol.objects.PhysicsState;
import acrecall.sim.space.Angles;
import acrecall.sim.space.Spot;
import acrecall.sim.space.Vector;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Moves a hull through the world, or finds room for it. It keeps nothing from one call to the next.
 */
public final class Sweep {
  /** A longer way is cut short there. No body goes a tenth as far in a tick. */
  public static final int MAX_STEPS = 256;

  private static final float SEARCH_METRES = 4;
  private static final float LEAST_RING_METRES = 0.48f;

  private final Atlas atlas;
  private final Crowd crowd;
  private final Trial trial = new Trial();
  private final Stride stride;
  private final Vector step = new Vector();
  private final Vector bent = new Vector();
  private final Vector wall = new Vector();
  private final Vector crease = new Vector();
  private @Nullable Site accepted;
  private int stalls;

  public Sweep(Atlas atlas, Crowd crowd) {
    this.atlas = atlas;
    this.crowd = crowd;
    stride = new Stride(atlas, trial);
  }

  /** Sets who decides, for the moves that follow, whether a guarded cell may be entered. */
  public void askGuards(@Nullable IntPredicate admits) {
    stride.encounters.admits = admits;
  }

  /** The normal of what the last move ran into, or null. */
  public @Nullable Vector impact() {
    return trial.struck ? trial.impact : null;
  }

  /** Whether the last move was stopped with its feet down, which ends any momentum. */
  public boolean wasHalted() {
    return trial.halted;
  }

  /**
   * Moves a spot by an offset, as far as it can go, and gives it its new footing.
   *
   * @param leaving the body's velocity takes it off its floor
   * @return false, with the spot unchanged, if the way is shut from the start
   */
  public boolean move(Hull hull, Spot spot, Footing footing, Vector offset, boolean leaving) {
    float length = offset.length();
    if (!begin(hull, spot, length)) {
      return false;
    }
    trial.lastFloor.takePlane(footing);
    trial.grounded = footing.touching && !leaving;
    trial.walking = trial.grounded && footing.isWalkable();
    trial.floor.takePlane(footing);
    trial.floor.touching = trial.grounded;
    wall.set(footing.wall);
    stalls = footing.stalls;
    int steps = Math.max(1, (int) StrictMath.ceil(length / hull.radii[0]));
    step.set(offset).scale(1f / steps);
    for (int i = 0; i < Math.min(steps, MAX_STEPS); i++) {
      if (!bend()) {
        if (i == 0) {
          // The wall may be a door that has opened since, so the next move must feel for it afresh.
          footing.wall.clear();
          return false;
        }
        break;
      }
      trial.floor.touching = false;
      trial.shift(bent, 1);
      boolean taken = stride.take();
      conclude(taken);
      if (stalls > 0 || (hull.traits.flies() && (trial.struck || !taken))) {
        break;
      }
    }
    finish(spot, footing);
    return true;
  }

  /**
   * Finds room for a hull at a spot or near it, and stands it on any floor within a step.
   *
   * @return false, with nothing changed, if there is none
   */
  public boolean place(Hull hull, Spot spot, Footing footing) {
    if (!begin(hull, spot, SEARCH_METRES) || !findCell()) {
      return false;
    }
    trial.question = Trial.Question.EMERGE;
    if (stride.encounters.settle(Stride.ATTEMPTS) != Outcome.CLEAR) {
      return false;
    }
    accept();
    if (!findRoom()) {
      return false;
    }
    trial.steepest = Footing.LANDABLE;
    if (!hull.traits.flies() && !stride.lowerOntoFloor()) {
      stride.giveUpFloor();
    }
    accept();
    finish(spot, footing);
    return true;
  }

  /** Whether a hull at a spot is inside an object, as when a door would close on it. */
  public boolean isInside(Hull hull, Spot spot, Obstacle thing) {
    if (!begin(hull, spot, 0)) {
      return false;
    }
    trial.question = Trial.Question.FIT;
    return stride.encounters.ask(thing, true) != Outcome.CLEAR;
  }

  private boolean begin(Hull hull, Spot spot, float range) {
    Site last = hull.clearing.site;
    Site site = last != null && last.id == spot.cell ? last : atlas.site(spot.cell);
    if (site == null) {
      return false;
    }
    trial.take(hull, spot.rotation);
    hull.clearing.follow(site, spot.origin, trial.girth, atlas);
    trial.anchor = spot.cell;
    trial.site = site;
    trial.moveTo(spot.origin);
    accept();
    trial.floor.clear();
    trial.lastFloor.clear();
    trial.grounded = false;
    trial.walking = false;
    trial.struck = false;
    trial.halted = false;
    wall.clear();
    stalls = 0;
    Encounters encounters = stride.encounters;
    encounters.home = spot.cell;
    encounters.reach = hull.reach();
    encounters.cells.reachesIndoors = site.isIndoors();
    encounters.nearCount = crowd.near(site, spot.origin, range, hull, trial.girth, encounters.near);
    return true;
  }

  private void accept() {
    trial.from.set(trial.at);
    accepted = trial.site;
  }

  private void retreat() {
    trial.moveTo(trial.from);
    trial.site = accepted;
  }

  /**
   * Bends the next step to follow the floor and any wall, and says whether anything is left of it.
   */
  private boolean bend() {
    bent.set(step);
    Footing floor = trial.floor;
    boolean pressed = bent.dot(wall) < 0;
    if (!floor.touching) {
      bent.add(wall, pressed ? -bent.dot(wall) : 0);
    } else {
      float rising = bent.dot(floor.normal);
      if (pressed) {
        crease.set(floor.normal).cross(wall).normalise();
        bent.set(crease).scale(crease.dot(step));
      } else if (rising <= 0) {
        // Uphill costs speed, and downhill does not.
        bent.add(floor.normal, -rising);
      } else if (floor.normal.z > Vector.EPSILON) {
        bent.z -= rising / floor.normal.z;
      }
      float radius = trial.hull.radii[0];
      float sunk = radius - floor.heightOf(trial.centres[0]);
      if (!floor.wet && sunk > Vector.EPSILON && sunk < radius * floor.normal.z) {
        trial.raise(sunk / floor.normal.z);
      }
    }
    if (bent.lengthSquared() >= Vector.EPSILON * Vector.EPSILON) {
      return true;
    }
    trial.moveTo(trial.from);
    return false;
  }

  private void conclude(boolean taken) {
    boolean progress = taken && !trial.at.isNear(trial.from);
    if (taken) {
      accept();
    } else {
      retreat();
      Footing last = trial.lastFloor;
      trial.halted |= last.touching;
      if (last.touching
          && Math.abs(last.heightOf(trial.centres[0])) < trial.hull.radii[0] + Vector.EPSILON) {
        trial.floor.takePlane(last);
        progress = trial.walking;
      }
      if (!trial.struck) {
        trial.strike(wall.set(0, 0, 1));
      }
    }
    wall.set(trial.struck ? trial.impact.x : 0, trial.struck ? trial.impact.y : 0, 0).normalise();
    if (trial.hull.traits.has(PhysicsState.GRAVITY)) {
      stalls = progress ? 0 : Math.min(stalls + 1, Footing.WEDGED);
    }
    if (stalls == Footing.WEDGED) {
      trial.floor.touch(0, 0, 1, trial.hull.radii[0] - trial.centres[0].z, false);
    }
    trial.lastFloor.takePlane(trial.floor);
    trial.grounded = trial.floor.touching;
    trial.walking = trial.floor.isWalkable();
  }

  private void finish(Spot spot, Footing footing) {
    int cell = requireNonNull(accepted).id;
    spot.origin.set(trial.from);
    footing.clear();
    if (trial.floor.touching) {
      footing.takePlane(trial.floor);
      footing.offset +=
          footing.normal.x * Spot.eastOf(spot.cell, cell)
              + footing.normal.y * Spot.northOf(spot.cell, cell);
    }
    spot.enter(cell);
    footing.wall.set(wall);
    footing.stalls = stalls == Footing.WEDGED ? 0 : stalls;
  }

  /** A server may name a cell beside the one that holds the body. */
  private boolean findCell() {
    Site named = requireNonNull(trial.site);
    Neighbourhood cells = stride.encounters.cells;
    Vector centre = trial.centres[0];
    if (cells.holds(named, trial.anchor, centre)) {
      return true;
    }
    for (int i = 0; named.cell != null && i < named.cell.visibleCells().length(); i++) {
      trial.site = atlas.site(CellIds.sibling(named.id, named.cell.visibleCells().get(i)));
      if (trial.site != null && cells.holds(trial.site, trial.anchor, centre)) {
        return true;
      }
    }
    cells.gather(trial.anchor, null, trial.centres, trial.hull.radii, trial.hull.count);
    trial.site = named.isSealed() ? null : cells.holding(centre);
    return trial.site != null;
  }

  /** Tries the point itself, and then rings around it, clockwise from north. */
  private boolean findRoom() {
    float spacing = Math.max(trial.hull.radii[0], LEAST_RING_METRES);
    int rings = (int) StrictMath.ceil(SEARCH_METRES / spacing);
    for (int ring = 0; ring <= rings; ring++) {
      float radius = SEARCH_METRES * ring / rings;
      int points = Math.max(1, 2 * (int) StrictMath.ceil(StrictMath.PI * radius / spacing));
      for (int point = 0; point < points; point++) {
        double heading = 2 * StrictMath.PI * point / points;
        retreat();
        trial.floor.touching = false;
        trial.shift(step.set(Angles.sin(heading), Angles.cos(heading), 0), radius);
        if (stride.fits(Stride.ATTEMPTS)) {
          return true;
        }
      }
    }
    return false;
  }
}
