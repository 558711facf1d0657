package acrecall.sample.props;

import static acrecall.sample.modelling.GeometryMath.v;

import acrecall.content.records.common.Frame;
import acrecall.sample.modelling.RecordSink;
import acrecall.sample.modelling.RecordSink.Lod;
import acrecall.sample.modelling.SampleSurface;
import acrecall.sample.modelling.ShapeBuilder;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * An arbour with what retail's models have and the others lack: a paletted lattice, curtains that
 * are both blended and cut out, and garlands that turn about x and y.
 */
public final class ArbourModel {
  private static final double HALF = 2;
  private static final double HEIGHT = 3;

  private ArbourModel() {}

  public static void write(RecordSink sink) {
    ShapeBuilder frame =
        new ShapeBuilder()
            .card(SampleSurface.LATTICE, v(0, HALF, HEIGHT / 2), v(HALF, 0, 0), v(0, 0, HEIGHT / 2))
            // The nearer to the open side comes first, so that only depth keeps it in front.
            .card(SampleSurface.GAUZE, v(-1.2, -HALF, 1.7), v(0.7, 0, 0), v(0, 0, 1.3))
            .card(SampleSurface.GAUZE, v(-HALF, 0, 1.7), v(0, HALF, 0), v(0, 0, 1.3));
    for (double side : new double[] {-HALF, HALF}) {
      frame
          .box(
              SampleSurface.TIMBER,
              -HALF - 0.3,
              side - 0.06,
              HEIGHT,
              HALF + 0.3,
              side + 0.06,
              HEIGHT + 0.15)
          .box(
              SampleSurface.TIMBER,
              side - 0.06,
              -HALF - 0.3,
              HEIGHT + 0.15,
              side + 0.06,
              HALF + 0.3,
              HEIGHT + 0.3)
          .block(
              SampleSurface.TIMBER, side - 0.08, -HALF - 0.08, -1, side + 0.08, 0.08 - HALF, HEIGHT)
          .block(
              SampleSurface.TIMBER, side - 0.08, HALF - 0.08, -1, side + 0.08, HALF + 0.08, HEIGHT);
    }
    int alongX = garland(sink, Lod.ABOUT_X, v(1, 0, 0), v(0, 1, 0), v(0, 0, -1));
    int alongY = garland(sink, Lod.ABOUT_Y, v(0, 1, 0), v(0, 0, 1), v(-1, 0, 0));
    float top = (float) HEIGHT + 0.3f;
    float half = (float) HALF;
    int id = StaticProp.ARBOUR.id();
    sink.add(
        id,
        RecordSink.setup(
                id,
                List.of(sink.mesh(frame), alongX, alongX, alongY, alongY),
                List.of(
                    Frame.IDENTITY,
                    Frame.at(0, -half, top),
                    Frame.at(0, half, top),
                    Frame.at(-half, 0, top),
                    Frame.at(half, 0, top)),
                frame)
            .build());
  }

  private static int garland(
      RecordSink sink, int mode, Vector3fc along, Vector3fc across, Vector3fc toViewer) {
    return sink.mesh(
        List.of(
            new Lod(sprigs(8, along, across, toViewer), mode, 20),
            new Lod(sprigs(4, along, across, toViewer), mode, 150)));
  }

  private static ShapeBuilder sprigs(
      int count, Vector3fc along, Vector3fc across, Vector3fc toViewer) {
    ShapeBuilder sprigs = new ShapeBuilder();
    float step = (float) (2 * HALF / count);
    for (int i = 0; i < count; i++) {
      Vector3fc centre =
          along.mul((i + 0.5f - count / 2f) * step, new Vector3f()).fma(0.2f + 0.02f * i, toViewer);
      sprigs.sprig(
          SampleSurface.PALE_LEAVES,
          centre,
          along.mul(step, new Vector3f()),
          across.mul(0.45f, new Vector3f()),
          toViewer);
    }
    return sprigs;
  }
}
