package acrecall.stage.draw;

import acrecall.content.math.Vectors;
import acrecall.content.shape.Triangles;
import com.dynatrace.hash4j.hashing.Hashing;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.joml.Vector3f;

/** An immutable triangle mesh. Front faces wind anticlockwise, and back faces are culled. */
public final class RenderMesh {
  /** Position, normal and texture coordinates. */
  public static final int FLOATS_PER_VERTEX = 8;

  private static final int U = 6;

  private final float[] vertices;
  private final int[] indices;
  private final int[] words;
  private final long digest;
  private final float radius;
  private final float metresPerUv;

  public RenderMesh(float[] vertices, int[] indices) {
    this(vertices, indices, new int[0]);
  }

  /**
   * Takes ownership of the arrays. The words are extra data for a shader that needs more than a
   * vertex holds.
   */
  public RenderMesh(float[] vertices, int[] indices, int[] words) {
    int count = vertices.length / FLOATS_PER_VERTEX;
    if (vertices.length % FLOATS_PER_VERTEX != 0
        || indices.length % 3 != 0
        || Arrays.stream(indices).anyMatch(index -> index < 0 || index >= count)) {
      throw new IllegalArgumentException("The indices are not whole triangles of these vertices.");
    }
    this.vertices = vertices;
    this.indices = indices;
    this.words = words;
    radius = measureRadius();
    metresPerUv = measureMetresPerUv();
    digest =
        Hashing.xxh3_64()
            .hashStream()
            .putFloatArray(vertices)
            .putIntArray(indices)
            .putIntArray(words)
            .getAsLong();
  }

  private float measureRadius() {
    Vector3f point = new Vector3f();
    float squared = 0;
    for (int at = 0; at < vertices.length; at += FLOATS_PER_VERTEX) {
      squared =
          Math.max(
              squared,
              Vectors.lengthSquared(point.set(vertices[at], vertices[at + 1], vertices[at + 2])));
    }
    return (float) StrictMath.sqrt(squared);
  }

  /** From the area of its triangles, over the area that they take of their textures. */
  private float measureMetresPerUv() {
    Vector3f first = new Vector3f();
    Vector3f second = new Vector3f();
    double area = 0;
    double uvArea = 0;
    for (int i = 0; i < indices.length; i += 3) {
      first.set(edge(i, 1, 0), edge(i, 1, 1), edge(i, 1, 2));
      area += Vectors.length(first.cross(second.set(edge(i, 2, 0), edge(i, 2, 1), edge(i, 2, 2))));
      uvArea += Math.abs(edge(i, 1, U) * edge(i, 2, U + 1) - edge(i, 1, U + 1) * edge(i, 2, U));
    }
    return uvArea > 0 ? (float) StrictMath.sqrt(area / uvArea) : 0;
  }

  /** One number of a triangle's corner, less the same of its first corner. */
  private float edge(int triangle, int corner, int number) {
    return vertices[indices[triangle + corner] * FLOATS_PER_VERTEX + number]
        - vertices[indices[triangle] * FLOATS_PER_VERTEX + number];
  }

  /** About its origin. */
  float radius() {
    return radius;
  }

  /** The mean length over which a texture is drawn once. */
  float metresPerUv() {
    return metresPerUv;
  }

  public static RenderMesh of(Triangles triangles) {
    float[] vertices = new float[triangles.vertices().length()];
    triangles.vertices().buffer().get(vertices);
    return new RenderMesh(vertices, triangles.indices().stream().toArray());
  }

  public int indexCount() {
    return indices.length;
  }

  /** How many ints of what {@link #copyTo} writes come before the indices. */
  public int indicesAt() {
    return vertices.length;
  }

  public int wordsAt() {
    return vertices.length + indices.length;
  }

  public int bytes() {
    return 4 * (wordsAt() + words.length);
  }

  public void copyTo(ByteBuffer out) {
    out.asFloatBuffer().put(vertices);
    out.asIntBuffer().put(indicesAt(), indices).put(wordsAt(), words);
  }

  /** Equal meshes have equal digests, so a renderer knows what it already holds. */
  public long digest() {
    return digest;
  }
}
