package acrecall.stage.scene;

import acrecall.content.records.common.Vec3;
import acrecall.sim.space.Vector;
import acrecall.stage.camera.Lens;
import acrecall.stage.draw.Affine;
import acrecall.stage.draw.Layer;
import acrecall.stage.draw.Placing;
import acrecall.stage.draw.Rect;
import acrecall.stage.draw.Shape;
import acrecall.stage.effects.Guise;
import acrecall.stage.land.Scatter;
import acrecall.stage.looks.Costume;
import acrecall.stage.looks.Form;
import acrecall.stage.looks.Stance;
import org.jspecify.annotations.Nullable;

/** Puts forms and figures into a layer: those in view, each at its level of detail. */
final class Easel implements Scatter.Taker {
  private static final int FACES_THE_VIEWER = 2;
  private static final int ABOUT_X = 3;
  private static final int ABOUT_Y = 4;

  final Lens lens;
  final Placing placing = new Placing();

  private final Vector kept = new Vector();
  private final Vector facing = new Vector();
  private final Vector third = new Vector();

  Easel(Lens lens) {
    this.lens = lens;
  }

  /** Adds a form where {@link #placing} has it, if it shows in the window. */
  void add(Layer layer, Rect window, Form form) {
    Affine matrix = placing.matrix;
    Vec3 centre = form.bounds().origin();
    float x = matrix.point(0, centre);
    float y = matrix.point(1, centre);
    float z = matrix.point(2, centre);
    if (lens.sees(window, x, y, z, form.bounds().radius() * matrix.stretch())) {
      take(layer, form, (float) StrictMath.sqrt(x * x + y * y + z * z));
    }
  }

  /** Adds a form that is known to be in view, as it looks from so far. */
  @Override
  public void take(Layer layer, Form form, float metres) {
    int level = form.levelAt(metres);
    Shape shape = form.shape(level);
    if (shape != null) {
      if (form.mode(level) > Form.FIXED) {
        turnToViewer(form.mode(level));
      }
      layer.add(shape, placing);
    }
  }

  /** Adds every part of a model. An actor's hooks change how they look. */
  void add(
      Layer layer,
      Rect window,
      Costume costume,
      Stance stance,
      @Nullable Guise guise,
      double tick) {
    for (int part = 0; part < costume.parts().size(); part++) {
      lens.fromEye(stance.cell, stance.mesh(part, placing.matrix));
      placing.plain();
      if (guise != null) {
        guise.dress(placing, part, tick);
      }
      add(layer, window, costume.parts().get(part));
    }
  }

  /** Points the form's y axis away from the eye, as far as its mode lets it turn. */
  private void turnToViewer(int mode) {
    Affine matrix = placing.matrix;
    float wide = matrix.length(0);
    float deep = matrix.length(1);
    float tall = matrix.length(2);
    int axis = mode == ABOUT_X ? 0 : mode == ABOUT_Y ? 1 : 2;
    facing.set(matrix.x(), matrix.y(), matrix.z());
    if (mode == FACES_THE_VIEWER) {
      facing.normalise();
      kept.set(0, 0, 1).add(facing, -facing.z);
    } else {
      kept.set(matrix.get(0, axis), matrix.get(1, axis), matrix.get(2, axis)).normalise();
      facing.add(kept, -facing.dot(kept));
    }
    if (!kept.normalise() || !facing.normalise()) {
      return;
    }
    third.set(facing).cross(kept);
    matrix.column(axis, kept.x, kept.y, kept.z);
    if (axis == 1) {
      matrix.column(2, -facing.x, -facing.y, -facing.z).column(0, third.x, third.y, third.z);
    } else {
      third.scale(axis == 2 ? 1 : -1);
      matrix.column(1, facing.x, facing.y, facing.z).column(2 - axis, third.x, third.y, third.z);
    }
    matrix.scaled(wide, deep, tall);
  }
}
