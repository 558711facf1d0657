package acrecall.sim.physics;

import acrecall.content.shape.Solid;
import acrecall.sim.space.Vector;

/**
 * Walks a solid's tree with one sphere, in the solid's own space. The positive side goes first, as
 * in retail.
 */
final class TreeSearch {
  /** What is looked for. */
  enum For {
    /** A polygon that the sphere cuts while moving against its front. */
    WALL,
    /** The highest floor that it cuts, onto which it is lifted. */
    FLOOR,
    /** A floor that it cuts and that lies under its middle. */
    FOOTHOLD,
    /** Any polygon that it cuts, or matter around its centre. */
    MATTER
  }

  static final int NONE = -1;

  /** How far past the top of its span a polygon may lift a body. */
  private static final float OVERSHOOT = 0.5f;

  final Vector centre = new Vector();
  final Vector movement = new Vector();
  final Vector up = new Vector();
  float radius;

  /** The last polygon that was cut or stood on, even if the search then went on. */
  int polygon;

  /** Whether the centre lies within matter. */
  boolean buried;

  private final Trial trial;
  private final Polygons polygons = new Polygons();
  private final Vector point = new Vector();

  TreeSearch(Trial trial) {
    this.trial = trial;
  }

  /** Matter around the centre counts only if the solid is taken to be filled. */
  boolean find(For wanted, Solid solid, boolean filled) {
    polygon = NONE;
    buried = false;
    return solid.nodeCount() > 0 && visit(wanted, solid, 0, filled);
  }

  private boolean visit(For wanted, Solid solid, int node, boolean holdsCentre) {
    boolean leaf = solid.isLeaf(node);
    if (leaf
        && wanted == For.MATTER
        && holdsCentre
        && solid.isSolid(node)
        && solid.memberCount(node) > 0) {
      buried = true;
    }
    float apart = solid.nodeSpheres().get(node * 4 + 3) + radius;
    if (!(point.set(solid.nodeSpheres(), node * 4).distanceSquared(centre) < apart * apart)) {
      return false;
    }
    if (leaf) {
      for (int i = 0; i < solid.memberCount(node); i++) {
        if (ends(wanted, solid, solid.member(node, i))) {
          return true;
        }
      }
      return false;
    }
    float height = Polygons.heightOver(solid.nodePlanes(), node * 4, centre);
    float reach = radius - Vector.EPSILON;
    return (height > -reach
            && solid.positive(node) != Solid.NONE
            && visit(wanted, solid, solid.positive(node), holdsCentre && height >= 0))
        || (height < reach
            && solid.negative(node) != Solid.NONE
            && visit(wanted, solid, solid.negative(node), holdsCentre && height < 0));
  }

  private boolean ends(For wanted, Solid solid, int candidate) {
    boolean floorsOnly = wanted == For.FLOOR || wanted == For.FOOTHOLD;
    if ((floorsOnly && Polygons.along(solid, candidate, up) <= trial.steepest)
        || !polygons.isCutBy(solid, candidate, centre, radius)) {
      return false;
    }
    if (wanted != For.FLOOR || liftOnto(solid, candidate)) {
      polygon = candidate;
    }
    return switch (wanted) {
      case WALL -> Polygons.along(solid, candidate, movement) < 0;
      case FLOOR -> false;
      case FOOTHOLD -> polygons.carries(solid, candidate, centre, up, radius / 2);
      case MATTER -> true;
    };
  }

  /** Takes the sphere back along its movement until it rests on the polygon's plane. */
  private boolean liftOnto(Solid solid, int candidate) {
    float closing = Polygons.along(solid, candidate, movement);
    if (Math.abs(closing) <= Vector.EPSILON) {
      return false;
    }
    float height = Polygons.heightOver(solid.polygonPlanes(), candidate * 4, centre);
    float share = (closing < 0 ? height - radius : -radius - height) / closing;
    if (!trial.climb(share, OVERSHOOT)) {
      return false;
    }
    centre.add(movement, -share);
    return true;
  }
}
