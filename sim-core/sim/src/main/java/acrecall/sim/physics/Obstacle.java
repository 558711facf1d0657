package acrecall.sim.physics;

import static java.util.Objects.requireNonNull;

import acrecall.content.Content;
import acrecall.content.flat.Floats;
import acrecall.content.records.common.Frame;
import acrecall.content.records.motion.Pose;
import acrecall.content.shape.Mesh;
import acrecall.content.shape.Model;
import acrecall.content.shape.Solid;
import acrecall.sim.space.Spot;
import acrecall.sim.space.Vector;
import org.jspecify.annotations.Nullable;

/**
 * A model at a place, as something to run into: by its parts' trees, else its cylinders, else its
 * spheres.
 */
public final class Obstacle {
  final Model model;
  final float scale;
  final Spot spot;
  final Traits traits;
  final @Nullable Solid[] solids;

  /** All that it collides by lies within this distance of its origin. */
  final float reach;

  /** Its parts' frames while it is animated; null at rest. */
  public @Nullable Pose pose;

  /** Where a {@link Crowd} has listed it, with metres from the world's corner. */
  Crowd.@Nullable Grid grid;

  int square;
  @Nullable Obstacle next;
  float east;
  float north;
  float listedGirth;

  private final float uprightGirth;
  private final boolean jointed;

  private Obstacle(Model model, float scale, Spot spot, Traits traits, Content content) {
    this.model = model;
    this.scale = scale;
    this.spot = spot;
    this.traits = traits;
    solids = new Solid[model.hasSolidPart() ? model.partCount() : 0];
    for (int part = 0; part < solids.length; part++) {
      Mesh mesh = content.mesh(model.setup().parts().get(part));
      solids[part] = mesh == null ? null : mesh.solid();
    }
    jointed = solids.length > 0;
    reach = scale * unscaledReach() + Vector.EPSILON;
    uprightGirth = isJointed() ? reach : scale * unscaledGirth() + Vector.EPSILON;
  }

  /** Null for a model that nothing can hit. It follows the spot and the traits as they change. */
  public static @Nullable Obstacle of(
      Content content, @Nullable Model model, float scale, Spot spot, Traits traits) {
    boolean tangible =
        model != null
            && scale > 0
            && (model.hasSolidPart()
                || model.cylinders().length() > 0
                || model.spheres().length() > 0);
    return tangible ? new Obstacle(requireNonNull(model), scale, spot, traits, content) : null;
  }

  static @Nullable Obstacle fixed(Content content, int model, int cell, Frame frame, float scale) {
    Spot spot = new Spot();
    spot.cell = cell;
    spot.origin.set(frame.origin());
    spot.rotation.set(frame.orientation());
    return of(content, content.model(model), scale, spot, Traits.FIXED);
  }

  public boolean isJointed() {
    return jointed;
  }

  /** All that it collides by lies within this distance of the vertical through its origin. */
  float girth() {
    return spot.rotation.isUpright() ? uprightGirth : reach;
  }

  private float unscaledGirth() {
    boolean upright = model.cylinders().length() > 0;
    Floats shapes = upright ? model.cylinders() : model.spheres();
    float most = 0;
    Vector point = new Vector();
    for (int at = 0; at < shapes.length(); at += upright ? 5 : 4) {
      point.set(shapes, at).z = 0;
      most = Math.max(most, point.length() + Math.abs(shapes.get(at + 3)));
    }
    return most;
  }

  private float unscaledReach() {
    float most = 0;
    Vector point = new Vector();
    for (int part = 0; part < solids.length; part++) {
      Solid solid = solids[part];
      if (solid != null) {
        float extent =
            (solid.bounds().origin().length() + solid.bounds().radius()) * model.scale(part).z();
        // An animation may swing a part, as a door does its leaf, out to twice its own size.
        most =
            Math.max(
                most,
                model.restFrame(part).origin().length() + (traits.id == 0 ? extent : 2 * extent));
      }
    }
    Floats cylinders = model.cylinders();
    for (int at = 0; at < cylinders.length(); at += 5) {
      most =
          Math.max(
              most,
              point.set(cylinders, at).length() + cylinders.get(at + 3) + cylinders.get(at + 4));
    }
    Floats spheres = model.spheres();
    for (int at = 0; at < spheres.length(); at += 4) {
      most = Math.max(most, point.set(spheres, at).length() + spheres.get(at + 3));
    }
    return most;
  }
}
