package acrecall.stage.land;

import acrecall.stage.camera.Lens;
import acrecall.stage.draw.Affine;
import acrecall.stage.draw.Layer;
import acrecall.stage.draw.Rect;
import acrecall.stage.looks.Form;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The parts of a landblock's still fixtures, in flat arrays. Those that show from farthest come
 * first, so that a far block costs only the few that show.
 */
public final class Scatter {
  private static final int STRIDE = 5;

  private final Form[] forms;
  private final float[] matrices;

  /** For each: its ball, and the distance from that ball's centre beyond which it is not drawn. */
  private final float[] rows;

  private record Part(Form form, Affine matrix) {}

  Scatter(List<Fixture> still) {
    List<Part> parts =
        still.stream()
            .flatMap(
                fixture ->
                    IntStream.range(0, fixture.costume.parts().size())
                        .mapToObj(
                            part ->
                                new Part(
                                    fixture.costume.parts().get(part),
                                    fixture.matrix(part, new Affine()))))
            .sorted(Comparator.comparingDouble(part -> -part.form.range()))
            .toList();
    forms = parts.stream().map(Part::form).toArray(Form[]::new);
    matrices = new float[Affine.FLOATS * parts.size()];
    rows = new float[STRIDE * parts.size()];
    for (int i = 0; i < parts.size(); i++) {
      Ball ball = Ball.of(forms[i].bounds(), parts.get(i).matrix);
      parts.get(i).matrix.store(matrices, Affine.FLOATS * i);
      System.arraycopy(
          new float[] {ball.x(), ball.y(), ball.z(), ball.radius(), forms[i].range()},
          0,
          rows,
          STRIDE * i,
          STRIDE);
    }
  }

  /** Takes a form whose matrix, from the eye, has just been set. */
  @FunctionalInterface
  public interface Taker {
    void take(Layer layer, Form form, float metres);
  }

  Stream<Form> forms() {
    return Arrays.stream(forms);
  }

  /**
   * Gives each part that may show in a window.
   *
   * @param nearest no part's centre is nearer the eye than this
   */
  public void visit(
      Lens lens, Rect window, int cell, float nearest, Affine matrix, Layer layer, Taker taker) {
    float east = lens.east(cell);
    float north = lens.north(cell);
    float up = lens.up();
    for (int part = 0, at = 0; at < rows.length && rows[at + 4] > nearest; part++, at += STRIDE) {
      float x = rows[at] + east;
      float y = rows[at + 1] + north;
      float z = rows[at + 2] + up;
      float square = x * x + y * y + z * z;
      if (square < rows[at + 4] * rows[at + 4] && lens.sees(window, x, y, z, rows[at + 3])) {
        matrix.set(matrices, Affine.FLOATS * part).moved(east, north, up);
        taker.take(layer, forms[part], (float) StrictMath.sqrt(square));
      }
    }
  }
}
