package acrecall.sim.physics;

import static java.util.Objects.requireNonNull;

import acrecall.content.Content;
import acrecall.content.arrays.Floats;
import acrecall.content.math.Quaternions;
import acrecall.content.math.Vectors;
import acrecall.content.records.common.Frame;
import acrecall.content.records.motion.Pose;
import acrecall.content.shape.CollisionMesh;
import acrecall.content.shape.Mesh;
import acrecall.content.shape.Model;
import acrecall.sim.math.CellTransform;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * A positioned model's collision shape: its parts' BSP trees, else its cylinders, else its spheres.
 */
public final class Collider {
  final Model model;
  final float scale;
  final CellTransform spot;
  final CollisionFilter filter;
  final @Nullable CollisionMesh[] solids;

  /** The bounding radius of its collision shapes about its origin. */
  final float reach;

  /** Its parts' frames while it is animated; null at rest. */
  public @Nullable Pose pose;

  /** Where a {@link CircleGrid} has stored it. */
  CircleGrid.@Nullable Square square;

  int slot;

  private final float uprightRadius;
  private final boolean hasBspParts;

  private Collider(
      Model model, float scale, CellTransform spot, CollisionFilter filter, Content content) {
    this.model = model;
    this.scale = scale;
    this.spot = spot;
    this.filter = filter;
    solids = new CollisionMesh[model.hasSolidPart() ? model.partCount() : 0];
    for (int part = 0; part < solids.length; part++) {
      Mesh mesh = content.mesh(model.setup().parts().get(part));
      solids[part] = mesh == null ? null : mesh.solid();
    }
    hasBspParts = solids.length > 0;
    reach = scale * unscaledReach() + Vectors.EPSILON;
    uprightRadius = hasBspParts() ? reach : scale * unscaledHorizontalRadius() + Vectors.EPSILON;
  }

  /**
   * Null for a model with no collision shape. It tracks later changes to the transform and the
   * filter.
   */
  public static @Nullable Collider of(
      Content content,
      @Nullable Model model,
      float scale,
      CellTransform spot,
      CollisionFilter filter) {
    boolean hasShape =
        model != null
            && scale > 0
            && (model.hasSolidPart()
                || model.cylinders().length() > 0
                || model.spheres().length() > 0);
    return hasShape ? new Collider(requireNonNull(model), scale, spot, filter, content) : null;
  }

  static @Nullable Collider fixed(Content content, int model, int cell, Frame frame, float scale) {
    CellTransform spot = new CellTransform();
    spot.cell = cell;
    spot.origin.set(frame.origin());
    spot.rotation.set(frame.orientation());
    return of(content, content.model(model), scale, spot, CollisionFilter.FIXED);
  }

  public boolean hasBspParts() {
    return hasBspParts;
  }

  /** The bounding radius of its collision shapes about the vertical through its origin. */
  float horizontalRadius() {
    return Quaternions.isUpright(spot.rotation) ? uprightRadius : reach;
  }

  private float unscaledHorizontalRadius() {
    boolean upright = model.cylinders().length() > 0;
    Floats shapes = upright ? model.cylinders() : model.spheres();
    float most = 0;
    Vector3f point = new Vector3f();
    for (int at = 0; at < shapes.length(); at += upright ? 5 : 4) {
      shapes.get(at, point).z = 0;
      most = Math.max(most, Vectors.length(point) + Math.abs(shapes.get(at + 3)));
    }
    return most;
  }

  private float unscaledReach() {
    float most = 0;
    Vector3f point = new Vector3f();
    for (int part = 0; part < solids.length; part++) {
      CollisionMesh solid = solids[part];
      if (solid != null) {
        float extent =
            (Vectors.length(solid.bounds().origin()) + solid.bounds().radius())
                * model.scale(part).z();
        // An animation may swing a part, as a door does its leaf, out to twice its own size.
        most =
            Math.max(
                most,
                Vectors.length(model.restFrame(part).origin())
                    + (filter.id == 0 ? extent : 2 * extent));
      }
    }
    Floats cylinders = model.cylinders();
    for (int at = 0; at < cylinders.length(); at += 5) {
      most =
          Math.max(
              most,
              Vectors.length(cylinders.get(at, point))
                  + cylinders.get(at + 3)
                  + cylinders.get(at + 4));
    }
    Floats spheres = model.spheres();
    for (int at = 0; at < spheres.length(); at += 4) {
      most = Math.max(most, Vectors.length(spheres.get(at, point)) + spheres.get(at + 3));
    }
    return most;
  }
}
