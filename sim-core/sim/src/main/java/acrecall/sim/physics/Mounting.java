package acrecall.sim.physics;

import acrecall.content.shape.Solid;
import acrecall.sim.space.Rotation;
import acrecall.sim.space.Spot;
import acrecall.sim.space.Vector;

/** How a solid's own space lies in a trial's. */
final class Mounting {
  final Vector origin = new Vector();
  final Rotation rotation = new Rotation();
  float scale = 1;

  void set(Mounting other) {
    origin.set(other.origin);
    rotation.set(other.rotation);
    scale = other.scale;
  }

  void set(Spot spot, int anchor) {
    spot.seenFrom(anchor, origin);
    rotation.set(spot.rotation);
    scale = 1;
  }

  Vector inward(Vector point, Vector into) {
    return rotation.undo(into.set(point).subtract(origin)).scale(1 / scale);
  }

  Vector up(Vector into) {
    return rotation.undo(into.set(0, 0, 1));
  }

  Vector normalOf(Solid solid, int polygon, Vector into) {
    return rotation.apply(into.set(solid.polygonPlanes(), polygon * 4));
  }
}
