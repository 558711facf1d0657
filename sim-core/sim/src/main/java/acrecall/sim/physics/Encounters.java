package acrecall.sim.physics;

import static java.util.Objects.requireNonNull;

import acrecall.content.flat.Floats;
import acrecall.content.shape.Solid;
import acrecall.sim.space.Spot;
import acrecall.sim.space.Vector;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Puts a trial's question to everything in the cells that it reaches, its own cell first. */
final class Encounters {
  final Neighbourhood cells;
  final Obstacle[] near = new Obstacle[Crowd.MAX_NEAR];
  int nearCount;

  /** Says whether the mover may enter the cells that an object guards. */
  @Nullable IntPredicate admits;

  /** The cell that the sweep began in, which no guard can forbid. */
  int home;

  /** The distance from the trial's origin within which its hull lies. */
  float reach;

  private final Atlas atlas;
  private final Trial trial;
  private final GroundContact ground;
  private final SolidContact solids;
  private final RoundContact rounds;
  private final Vector point = new Vector();

  /** The cells to visit, for a question and for those that its answer leads to. */
  private final Site[] agenda = new Site[4 * Neighbourhood.MAX_CELLS];

  private int agendaSize;

  Encounters(Atlas atlas, Trial trial, Stride stride) {
    this.atlas = atlas;
    this.trial = trial;
    cells = new Neighbourhood(atlas);
    ground = new GroundContact(trial);
    solids = new SolidContact(trial, stride);
    rounds = new RoundContact(trial, stride);
  }

  /** Asks again for as long as the body is moved, up to a number of times. */
  Outcome settle(int attempts) {
    Outcome outcome = Outcome.MOVED;
    for (int i = 0; i < attempts && outcome != Outcome.CLEAR && outcome != Outcome.BLOCKED; i++) {
      outcome = askAll(attempts);
    }
    return outcome;
  }

  /** One round. If all is clear, the trial has taken the cell that it is in. */
  Outcome askAll(int attempts) {
    Site own = trial.site;
    if (own == null) {
      return Outcome.BLOCKED;
    }
    Outcome outcome = Outcome.MOVED;
    for (int i = 0; i < attempts && outcome != Outcome.CLEAR && outcome != Outcome.BLOCKED; i++) {
      outcome = ask(requireNonNull(trial.site), true);
    }
    return outcome == Outcome.CLEAR ? askOthers(requireNonNull(trial.site)) : outcome;
  }

  private Outcome askOthers(Site own) {
    Vector centre = trial.centres[0];
    if (trial.hull.clearing.isClearOfOthers(own, trial) && own.plainlyHolds(centre.x, centre.y)) {
      cells.reachesIndoors = false;
      return Outcome.CLEAR;
    }
    cells.gather(trial.anchor, own, trial.centres, trial.hull.radii, trial.hull.count);
    Site holder = cells.holding(centre);
    // A step up asks questions of its own, which gather cells afresh.
    int first = agendaSize;
    for (int i = 0; i < cells.size(); i++) {
      if (cells.get(i).id != own.id) {
        agenda[agendaSize++] = cells.get(i);
      }
    }
    int end = agendaSize;
    Outcome outcome = Outcome.CLEAR;
    for (int i = first; i < end && outcome == Outcome.CLEAR; i++) {
      outcome = ask(agenda[i], false);
    }
    agendaSize = first;
    if (outcome != Outcome.CLEAR) {
      return outcome;
    }
    if (holder == null) {
      return Outcome.BLOCKED;
    }
    trial.site = holder;
    return Outcome.CLEAR;
  }

  private Outcome ask(Site site, boolean withCrowd) {
    Outcome outcome =
        site.guard == 0 || site.id == home || admits == null || admits.test(site.guard)
            ? askShell(site)
            : Outcome.BLOCKED;
    if (trial.question != Trial.Question.EMERGE) {
      for (int i = 0; withCrowd && i < nearCount && outcome == Outcome.CLEAR; i++) {
        outcome = ask(near[i], true);
      }
      if (outcome == Outcome.CLEAR && !trial.hull.clearing.isClearOfFixtures(site, trial)) {
        outcome = askFixtures(site);
      }
    }
    if (outcome == Outcome.SLID) {
      trial.floor.touching = false;
    }
    return outcome;
  }

  private Outcome askFixtures(Site site) {
    Site.Furnishing fixtures = atlas.fixturesOf(site);
    float[] circles = fixtures.circles();
    float east = Spot.eastOf(trial.anchor, site.id);
    float north = Spot.northOf(trial.anchor, site.id);
    Outcome outcome = Outcome.CLEAR;
    for (int at = circles.length - 3; at >= 0 && outcome == Outcome.CLEAR; at -= 3) {
      float apart = trial.girth + circles[at + 2];
      float across = circles[at] + east - trial.at.x;
      float along = circles[at + 1] + north - trial.at.y;
      if (across * across + along * along <= apart * apart) {
        outcome = ask(fixtures.things()[at / 3], true);
      }
    }
    return outcome;
  }

  private Outcome askShell(Site site) {
    if (site.room != null) {
      solids.mounting.set(site.frame, trial.anchor);
      return solids.meet(site.room.solid(), true);
    }
    Outcome outcome = ground.meet(site, requireNonNull(site.ground), cells.reachesIndoors);
    return outcome == Outcome.CLEAR
            && site.shell != null
            && site.metresFromShell(
                    trial.at.x - Spot.eastOf(trial.anchor, site.id),
                    trial.at.y - Spot.northOf(trial.anchor, site.id))
                <= trial.girth + Site.ROUNDING_METRES
        ? ask(site.shell, !cells.reachesIndoors)
        : outcome;
  }

  Outcome ask(Obstacle thing, boolean filled) {
    float apart = reach + thing.reach;
    if (thing.spot.seenFrom(trial.anchor, point).distanceSquared(trial.at) > apart * apart) {
      return Outcome.CLEAR;
    }
    Outcome outcome = Outcome.CLEAR;
    if (thing.isJointed()) {
      for (int part = 0; part < thing.solids.length && outcome == Outcome.CLEAR; part++) {
        Solid solid = thing.solids[part];
        if (solid != null) {
          solids.mounting.setToPart(thing, part, trial.anchor);
          outcome = solids.meet(solid, filled);
        }
      }
      return outcome;
    }
    boolean upright = thing.model.cylinders().length() > 0;
    Floats shapes = upright ? thing.model.cylinders() : thing.model.spheres();
    for (int at = 0; at < shapes.length() && outcome == Outcome.CLEAR; at += upright ? 5 : 4) {
      thing
          .spot
          .rotation
          .apply(rounds.base.set(shapes, at).scale(thing.scale))
          .add(thing.spot.seenFrom(trial.anchor, point));
      float radius = shapes.get(at + 3) * thing.scale;
      outcome =
          upright
              ? rounds.meetCylinder(radius, shapes.get(at + 4) * thing.scale)
              : rounds.meetSphere(radius, thing.traits.creature);
    }
    return outcome;
  }
}
