package acrecall.stage.draw;

import acrecall.content.math.Vectors;
import com.dynatrace.hash4j.hashing.HashStream64;
import com.dynatrace.hash4j.hashing.Hashing;
import java.util.List;
import org.joml.Vector3fc;

/** A mesh with all its surfaces, as submeshes: the unit that a layer instances. Immutable. */
public final class SurfacedMesh {
  final SubMesh[] subMeshes;
  final RenderPass[] passes;

  /** For each submesh, the side of its standard texture, or 0. Opaque ones are sorted by it. */
  final int[] textureSides;

  final Vector3fc sortCentre;
  final boolean blends;
  final long digest;

  /** Whether any texture is not its own standard one, which the digest leaves out. */
  final boolean hasLargerTextures;

  /** The centre is the point used for depth sorting when it is translucent. */
  public SurfacedMesh(List<SubMesh> subMeshes, Vector3fc sortCentre) {
    this.subMeshes = subMeshes.toArray(SubMesh[]::new);
    this.sortCentre = sortCentre;
    passes = subMeshes.stream().map(SubMesh::pass).toArray(RenderPass[]::new);
    textureSides =
        subMeshes.stream()
            .map(SubMesh::texture)
            .mapToInt(texture -> texture == null ? 0 : texture.standard().side())
            .toArray();
    blends = List.of(passes).contains(RenderPass.TRANSLUCENT);
    hasLargerTextures = subMeshes.stream().anyMatch(SubMesh::hasLargerTexture);
    HashStream64 hash = Hashing.xxh3_64().hashStream();
    subMeshes.forEach(subMesh -> subMesh.hash(hash));
    digest = hash.getAsLong();
  }

  public SurfacedMesh(SubMesh subMesh) {
    this(List.of(subMesh), Vectors.ZERO);
  }

  public Vector3fc sortCentre() {
    return sortCentre;
  }

  public List<SubMesh> subMeshes() {
    return List.of(subMeshes);
  }
}
