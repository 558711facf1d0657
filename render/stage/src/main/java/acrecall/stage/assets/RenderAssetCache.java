package acrecall.stage.assets;

import acrecall.codec.Hex;
import acrecall.codec.MalformedException;
import acrecall.content.Content;
import acrecall.content.ContentReader;
import acrecall.content.appearance.ModelAppearance;
import acrecall.content.arrays.Ints;
import acrecall.content.math.Vectors;
import acrecall.content.records.common.Sphere;
import acrecall.content.records.look.ObjDesc;
import acrecall.content.records.look.RenderSurface;
import acrecall.content.records.look.Surface;
import acrecall.content.records.model.GfxObjDegradeInfo;
import acrecall.content.records.world.Region;
import acrecall.content.records.world.TerrainDesc;
import acrecall.content.shape.CellGeometry;
import acrecall.content.shape.Model;
import acrecall.content.shape.Triangles;
import acrecall.content.texture.Image;
import acrecall.content.texture.Material;
import acrecall.content.texture.PixelDecoder;
import acrecall.content.texture.TextureLookup;
import acrecall.stage.draw.Colours;
import acrecall.stage.draw.DetailTexture;
import acrecall.stage.draw.RenderMesh;
import acrecall.stage.draw.SubMesh;
import acrecall.stage.draw.SurfacedMesh;
import acrecall.stage.draw.Texture;
import acrecall.stage.draw.UvTransform;
import com.dynatrace.hash4j.hashing.HashStream64;
import com.dynatrace.hash4j.hashing.Hashing;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Builds and caches meshes, LOD sets and textured models. Equal appearances share one texture, and
 * a missing asset becomes a placeholder.
 */
public final class RenderAssetCache {
  public static final long USUAL_BUDGET_BYTES = 384 << 20;

  private static final ModelAppearance.Part DEFAULT_APPEARANCE =
      new ModelAppearance.Part(0, List.of(), null);

  private final Content content;
  private final WeightedCache<TextureKey, Texture> textures;
  private final WeightedCache<ModelAppearance.Part, LodMesh> lodMeshes;
  private final WeightedCache<ModelKey, RenderModel> models;
  private final Set<String> faults = new TreeSet<>();

  private record TextureKey(int texture, boolean cutOut, int alphaTest, @Nullable Ints palette) {}

  private record ModelKey(int model, ObjDesc look, boolean isBuilding) {}

  /**
   * A LOD mesh's weight includes the textures that it references, and a model's includes its LOD
   * meshes, so the three caches together stay within the budget.
   */
  public RenderAssetCache(Content content, long budgetBytes) {
    this.content = content;
    textures = new WeightedCache<>(budgetBytes / 2, Texture::heapBytes);
    lodMeshes = new WeightedCache<>(budgetBytes / 4, LodMesh::bytes);
    models =
        new WeightedCache<>(
            budgetBytes / 4,
            renderModel -> 256 + renderModel.parts().stream().mapToLong(LodMesh::bytes).sum());
  }

  public Content content() {
    return content;
  }

  /** The model of a setup or a bare mesh, in its default appearance. */
  public RenderModel renderModel(int model) {
    return renderModel(model, ObjDesc.NONE);
  }

  public RenderModel renderModel(int model, ObjDesc look) {
    return models.get(new ModelKey(model, look, false), this::buildModel);
  }

  /** A building's shell. */
  public RenderModel building(int model) {
    return models.get(new ModelKey(model, ObjDesc.NONE, true), this::buildModel);
  }

  private RenderModel buildModel(ModelKey key) {
    Model model = content.model(key.model);
    return RenderModel.of(
        model,
        model == null
            ? List.of(MissingAssets.LOD_MESH)
            : ModelAppearance.of(content, model, key.look).parts().stream()
                .map(part -> lodMeshes.get(part, this::buildLodMesh))
                .map(
                    part ->
                        key.isBuilding
                            ? part.map(shape -> walls(shape, TerrainDesc.BUILDING_DETAIL))
                            : part)
                .toList());
  }

  public LodMesh lodMesh(int gfxObj) {
    return lodMeshes.get(new ModelAppearance.Part(gfxObj, List.of(), null), this::buildLodMesh);
  }

  private LodMesh buildLodMesh(ModelAppearance.Part part) {
    var own = content.mesh(part.gfxObj());
    if (own == null) {
      return part.gfxObj() == 0
          ? new LodMesh(null, new SurfacedMesh[1], Sphere.NONE)
          : MissingAssets.LOD_MESH;
    }
    GfxObjDegradeInfo detail = content.record(own.degrade(), GfxObjDegradeInfo.class);
    detail = detail == null || detail.levels().isEmpty() ? null : detail;
    List<Integer> levels =
        detail == null
            ? List.of(part.gfxObj())
            : detail.levels().stream().map(GfxObjDegradeInfo.Level::gfxObj).toList();
    @Nullable SurfacedMesh[] shapes = new SurfacedMesh[levels.size()];
    float radius = own.bounds().radius();
    for (int level = 0; level < shapes.length; level++) {
      var mesh = content.mesh(levels.get(level));
      if (mesh != null) {
        shapes[level] = shape(mesh.triangles(), mesh.surfaces(), mesh.sortCentre(), part);
        radius =
            Math.max(
                radius,
                Vectors.distance(mesh.bounds().origin(), own.bounds().origin())
                    + mesh.bounds().radius());
      } else if (levels.get(level) != 0) {
        shapes[level] = MissingAssets.LOD_MESH.shape(0);
      }
    }

    return new LodMesh(detail, shapes, new Sphere(own.bounds().origin(), radius));
  }

  /** A cell's geometry, with that cell's surfaces. */
  public SurfacedMesh room(CellGeometry room, Ints surfaces) {
    return walls(
        shape(room.triangles(), surfaces, room.bounds().origin(), DEFAULT_APPEARANCE),
        TerrainDesc.ROOM_DETAIL);
  }

  /**
   * Of a room or a building's shell retail draws only the textured surfaces, under a detail
   * texture.
   */
  private SurfacedMesh walls(SurfacedMesh shape, int detailRow) {
    DetailTexture detail = detailTexture(detailRow);
    return new SurfacedMesh(
        shape.subMeshes().stream()
            .filter(subMesh -> subMesh.texture() != null)
            .map(subMesh -> subMesh.withDetail(detail))
            .toList(),
        shape.sortCentre());
  }

  /** Null where the region has none, or its picture is missing. */
  private @Nullable DetailTexture detailTexture(int row) {
    Region region = content.record(Region.ID, Region.class);
    List<TerrainDesc.Texture> rows = region == null ? List.of() : region.ground().textures();
    if (row >= rows.size()
        || rows.get(row).detailTexture() == 0
        || rows.get(row).detailTiling() <= 0) {
      return null;
    }
    Texture texture =
        texture(
            new Material(
                Surface.Mode.IMAGE, rows.get(row).detailTexture(), 0, Colours.WHITE, 1, 0, 1, 0),
            DEFAULT_APPEARANCE);
    return MissingAssets.TEXTURE.equals(texture)
        ? null
        : new DetailTexture(texture, (float) rows.get(row).detailTiling());
  }

  private SurfacedMesh shape(
      Triangles triangles, Ints surfaces, Vector3fc sortCentre, ModelAppearance.Part look) {
    RenderMesh mesh = RenderMesh.of(triangles);
    List<SubMesh> subMeshes = new ArrayList<>();
    for (Triangles.Batch batch : triangles.batches()) {
      Material material = content.material(batch.surfaceIn(surfaces));
      Texture texture =
          material == null
              ? MissingAssets.TEXTURE
              : material.texture() == 0 ? null : texture(material, look);
      Material drawn =
          material == null || MissingAssets.TEXTURE.equals(texture)
              ? MissingAssets.MATERIAL
              : material;
      if (drawn.opacity() > 0) {
        subMeshes.add(
            new SubMesh(
                mesh,
                batch.firstIndex(),
                batch.indexCount(),
                texture,
                drawn,
                batch.wraps(),
                UvTransform.BLANK,
                null));
      }
    }
    return new SurfacedMesh(subMeshes, sortCentre);
  }

  private Texture texture(Material material, ModelAppearance.Part look) {
    int id = look.texture(material);
    return textures.get(
        new TextureKey(
            id,
            material.cutsOut(),
            material.alphaTest(),
            material.palette() == 0 ? null : look.palette()),
        _ -> {
          Texture dyed =
              look.palette() == null || material.palette() == 0
                  ? null
                  : dyedOnDemand(material, look, look.palette());
          if (dyed != null) {
            return dyed;
          }
          Image picture = picture(id, () -> look.image(content, material, true));
          if (picture == null) {
            return MissingAssets.TEXTURE;
          }
          Image standard =
              hasHighResolution(id)
                  ? picture(id, () -> look.image(content.withoutHighResolution(), material, true))
                  : null;
          return new Texture(
              List.of(picture),
              Texture.MOST_SIDE,
              material.alphaTest(),
              standard == null
                  ? null
                  : new Texture(List.of(standard), Texture.MOST_SIDE, material.alphaTest(), null));
        });
  }

  /** Null unless the high-resolution file has a sound indexed picture for it. */
  private @Nullable Texture dyedOnDemand(
      Material material, ModelAppearance.Part look, Ints palette) {
    int id = look.texture(material);
    RenderSurface sharp = hasHighResolution(id) ? TextureLookup.picture(content, id, true) : null;
    Image standard =
        sharp == null || !PixelDecoder.isSoundIndexed(sharp)
            ? null
            : picture(id, () -> look.image(content.withoutHighResolution(), material, true));
    if (sharp == null || standard == null) {
      return null;
    }
    HashStream64 digest =
        Hashing.xxh3_64()
            .hashStream()
            .putInt(sharp.width())
            .putInt(sharp.height())
            .putInt(sharp.format())
            .putBoolean(material.cutsOut())
            .putByteArray(sharp.pixels().toArray());
    palette.stream().forEachOrdered(digest::putInt);
    return Texture.onDemand(
        new Texture.Source(
            sharp.width(),
            sharp.height(),
            digest.getAsLong(),
            () -> Objects.requireNonNull(look.image(content, material, true))),
        material.alphaTest(),
        new Texture(List.of(standard), Texture.MOST_SIDE, material.alphaTest(), null));
  }

  private boolean hasHighResolution(int texture) {
    return content.hasHighResolution()
        && !Objects.equals(
            TextureLookup.picture(content, texture, true),
            TextureLookup.picture(content.withoutHighResolution(), texture, true));
  }

  /** Decodes an image. Returns null and records a fault if it is missing or damaged. */
  public @Nullable Image picture(int id, Supplier<@Nullable Image> decode) {
    try {
      Image picture = decode.get();
      if (picture != null && picture.pixels().length() > 0) {
        return picture;
      }
      report("The picture for " + Hex.of(id) + " is not in the data files.");
    } catch (MalformedException e) {
      report("The picture for " + Hex.of(id) + " is damaged: " + e.getMessage() + ".");
    }
    return null;
  }

  private synchronized void report(String fault) {
    if (faults.size() < ContentReader.MAX_FAULTS) {
      faults.add(fault);
    }
  }

  /** A message for each asset that failed to load, including the content's own faults. */
  public synchronized List<String> faults() {
    return Stream.concat(content.faults().stream(), faults.stream()).toList();
  }

  public long textureBytes() {
    return textures.bytes();
  }

  /** Includes the textures that the models reference. */
  public long modelBytes() {
    return lodMeshes.bytes() + models.bytes();
  }

  /** Converts a server's appearance description to the data files' format. */
  public static ObjDesc lookOf(acrecall.protocol.objects.Appearance told) {
    return ObjDesc.of(
        Objects.requireNonNullElse(told.palette(), 0),
        told.recolours().stream()
            .map(run -> new ObjDesc.SubPalette(run.palette(), run.offset(), run.length()))
            .toList(),
        told.textures().stream()
            .map(swap -> new ObjDesc.TextureChange(swap.part(), swap.from(), swap.to()))
            .toList(),
        told.parts().stream()
            .map(swap -> new ObjDesc.PartChange(swap.part(), swap.mesh()))
            .toList());
  }
}
