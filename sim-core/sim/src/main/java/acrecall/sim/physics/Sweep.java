package acrecall.sim.physics;

import static java.util.Objects.requireNonNull;

import acrecall.content.math.DeterministicTrig;
import acrecall.content.math.Vectors;
import acrecall.content.terrain.CellIds;
import acrecall.protocol.objects.PhysicsState;
import acrecall.sim.math.CellTransform;
import java.util.function.IntPredicate;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * The entry point for collision: sweeps a hull through the world, or finds free space for it. It
 * keeps no state between calls.
 */
public final class Sweep {
  /** A longer move is truncated. No body goes a tenth as far in a tick. */
  public static final int MAX_STEPS = 256;

  private static final float SEARCH_METRES = 4;
  private static final float LEAST_RING_METRES = 0.48f;

  private final CollisionCellCache cellCache;
  private final BroadphaseGrid broadphase;
  private final CollisionQuery query = new CollisionQuery();
  private final StepSolver stepSolver;
  private final OpenGroundSweep openGround;
  private final Vector3f step = new Vector3f();
  private final Vector3f deflected = new Vector3f();
  private final Vector3f wall = new Vector3f();
  private final Vector3f crease = new Vector3f();
  private @Nullable CollisionCell accepted;
  private int stalls;

  public Sweep(CollisionCellCache cellCache, BroadphaseGrid broadphase) {
    this.cellCache = cellCache;
    this.broadphase = broadphase;
    stepSolver = new StepSolver(cellCache, query);
    openGround = new OpenGroundSweep(cellCache, broadphase);
  }

  /** Sets the access check for restricted cells, for the moves that follow. */
  public void setCellAccessCheck(@Nullable IntPredicate admits) {
    stepSolver.narrowphase.admits = admits;
  }

  /** The normal of what the last move ran into, or null. */
  public @Nullable Vector3f impact() {
    return query.collided ? query.impact : null;
  }

  /** Whether the last move was stopped while on the ground, which ends any momentum. */
  public boolean wasHalted() {
    return query.halted;
  }

  /**
   * Moves a transform by an offset, as far as it can go, and updates its contact plane.
   *
   * @param leaving the body's velocity takes it off its floor
   * @return false, with the transform unchanged, if the move is blocked from the start
   */
  public boolean move(
      Hull hull, CellTransform spot, ContactPlane contactPlane, Vector3f offset, boolean leaving) {
    if (!leaving && openGround.move(hull, spot, contactPlane, offset)) {
      query.collided = false;
      query.halted = false;
      return true;
    }
    return moveInFull(hull, spot, contactPlane, offset, leaving);
  }

  boolean moveInFull(
      Hull hull, CellTransform spot, ContactPlane contactPlane, Vector3f offset, boolean leaving) {
    float length = Vectors.length(offset);
    if (!begin(hull, spot, length)) {
      return false;
    }
    query.lastFloor.takePlane(contactPlane);
    query.grounded = contactPlane.touching && !leaving;
    query.walking = query.grounded && contactPlane.isWalkable();
    query.floor.takePlane(contactPlane);
    query.floor.touching = query.grounded;
    wall.set(contactPlane.wall);
    stalls = contactPlane.stalls;
    int steps = Math.max(1, (int) StrictMath.ceil(length / hull.radii[0]));
    step.set(offset).mul(1f / steps);
    for (int i = 0; i < Math.min(steps, MAX_STEPS); i++) {
      if (!deflect()) {
        if (i == 0) {
          // The wall may be a door that has opened since, so the next move must test it again.
          contactPlane.wall.zero();
          return false;
        }
        break;
      }
      query.floor.touching = false;
      query.shift(deflected, 1);
      boolean taken = stepSolver.tryStep();
      endStep(taken);
      if (stalls > 0 || (hull.filter.flies() && (query.collided || !taken))) {
        break;
      }
    }
    finish(spot, contactPlane);
    return true;
  }

  /**
   * Finds free space for a hull at or near a position, and stands it on any floor within a step.
   *
   * @return false, with nothing changed, if there is none
   */
  public boolean place(Hull hull, CellTransform spot, ContactPlane contactPlane) {
    if (!begin(hull, spot, SEARCH_METRES) || !findCell()) {
      return false;
    }
    query.kind = CollisionQuery.Kind.DEPENETRATE;
    if (stepSolver.narrowphase.settle(StepSolver.ATTEMPTS) != CollisionOutcome.CLEAR) {
      return false;
    }
    accept();
    if (!findFreeSpace()) {
      return false;
    }
    query.steepest = ContactPlane.LANDABLE;
    if (!hull.filter.flies() && !stepSolver.lowerOntoFloor()) {
      stepSolver.giveUpFloor();
    }
    accept();
    finish(spot, contactPlane);
    return true;
  }

  /** Whether a hull at a position is inside an object, as when a door would close on it. */
  public boolean isInside(Hull hull, CellTransform spot, Collider collider) {
    if (!begin(hull, spot, 0)) {
      return false;
    }
    query.kind = CollisionQuery.Kind.FIT;
    return stepSolver.narrowphase.test(collider, true) != CollisionOutcome.CLEAR;
  }

  private boolean begin(Hull hull, CellTransform spot, float range) {
    CollisionCell last = hull.clearance.collisionCell;
    CollisionCell collisionCell =
        last != null && last.id == spot.cell ? last : cellCache.cellOf(spot.cell);
    if (collisionCell == null) {
      return false;
    }
    query.setHull(hull, spot.rotation);
    hull.clearance.refresh(collisionCell, spot.origin, query.horizontalRadius, cellCache);
    query.anchor = spot.cell;
    query.collisionCell = collisionCell;
    query.moveTo(spot.origin);
    accept();
    query.floor.clear();
    query.lastFloor.clear();
    query.grounded = false;
    query.walking = false;
    query.collided = false;
    query.halted = false;
    wall.zero();
    stalls = 0;
    Narrowphase narrowphase = stepSolver.narrowphase;
    narrowphase.home = spot.cell;
    narrowphase.reach = hull.reach;
    narrowphase.cells.reachesIndoors = collisionCell.isIndoors();
    broadphase.near(
        collisionCell, spot.origin, range, hull, query.horizontalRadius, narrowphase.near);
    return true;
  }

  private void accept() {
    query.from.set(query.at);
    accepted = query.collisionCell;
  }

  private void retreat() {
    query.moveTo(query.from);
    query.collisionCell = accepted;
  }

  /** Deflects the next step along the floor and any wall. Returns whether any of it is left. */
  private boolean deflect() {
    deflected.set(step);
    ContactPlane floor = query.floor;
    boolean pressed = Vectors.dot(deflected, wall) < 0;
    if (!floor.touching) {
      deflected.fma(pressed ? -Vectors.dot(deflected, wall) : 0, wall);
    } else {

      if (pressed) {
        Vectors.normalise(crease.set(floor.normal).cross(wall));
        deflected.set(crease).mul(Vectors.dot(crease, step));
      } else {
        ContactPlane.deflect(deflected, floor.normal);
      }
      float lift = floor.lift(query.centres[0], query.hull.radii[0]);
      if (lift != 0) {
        query.raise(lift);
      }
    }
    if (Vectors.lengthSquared(deflected) >= Vectors.EPSILON * Vectors.EPSILON) {
      return true;
    }
    query.moveTo(query.from);
    return false;
  }

  private void endStep(boolean taken) {
    boolean progress = taken && !Vectors.isNear(query.at, query.from);
    if (taken) {
      accept();
    } else {
      retreat();
      ContactPlane last = query.lastFloor;
      query.halted |= last.touching;
      if (last.touching
          && Math.abs(last.heightOf(query.centres[0])) < query.hull.radii[0] + Vectors.EPSILON) {
        query.floor.takePlane(last);
        progress = query.walking;
      }
      if (!query.collided) {
        query.recordImpact(wall.set(0, 0, 1));
      }
    }
    Vectors.normalise(
        wall.set(query.collided ? query.impact.x : 0, query.collided ? query.impact.y : 0, 0));
    if (query.hull.filter.has(PhysicsState.GRAVITY)) {
      stalls = progress ? 0 : Math.min(stalls + 1, ContactPlane.STUCK_SWEEPS);
    }
    if (stalls == ContactPlane.STUCK_SWEEPS) {
      query.floor.touch(Vectors.UP, query.hull.radii[0] - query.centres[0].z, false);
    }
    query.lastFloor.takePlane(query.floor);
    query.grounded = query.floor.touching;
    query.walking = query.floor.isWalkable();
  }

  private void finish(CellTransform spot, ContactPlane contactPlane) {
    int cell = requireNonNull(accepted).id;
    spot.origin.set(query.from);
    contactPlane.clear();
    if (query.floor.touching) {
      contactPlane.takePlane(query.floor);
      contactPlane.offset +=
          contactPlane.normal.x * CellTransform.eastOf(spot.cell, cell)
              + contactPlane.normal.y * CellTransform.northOf(spot.cell, cell);
    }
    spot.enter(cell);
    contactPlane.wall.set(wall);
    contactPlane.stalls = stalls == ContactPlane.STUCK_SWEEPS ? 0 : stalls;
  }

  /** A server may name a cell beside the one that holds the body. */
  private boolean findCell() {
    CollisionCell named = requireNonNull(query.collisionCell);
    OverlappedCells cells = stepSolver.narrowphase.cells;
    Vector3f centre = query.centres[0];
    if (cells.holds(named, query.anchor, centre)) {
      return true;
    }
    for (int i = 0; named.cell != null && i < named.cell.visibleCells().length(); i++) {
      query.collisionCell =
          cellCache.cellOf(CellIds.sibling(named.id, named.cell.visibleCells().get(i)));
      if (query.collisionCell != null && cells.holds(query.collisionCell, query.anchor, centre)) {
        return true;
      }
    }
    cells.gather(query.anchor, null, query.centres, query.hull.radii, query.hull.count);
    query.collisionCell = named.isSealed() ? null : cells.containing(centre);
    return query.collisionCell != null;
  }

  /** Tries the point itself, and then rings around it, clockwise from north. */
  private boolean findFreeSpace() {
    float spacing = Math.max(query.hull.radii[0], LEAST_RING_METRES);
    int rings = (int) StrictMath.ceil(SEARCH_METRES / spacing);
    for (int ring = 0; ring <= rings; ring++) {
      float radius = SEARCH_METRES * ring / rings;
      int points = Math.max(1, 2 * (int) StrictMath.ceil(StrictMath.PI * radius / spacing));
      for (int point = 0; point < points; point++) {
        double heading = 2 * StrictMath.PI * point / points;
        retreat();
        query.floor.touching = false;
        query.shift(
            step.set(DeterministicTrig.sin(heading), DeterministicTrig.cos(heading), 0), radius);
        if (stepSolver.fits(StepSolver.ATTEMPTS)) {
          return true;
        }
      }
    }
    return false;
  }
}
