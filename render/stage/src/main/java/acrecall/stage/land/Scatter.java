package acrecall.stage.land;

import acrecall.stage.camera.Lens;
import acrecall.stage.draw.Rect;
import acrecall.stage.looks.Form;
import java.util.Comparator;
import java.util.List;

/**
 * A landblock's outdoor fixtures, those that show from farthest first, so that a far block costs
 * only the few that show.
 */
public final class Scatter {
  private static final int STRIDE = 5;

  private final List<Fixture> fixtures;

  /**
   * For each: its ball, and the distance from that ball's centre beyond which none of it is drawn.
   */
  private final float[] rows;

  Scatter(List<Fixture> given) {
    fixtures =
        given.stream().sorted(Comparator.comparingDouble(Scatter::range).reversed()).toList();
    rows = new float[STRIDE * fixtures.size()];
    for (int i = 0; i < fixtures.size(); i++) {
      Ball ball = fixtures.get(i).bounds;
      System.arraycopy(
          new float[] {ball.x(), ball.y(), ball.z(), ball.radius(), range(fixtures.get(i))},
          0,
          rows,
          STRIDE * i,
          STRIDE);
    }
  }

  /** A lively one may have particles anywhere. */
  private static float range(Fixture fixture) {
    return fixture.lively
        ? Float.POSITIVE_INFINITY
        : fixture.bounds.radius()
            + (float) fixture.costume.parts().stream().mapToDouble(Form::range).max().orElse(0);
  }

  public List<Fixture> fixtures() {
    return fixtures;
  }

  /**
   * The next from an index on that may show in a window, or -1.
   *
   * @param nearest no fixture's centre is nearer the eye than this
   */
  public int next(int from, Lens lens, Rect window, int cell, float nearest) {
    float east = lens.east(cell);
    float north = lens.north(cell);
    for (int at = STRIDE * from; at < rows.length && rows[at + 4] > nearest; at += STRIDE) {
      float x = rows[at] + east;
      float y = rows[at + 1] + north;
      float z = rows[at + 2] + lens.up();
      float range = rows[at + 4];
      if (x * x + y * y + z * z < range * range
          && (lens.sees(window, x, y, z, rows[at + 3]) || fixtures.get(at / STRIDE).lively)) {
        return at / STRIDE;
      }
    }
    return -1;
  }
}
