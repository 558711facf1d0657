package acrecall.stage.landblock;

import acrecall.content.arrays.Floats;
import acrecall.content.math.Vectors;
import acrecall.stage.assets.LodMesh;
import acrecall.stage.camera.FrameCamera;
import acrecall.stage.draw.DrawLayer;
import acrecall.stage.draw.Matrices;
import acrecall.stage.draw.Rect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/**
 * The parts of a landblock's unanimated statics, in flat arrays. They are sorted by descending draw
 * distance, so that a far block costs only the few that are visible.
 */
public final class StaticBatch {
  private static final int STRIDE = 5;

  private final LodMesh[] lodMeshes;
  private final float[] matrices;

  /** For each part: its bounding sphere, and its draw distance from that sphere's centre. */
  private final Floats rows;

  private record Part(LodMesh lodMesh, Matrix4x3f matrix) {
    float range() {
      return lodMesh.range() * LodMesh.distanceScale(matrix);
    }
  }

  StaticBatch(List<StaticModel> still) {
    List<Part> parts = new ArrayList<>();
    for (StaticModel model : still) {
      for (int i = 0; i < model.renderModel.parts().size(); i++) {
        parts.add(new Part(model.renderModel.parts().get(i), model.matrix(i, new Matrix4x3f())));
      }
    }
    parts.sort(Comparator.comparingDouble(part -> -part.range()));
    lodMeshes = parts.stream().map(Part::lodMesh).toArray(LodMesh[]::new);
    matrices = new float[Matrices.FLOATS * parts.size()];
    Floats.Builder bounds = new Floats.Builder();
    for (int i = 0; i < parts.size(); i++) {
      bounds
          .add(Matrices.transform(parts.get(i).matrix, lodMeshes[i].bounds()))
          .add(parts.get(i).range());
      parts.get(i).matrix.get(matrices, Matrices.FLOATS * i);
    }
    rows = bounds.build();
  }

  /** Receives a LOD mesh whose eye-relative matrix has just been set. */
  @FunctionalInterface
  public interface MeshSink {
    void submit(DrawLayer layer, LodMesh lodMesh, float metres);
  }

  Stream<LodMesh> lodMeshes() {
    return Arrays.stream(lodMeshes);
  }

  /** Visits each part of its block that may be visible in a rectangle of the view. */
  public void visit(
      FrameCamera frameCamera,
      Rect clip,
      RenderBlock block,
      Matrix4x3f matrix,
      DrawLayer layer,
      MeshSink sink,
      Vector3f centre) {
    frameCamera.fromEye(block.key, centre.set(block.bounds.origin()));
    float nearest = Vectors.length(centre) - block.bounds.radius();
    frameCamera.fromEye(block.key, centre.zero());
    float east = centre.x;
    float north = centre.y;
    float up = centre.z;
    for (int at = 0; at < rows.length() && rows.get(at + 4) > nearest; at += STRIDE) {
      rows.get(at, centre).add(east, north, up);
      if (Vectors.lengthSquared(centre) < rows.get(at + 4) * rows.get(at + 4)
          && frameCamera.isInFrustum(clip, centre, rows.get(at + 3))) {
        matrix.set(matrices, at / STRIDE * Matrices.FLOATS).translateLocal(east, north, up);
        sink.submit(layer, lodMeshes[at / STRIDE], Vectors.length(centre));
      }
    }
  }
}
