package acrecall.stage.draw;

import com.dynatrace.hash4j.hashing.Hashing;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;

/** Triangles that never change. Their fronts wind anticlockwise, and backs are not drawn. */
public final class Mesh {
  /** Position, normal and texture coordinates. */
  public static final int FLOATS_PER_VERTEX = 8;

  private final float[] vertices;
  private final int[] indices;
  private final long digest;

  public Mesh(float[] vertices, int[] indices) {
    int count = vertices.length / FLOATS_PER_VERTEX;
    if (vertices.length % FLOATS_PER_VERTEX != 0
        || indices.length % 3 != 0
        || Arrays.stream(indices).anyMatch(index -> index < 0 || index >= count)) {
      throw new IllegalArgumentException("The indices are not whole triangles of these vertices.");
    }
    this.vertices = vertices.clone();
    this.indices = indices.clone();
    digest =
        Hashing.xxh3_64().hashStream().putFloatArray(vertices).putIntArray(indices).getAsLong();
  }

  public FloatBuffer vertices() {
    return FloatBuffer.wrap(vertices).asReadOnlyBuffer();
  }

  public IntBuffer indices() {
    return IntBuffer.wrap(indices).asReadOnlyBuffer();
  }

  /** Equal meshes have equal digests, so a renderer knows what it already holds. */
  public long digest() {
    return digest;
  }
}
