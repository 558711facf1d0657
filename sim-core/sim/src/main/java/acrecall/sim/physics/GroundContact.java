package acrecall.sim.physics;

import acrecall.content.terrain.CellIds;
import acrecall.content.terrain.Terrain;
import acrecall.sim.space.Spot;
import acrecall.sim.space.Vector;

/** How the terrain answers a trial. Only the lowest point of the lower sphere meets it. */
final class GroundContact {
  private final Trial trial;
  private final Vector normal = new Vector();

  GroundContact(Trial trial) {
    this.trial = trial;
  }

  Outcome meet(Site site, Terrain ground, boolean reachesIndoors) {
    Vector centre = trial.centres[0];
    float east = Spot.eastOf(trial.anchor, site.id);
    float north = Spot.northOf(trial.anchor, site.id);
    boolean within = site.plainlyHolds(centre.x - east, centre.y - north);
    if (!within && CellIds.outdoorsAt(trial.anchor, centre.x, centre.y) != site.id) {
      return Outcome.CLEAR;
    }
    Traits traits = trial.hull.traits;
    if (site.deepWater && !traits.flies()) {
      return Outcome.BLOCKED;
    }
    int plane = ground.triangleAt(centre.x - east, centre.y - north) * 4;
    normal.set(ground.planes(), plane);
    float offset = ground.planes().get(plane + 3) - normal.x * east - normal.y * north;
    float depth =
        traits.viewer || (within && site.dry)
            ? 0
            : ground.waterDepthAt(centre.x - east, centre.y - north);
    float height = normal.dot(centre) - normal.z * trial.hull.radii[0] + offset + depth;
    boolean under = height < -Vector.EPSILON;
    if (height > Vector.EPSILON || (traits.viewer && (reachesIndoors || !under))) {
      return Outcome.CLEAR;
    }
    if (under && (traits.viewer || trial.question == Trial.Question.FOOTHOLD)) {
      return Outcome.BLOCKED;
    }
    boolean seeking = trial.question == Trial.Question.FLOOR;
    // A walker is not lifted onto a slope that it could not walk on, so that slope stops it.
    if (seeking || !trial.walking || normal.z >= Footing.WALKABLE) {
      trial.floor.touch(normal.x, normal.y, normal.z, offset, depth > 0);
      float rise = -height / normal.z;
      if (under
          && seeking
          && !trial.climb(rise / (trial.span * trial.spanLeft), RoundContact.OVERSHOOT)) {
        return Outcome.BLOCKED;
      }
      trial.raise(under ? rise : 0);
    }
    if (!trial.grounded && !seeking) {
      trial.strike(normal);
    }
    return under ? Outcome.MOVED : Outcome.CLEAR;
  }
}
