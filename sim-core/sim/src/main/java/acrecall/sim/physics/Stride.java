package acrecall.sim.physics;

import acrecall.protocol.objects.PhysicsState;
import acrecall.sim.physics.Trial.Question;
import acrecall.sim.space.Vector;

/**
 * One short step of a sweep: over what is low, along what is not, down to the floor, and not off an
 * edge.
 */
final class Stride {
  static final int ATTEMPTS = 3;

  private static final int FLOOR_ATTEMPTS = 5;

  /** How far a body steps up or down that is on a slope too steep to walk on. */
  private static final float SLIDING_STEP_METRES = 0.04f;

  final Ledge ledge = new Ledge();
  final Encounters encounters;

  private final Trial trial;
  private final Vector wall = new Vector();
  private final Vector way = new Vector();
  private final Vector backFace = new Vector();
  private boolean behindFace;
  private boolean feetBehindFace;

  // The encounters only keep this stride, and use it later.
  @SuppressWarnings("NullAway.Init")
  Stride(Atlas atlas, Trial trial) {
    this.trial = trial;
    encounters = new Encounters(atlas, trial, this);
  }

  /** Takes the trial to where the step ends, or says that it cannot be made. */
  boolean take() {
    trial.question = Question.MOVE;
    ledge.forget();
    Outcome outcome = Outcome.BLOCKED;
    for (int i = 0; i < ATTEMPTS; i++) {
      behindFace = false;
      outcome = encounters.askAll(ATTEMPTS);
      if (outcome == Outcome.CLEAR) {
        if (trial.question == Question.LAND) {
          return land();
        }
        if (behindFace) {
          outcome = feetBehindFace ? stepUpOrSlide(backFace) : trial.slideAlong(backFace);
        } else if (trial.floor.touching
            || !trial.grounded
            || trial.hull.traits.flies()
            || stepDown()) {
          return true;
        } else if (!keepsFromEdges()
            || (trial.floor.touching
                && trial.floor.normal.z >= trial.steepest
                && !ledge.isKnown())) {
          giveUpFloor();
          return true;
        } else {
          outcome = followEdge();
        }
      }
      if (outcome == Outcome.BLOCKED) {
        return false;
      }
    }
    return outcome == Outcome.CLEAR;
  }

  /** A polygon was cut from behind, which is answered only if nothing else is in the way. */
  void noteBackFace(Vector normal, boolean withFeet) {
    backFace.set(normal);
    behindFace = true;
    feetBehindFace = withFeet;
  }

  Outcome stepUpOrSlide(Vector normal) {
    wall.set(normal);
    trial.floor.touching = false;
    trial.steepest = trial.walking ? Footing.WALKABLE : Footing.LANDABLE;
    trial.keep();
    behindFace = false;
    boolean stepped = findFloor(trial.walking ? trial.hull.stepUp : SLIDING_STEP_METRES) && fits(1);
    trial.question = Question.MOVE;
    ledge.forget();
    if (stepped) {
      return Outcome.CLEAR;
    }
    giveUpFloor();
    return trial.slideAlong(wall);
  }

  /** The feet of a falling body may land on what they hit. Its head, or a missile, just stops. */
  Outcome flyInto(Vector normal, int sphere) {
    if (sphere == 0 && !trial.hull.traits.flies()) {
      return trial.tryLanding(normal, wall);
    }
    trial.strike(normal);
    return Outcome.BLOCKED;
  }

  private boolean land() {
    if (trial.floor.touching && fits(ATTEMPTS)) {
      return true;
    }
    giveUpFloor();
    if (trial.lastFloor.touching) {
      trial.lastFloor.touching = false;
      trial.halted = true;
    } else {
      trial.strike(wall);
    }
    return false;
  }

  private boolean stepDown() {
    trial.steepest = trial.walking ? Footing.WALKABLE : Footing.LANDABLE;
    boolean found = trial.walking ? lowerOntoFloor() : lower(SLIDING_STEP_METRES, 1);
    trial.question = Question.MOVE;
    return found;
  }

  /**
   * Lowers the body by as much as it can step down. After a failure {@link #giveUpFloor} undoes
   * that.
   */
  boolean lowerOntoFloor() {
    return lower(trial.hull.drop(), trial.hull.drops());
  }

  private boolean lower(float metres, int times) {
    trial.keep();
    for (int i = 0; i < times; i++) {
      if (dropOnce(metres)) {
        return true;
      }
    }
    return false;
  }

  private boolean dropOnce(float metres) {
    trial.raise(-metres);
    return findFloor(metres) && (!keepsFromEdges() || hasFoothold()) && fits(1);
  }

  /** Looks for a floor from the trial's point up to a span above it. */
  private boolean findFloor(float span) {
    trial.question = Question.FLOOR;
    trial.span = span;
    trial.spanLeft = 1;
    return encounters.settle(FLOOR_ATTEMPTS) == Outcome.CLEAR
        && trial.floor.touching
        && trial.floor.normal.z >= trial.steepest;
  }

  private boolean hasFoothold() {
    if (ledge.carries()) {
      return true;
    }
    trial.keep();
    trial.raise(-trial.hull.drop());
    trial.question = Question.FOOTHOLD;
    boolean found = encounters.settle(1) != Outcome.CLEAR;
    trial.revert();
    return found;
  }

  boolean fits(int attempts) {
    trial.question = Question.FIT;
    return encounters.settle(attempts) == Outcome.CLEAR;
  }

  void giveUpFloor() {
    trial.revert();
    trial.floor.touching = false;
  }

  private boolean keepsFromEdges() {
    return trial.walking && trial.hull.traits.has(PhysicsState.EDGE_SLIDE);
  }

  /** Turns the step along the brink of a cliff, or along the edge of the floor that it was on. */
  private Outcome followEdge() {
    if (trial.floor.touching && trial.floor.normal.z < trial.steepest) {
      wall.set(trial.floor.normal).cross(trial.lastFloor.normal);
      giveUpFloor();
      ledge.forget();
      if (!wall.set(-wall.y, wall.x, 0).normalise()) {
        return Outcome.CLEAR;
      }
      float into = wall.dot(way.set(trial.at).subtract(trial.from));
      // Retail shifts the same way whichever side the step came from.
      trial.shift(wall, -Math.abs(into));
      trial.strike(wall.scale(into > 0 ? -1 : 1));
      return Outcome.MOVED;
    }
    boolean known = ledge.isKnown();
    if (!known) {
      trial.moveTo(trial.from);
      dropOnce(trial.hull.drop());
      trial.question = Question.MOVE;
    }
    giveUpFloor();
    if (!known) {
      ledge.judgeFrom(trial.centres[0]);
    }
    boolean passed = ledge.edgePassed(wall);
    ledge.forget();
    if (!passed) {
      return Outcome.BLOCKED;
    }
    return trial.slideAlong(
        wall.scale(wall.dot(way.set(trial.at).subtract(trial.from)) > 0 ? -1 : 1));
  }
}
