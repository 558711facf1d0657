package acrecall.stage.draw;

import acrecall.stage.camera.Vec;
import com.dynatrace.hash4j.hashing.HashSink;

/** One mesh, drawn once. */
public record Instance(Pass pass, Mesh mesh, Pose pose, Shading shading, int colour, Patch patch) {
  public Instance(Pass pass, Mesh mesh, Pose pose, Shading shading, int colour) {
    this(pass, mesh, pose, shading, colour, Patch.BLANK);
  }

  /**
   * The three rows of the matrix from the mesh to eye-relative metres. Floats far from the world's
   * origin are 4 mm apart, so the eye is subtracted first.
   */
  public float[] matrix(Vec eye) {
    Vec[] columns = {pose.x(), pose.y(), pose.z(), pose.origin().minus(eye)};
    float[] matrix = new float[12];
    for (int column = 0; column < 4; column++) {
      matrix[column] = (float) columns[column].x();
      matrix[4 + column] = (float) columns[column].y();
      matrix[8 + column] = (float) columns[column].z();
    }
    return matrix;
  }

  void hash(HashSink sink, Vec eye) {
    sink.putString(pass.name())
        .putLong(mesh.digest())
        .putFloats(matrix(eye))
        .putInt(shading.code())
        .putInt(colour);
    patch.hash(sink);
  }
}
