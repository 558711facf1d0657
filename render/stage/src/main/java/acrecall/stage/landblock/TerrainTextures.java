package acrecall.stage.landblock;

import acrecall.content.Content;
import acrecall.content.records.RecordSource;
import acrecall.content.records.look.RenderSurface;
import acrecall.content.records.world.TerrainDesc;
import acrecall.content.terrain.CellIds;
import acrecall.content.terrain.Terrain;
import acrecall.content.terrain.TerrainBlend;
import acrecall.content.texture.Image;
import acrecall.content.texture.TextureLookup;
import acrecall.stage.assets.MissingAssets;
import acrecall.stage.assets.RenderAssetCache;
import acrecall.stage.draw.RenderMesh;
import acrecall.stage.draw.SubMesh;
import acrecall.stage.draw.SurfacedMesh;
import acrecall.stage.draw.Texture;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Packs the region's terrain textures and blend masks into one array texture, and builds the
 * terrain meshes that index it.
 */
final class TerrainTextures {
  /** The blend layers of a square: a base, three overlays of terrain and two of road. */
  private static final int BLEND_LAYERS = 6;

  /** A blend layer indexes the array texture with one byte. */
  private static final int MOST_LAYERS = 256;

  /** The highest resolution at which retail composes a square. */
  private static final int MOST_SIDE = 512;

  private final TerrainDesc ground;
  private final List<Integer> layers;
  private final Texture texture;

  TerrainTextures(RenderAssetCache assets, TerrainDesc ground) {
    this.ground = ground;
    layers =
        Stream.concat(
                ground.textures().stream().map(TerrainDesc.Texture::texture),
                Stream.of(ground.cornerMasks(), ground.sideMasks(), ground.roadMasks())
                    .flatMap(List::stream)
                    .map(TerrainDesc.Mask::texture))
            .distinct()
            .limit(MOST_LAYERS)
            .toList();
    Content content = assets.content();
    List<Image> pictures = pictures(assets, content);
    List<Image> standard =
        content.hasHighResolution() ? pictures(assets, content.withoutHighResolution()) : pictures;
    texture =
        new Texture(
            pictures,
            MOST_SIDE,
            0,
            standard.equals(pictures) ? null : new Texture(standard, MOST_SIDE));
  }

  private List<Image> pictures(RenderAssetCache assets, RecordSource records) {
    return layers.isEmpty()
        ? List.of(MissingAssets.PICTURE)
        : layers.stream().map(id -> picture(assets, records, id)).toList();
  }

  private static Image picture(RenderAssetCache assets, RecordSource records, int id) {
    Image picture =
        assets.picture(
            id,
            () -> {
              RenderSurface stored = TextureLookup.picture(records, id, true);
              return stored == null ? null : TextureLookup.image(records, stored, false);
            });
    return Objects.requireNonNullElse(picture, MissingAssets.PICTURE);
  }

  /**
   * Each square has its own four vertices, whose u is its index, and its blend layers in the mesh's
   * extra words.
   */
  SurfacedMesh shapeOf(Terrain terrain) {
    int squares = Terrain.TRIANGLES / 2;
    float[] vertices = new float[4 * squares * RenderMesh.FLOATS_PER_VERTEX];
    int[] indices = new int[6 * squares];
    int[] blendLayers = new int[BLEND_LAYERS * squares];
    for (int square = 0; square < squares; square++) {
      int x = square / CellIds.CELLS_PER_SIDE;
      int y = square % CellIds.CELLS_PER_SIDE;
      for (int i = 6 * square; i < 6 * square + 6; i++) {
        int shared = terrain.triangles().get(i);
        indices[i] =
            4 * square
                + 2 * (shared / Terrain.VERTICES_PER_SIDE - x)
                + shared % Terrain.VERTICES_PER_SIDE
                - y;
        var at = terrain.vertex(shared);
        var normal = terrain.normals().vec3(3 * shared);
        float[] vertex = {
          at.x(), at.y(), at.z(), normal.x(), normal.y(), normal.z(), (float) square, 0
        };
        System.arraycopy(vertex, 0, vertices, indices[i] * vertex.length, vertex.length);
      }
      TerrainBlend blend = TerrainBlend.of(ground, terrain, x, y);
      blendLayers[BLEND_LAYERS * square] = blend == null ? 1 << 24 : blendLayer(blend.base());
      for (int i = 0;
          blend != null && i < Math.min(BLEND_LAYERS - 1, blend.overlays().size());
          i++) {
        TerrainBlend.Overlay overlay = blend.overlays().get(i);
        blendLayers[BLEND_LAYERS * square + 1 + i] =
            blendLayer(overlay.texture())
                | (layerOf(overlay.mask()) << 8)
                | (overlay.quarterTurns() << 16);
      }
    }
    return new SurfacedMesh(
        SubMesh.of(new RenderMesh(vertices, indices, blendLayers), texture, SubMesh.PLAIN));
  }

  private int blendLayer(TerrainDesc.Texture paint) {
    return layerOf(paint.texture()) | (Math.clamp(paint.tiling(), 1, 255) << 24);
  }

  private int layerOf(int id) {
    return Math.max(0, layers.indexOf(id));
  }
}
