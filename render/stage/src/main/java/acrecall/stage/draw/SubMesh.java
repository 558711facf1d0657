package acrecall.stage.draw;

import acrecall.content.texture.Material;
import com.dynatrace.hash4j.hashing.HashSink;
import org.jspecify.annotations.Nullable;

/**
 * Triangles of one mesh that share a surface.
 *
 * @param texture null for a plain colour
 * @param wraps the texture repeats, rather than stretching its edge
 * @param area moves and scales the texture coordinates
 */
public record SubMesh(
    RenderMesh mesh,
    int firstIndex,
    int indexCount,
    @Nullable Texture texture,
    Material material,
    boolean wraps,
    UvTransform area,
    @Nullable DetailTexture detail) {
  /** Opaque white, which an instance's tint then colours. */
  public static final Material PLAIN = new Material(0, 0, 0, Colours.WHITE, 1, 0, 1, 0);

  /** A whole mesh, in one surface. */
  public static SubMesh of(RenderMesh mesh, @Nullable Texture texture, Material material) {
    return new SubMesh(
        mesh, 0, mesh.indexCount(), texture, material, true, UvTransform.BLANK, null);
  }

  public SubMesh withDetail(@Nullable DetailTexture other) {
    return new SubMesh(mesh, firstIndex, indexCount, texture, material, wraps, area, other);
  }

  public SubMesh withTexture(Texture other) {
    return new SubMesh(mesh, firstIndex, indexCount, other, material, wraps, area, detail);
  }

  boolean hasLargerTexture() {
    return (texture != null && texture.digest() != texture.standard().digest())
        || (detail != null && detail.texture().digest() != detail.texture().standard().digest());
  }

  RenderPass pass() {
    return material.blending() != Material.Blending.OPAQUE
        ? RenderPass.TRANSLUCENT
        : material.alphaTest() > 0 ? RenderPass.CUT_OUT : RenderPass.OPAQUE;
  }

  void hash(HashSink sink) {
    sink.putLong(mesh.digest())
        .putInt(firstIndex)
        .putInt(indexCount)
        .putLong(texture == null ? 0 : texture.standard().digest())
        .putInt(material.mode())
        .putInt(material.colour())
        .putFloat(material.opacity())
        .putFloat(material.luminosity())
        .putFloat(material.diffuse())
        .putInt(material.alphaTest())
        .putBoolean(wraps)
        .putFloat(area.u())
        .putFloat(area.v())
        .putFloat(area.scaleU())
        .putFloat(area.scaleV());
    if (detail != null) {
      sink.putLong(detail.texture().standard().digest()).putFloat(detail.tiling());
    }
  }
}
