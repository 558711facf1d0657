package acrecall.vulkan;

import acrecall.content.texture.Material;
import acrecall.stage.draw.ShaderDataBuffer;
import acrecall.stage.draw.SubMesh;
import acrecall.stage.draw.Texture;
import acrecall.stage.draw.UvTransform;
import acrecall.vulkan.ResidencyMap.Resident;
import org.jspecify.annotations.Nullable;

/**
 * All that drawing a submesh takes, for as long as its mesh and textures stay where they are on the
 * device. It holds none of the stage's objects.
 */
final class PreparedSubMesh {
  static final int SURFACE_WORDS = 16;
  static final int ANY_PAGE = -1;

  // As in prelude.glsl.
  private static final int TEXTURED = 1;
  private static final int WRAPS = 2;
  private static final int FOGGED = 4;
  private static final int BY_ALPHA = 8;
  private static final int INVERSE = 16;
  private static final int ADDED = 32;

  final int page;
  final int detailPage;
  final boolean isAlphaTested;

  /** The side of its texture where that is not the standard one's, and otherwise 0. */
  final int otherSide;

  private final int indexCount;
  private final int firstIndex;
  private final int firstVertex;
  private final int[] surface;
  private final Resident mesh;
  private final @Nullable Resident texture;
  private final @Nullable Resident detail;

  /** Uploads what the device lacks. The two textures are the ones to draw with. */
  PreparedSubMesh(
      SubMesh subMesh,
      @Nullable Texture drawn,
      @Nullable Texture drawnDetail,
      GeometryArena arena,
      TexturePages pages,
      boolean bindless) {
    texture = drawn == null ? null : pages.residentOf(drawn);
    detail = drawnDetail == null ? null : pages.residentOf(drawnDetail);
    mesh = arena.residentOf(subMesh.mesh());
    page = texture == null || bindless ? ANY_PAGE : texture.location >>> 16;
    detailPage = detail == null || bindless ? ANY_PAGE : detail.location >>> 16;
    otherSide = drawn == null || drawn.side() == drawn.standard().side() ? 0 : drawn.side();
    indexCount = subMesh.indexCount();
    firstIndex = mesh.location / 4 + subMesh.mesh().indicesAt() + subMesh.firstIndex();
    firstVertex = mesh.location / GeometryArena.UNIT_BYTES;
    UvTransform area = subMesh.area();
    Material material = subMesh.material();
    isAlphaTested = material.alphaTest() > 0;
    surface =
        new int[] {
          Float.floatToIntBits(area.u()),
          Float.floatToIntBits(area.v()),
          Float.floatToIntBits(area.scaleU()),
          Float.floatToIntBits(area.scaleV()),
          material.colour(),
          texture == null ? 0 : texture.location,
          flagsOf(subMesh),
          mesh.location / 4 + subMesh.mesh().wordsAt(),
          Float.floatToIntBits(material.opacity()),
          Float.floatToIntBits(material.luminosity()),
          Float.floatToIntBits(material.diffuse()),
          Float.floatToIntBits(drawn == null ? 0 : 0.5f / drawn.side()),
          detail == null ? 0 : detail.location,
          Float.floatToIntBits(subMesh.detail() == null ? 0 : subMesh.detail().tiling()),
          0,
          0
        };
  }

  /** Marks what it needs as used in a frame. Returns false if any of that has been evicted. */
  boolean use(long frame) {
    return mesh.use(frame)
        && (texture == null || texture.use(frame))
        && (detail == null || detail.use(frame));
  }

  void write(
      int instances, int firstInstance, ShaderDataBuffer commands, ShaderDataBuffer surfaces) {
    commands.add(indexCount, instances, firstIndex, firstVertex).add(firstInstance);
    surfaces.addAll(surface, 0, SURFACE_WORDS);
  }

  private static int flagsOf(SubMesh subMesh) {
    Material material = subMesh.material();
    int blending =
        switch (material.blending()) {
          case OPAQUE -> 0;
          case ALPHA -> BY_ALPHA;
          case INVERSE_ALPHA -> BY_ALPHA | INVERSE;
          case ADD -> ADDED;
          case ADD_BY_ALPHA -> ADDED | BY_ALPHA;
          case ADD_BY_INVERSE_ALPHA -> ADDED | BY_ALPHA | INVERSE;
        };
    return blending
        | (subMesh.texture() != null ? TEXTURED : 0)
        | (subMesh.wraps() ? WRAPS : 0)
        | (material.isFogged() ? FOGGED : 0)
        | (material.alphaTest() << 8);
  }
}
