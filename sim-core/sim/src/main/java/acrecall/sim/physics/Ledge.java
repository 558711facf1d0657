package acrecall.sim.physics;

import acrecall.content.shape.Solid;
import acrecall.sim.space.Vector;
import org.jspecify.annotations.Nullable;

/**
 * The polygon that a search for a floor last ended on, whose edges keep a body from walking off.
 */
final class Ledge {
  private final Mounting mounting = new Mounting();
  private final Polygons polygons = new Polygons();
  private final Vector centre = new Vector();
  private final Vector up = new Vector();
  private @Nullable Solid solid;
  private int polygon;
  private float margin;

  void set(Solid of, int index, Mounting mounted, TreeSearch search) {
    solid = of;
    polygon = index;
    mounting.set(mounted);
    centre.set(search.centre);
    up.set(search.up);
    margin = search.radius;
  }

  void forget() {
    solid = null;
  }

  boolean isKnown() {
    return solid != null;
  }

  /** Whether the body stands well on it. Each asking halves the margin, as in retail. */
  boolean carries() {
    margin /= 2;
    return solid == null || polygons.carries(solid, polygon, centre, up, margin);
  }

  void judgeFrom(Vector point) {
    mounting.inward(point, centre);
  }

  /** Gives the inward normal of the edge that the body has passed, if it has passed one. */
  boolean edgePassed(Vector into) {
    boolean passed = solid != null && polygons.edgeBehind(solid, polygon, centre, up, into);
    mounting.rotation.apply(into);
    return passed;
  }
}
