package acrecall.assets.export;

import acrecall.codec.Hex;
import acrecall.codec.MalformedException;
import acrecall.content.Content;
import acrecall.content.appearance.LodDistances;
import acrecall.content.arrays.Floats;
import acrecall.content.arrays.Ints;
import acrecall.content.math.Vectors;
import acrecall.content.place.Cell;
import acrecall.content.place.Landblock;
import acrecall.content.place.StaticObjects;
import acrecall.content.records.common.DatRecord;
import acrecall.content.records.common.Frame;
import acrecall.content.records.look.RenderSurface;
import acrecall.content.records.world.EnvCell;
import acrecall.content.records.world.LandBlock;
import acrecall.content.records.world.LandBlockInfo;
import acrecall.content.records.world.Region;
import acrecall.content.records.world.TerrainDesc;
import acrecall.content.shape.CellGeometry;
import acrecall.content.shape.Mesh;
import acrecall.content.shape.Model;
import acrecall.content.shape.Triangles;
import acrecall.content.terrain.CellIds;
import acrecall.content.terrain.Terrain;
import acrecall.content.terrain.TerrainBlend;
import acrecall.content.texture.Image;
import acrecall.content.texture.Material;
import acrecall.content.texture.TextureLookup;
import de.javagl.jgltf.model.MaterialModel;
import de.javagl.jgltf.model.MeshModel;
import de.javagl.jgltf.model.impl.DefaultMeshModel;
import de.javagl.jgltf.model.impl.DefaultNodeModel;
import de.javagl.jgltf.model.v2.MaterialModelV2;
import de.javagl.jgltf.model.v2.MaterialModelV2.AlphaMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Converts a model, a cell or a landblock to a glTF scene, in its rest pose and at its highest LOD.
 */
public final class GltfScene {

  private final Content content;
  private final Consumer<String> warnings;

  private final Map<MeshKey, MeshModel> meshes = new HashMap<>();
  private final Map<MaterialKey, MaterialModel> materials = new HashMap<>();
  private final List<DefaultNodeModel> nodes = new ArrayList<>();

  private record MeshKey(int gfxObj, boolean isBuilding) {}

  private record MaterialKey(@Nullable Material material, boolean wraps) {}

  private GltfScene(Content content, Consumer<String> warnings) {
    this.content = content;
    this.warnings = warnings;
  }

  /** Throws {@link MalformedException} where there is nothing to see. */
  public static Gltf of(Content content, int id, DatRecord record, Consumer<String> warnings) {
    GltfScene gltfScene = new GltfScene(content, warnings);
    switch (record) {
      case EnvCell _ -> gltfScene.cell(id);
      case LandBlock _, LandBlockInfo _ -> gltfScene.landblock(id);
      default -> gltfScene.model(id, Frame.IDENTITY, 1, false);
    }
    if (gltfScene.nodes.isEmpty()) {
      throw new MalformedException(
          "it has nothing to draw"
              + content.faults().stream()
                  .limit(1)
                  .map(fault -> " (" + fault + ")")
                  .collect(Collectors.joining()));
    }
    return new Gltf(Hex.of(id), gltfScene.nodes);
  }

  /** Throws {@link MalformedException} where it cannot be had. */
  public static Image texture(Content content, int texture, boolean cutOut) {
    RenderSurface picture = TextureLookup.picture(content, texture, true);
    if (picture == null) {
      throw new MalformedException(
          "texture " + Hex.of(texture) + " has no picture that can be read");
    }
    return TextureLookup.image(content, picture, cutOut);
  }

  private void landblock(int id) {
    Landblock block = content.landblock(id);
    Region region = content.record(Region.ID, Region.class);
    if (block == null || region == null) {
      return;
    }
    ground(block.terrain(), region.ground());
    statics(block.objects());
    statics(block.scenery());
    block.buildings().forEach(building -> model(building.model(), building.frame(), 1, true));
    IntStream.range(0, block.cellCount())
        .forEach(number -> cell(CellIds.sibling(id, CellIds.FIRST_INDOORS + number)));
  }

  /** glTF cannot blend layers, so each square has only its base texture. */
  private void ground(Terrain terrain, TerrainDesc ground) {
    var squares = new DefaultMeshModel();
    for (int square = 0; square < Terrain.TRIANGLES / 2; square++) {
      TerrainBlend blend =
          TerrainBlend.of(
              ground, terrain, square / CellIds.CELLS_PER_SIDE, square % CellIds.CELLS_PER_SIDE);
      float perMetre = (blend == null ? 1 : blend.base().tiling()) / CellIds.CELL_METRES;
      Floats.Builder vertices = new Floats.Builder();
      for (int corner = 0; corner < 6; corner++) {
        int index = terrain.triangles().get(square * 6 + corner);
        Vector3fc point = terrain.vertex(index);
        vertices
            .add(point)
            .add(terrain.normals().vec3(index * 3))
            .add(point.x() * perMetre)
            .add(-point.y() * perMetre);
      }
      Material paint =
          blend == null ? null : new Material(0, blend.base().texture(), 0, 0xFFFFFFFF, 1, 0, 1, 0);
      squares.addMeshPrimitiveModel(
          Gltf.primitive(vertices.build(), IntStream.range(0, 6), material(paint, true)));
    }
    nodes.add(node("ground", Frame.IDENTITY, Vectors.ONE, squares));
  }

  private void cell(int id) {
    Cell cell = content.cell(id);
    if (cell != null) {
      CellGeometry room = content.room(cell.room());
      MeshModel mesh = room == null ? null : mesh(room.triangles(), cell.surfaces(), true);
      if (mesh != null) {
        nodes.add(node(Hex.of(id), cell.frame(), Vectors.ONE, mesh));
      }
      statics(cell.objects());
    }
  }

  private void statics(StaticObjects statics) {
    for (int i = 0; i < statics.count(); i++) {
      model(statics.models().get(i), statics.frame(i), statics.scale(i), false);
    }
  }

  private void model(int id, Frame frame, float scale, boolean isBuilding) {
    Model model = content.model(id);
    DefaultNodeModel whole = Gltf.node(Hex.of(id), frame, new Vector3f(scale));
    for (int part = 0; model != null && part < model.partCount(); part++) {
      int gfxObj = LodDistances.nearest(content, model.setup().parts().get(part));
      Mesh stored = content.mesh(gfxObj);
      MeshModel mesh =
          stored == null
              ? null
              : meshes.computeIfAbsent(
                  new MeshKey(gfxObj, isBuilding),
                  _ -> mesh(stored.triangles(), stored.surfaces(), isBuilding));
      if (mesh != null) {
        whole.addChild(node(Hex.of(gfxObj), model.restFrame(part), model.scale(part), mesh));
      }
    }
    if (!whole.getChildren().isEmpty()) {
      nodes.add(whole);
    }
  }

  private static DefaultNodeModel node(String name, Frame frame, Vector3fc scale, MeshModel mesh) {
    DefaultNodeModel node = Gltf.node(name, frame, scale);
    node.addMeshModel(mesh);
    return node;
  }

  /** Null if nothing of it is drawn. Of a room or a building's shell only textured surfaces are. */
  private @Nullable MeshModel mesh(Triangles triangles, Ints surfaces, boolean onlyTextured) {
    var mesh = new DefaultMeshModel();
    for (Triangles.Batch batch : triangles.batches()) {
      Material material = content.material(batch.surfaceIn(surfaces));
      if (!onlyTextured || material == null || material.texture() != 0) {
        mesh.addMeshPrimitiveModel(
            Gltf.primitive(
                triangles.vertices(),
                triangles.indices().stream().skip(batch.firstIndex()).limit(batch.indexCount()),
                material(material, batch.wraps())));
      }
    }
    return mesh.getMeshPrimitiveModels().isEmpty() ? null : mesh;
  }

  private MaterialModel material(@Nullable Material material, boolean wraps) {
    return materials.computeIfAbsent(
        new MaterialKey(material, wraps),
        _ -> material == null ? new MaterialModelV2() : describe(material, wraps));
  }

  private MaterialModel describe(Material material, boolean wraps) {
    int colour = material.colour();
    var surface = new MaterialModelV2();
    surface.setMetallicFactor(0);
    surface.setBaseColorFactor(
        new float[] {
          linear(colour >> 16),
          linear(colour >> 8),
          linear(colour),
          (colour >>> 24) / 255f * material.opacity()
        });
    if (material.texture() != 0) {
      try {
        surface.setBaseColorTexture(
            Gltf.texture(
                MediaEncoders.png(texture(content, material.texture(), material.cutsOut())),
                wraps));
      } catch (MalformedException e) {
        warnings.accept(
            "Texture " + Hex.of(material.texture()) + " is left out: " + e.getMessage() + ".");
      }
    }
    surface.setAlphaMode(
        material.alphaTest() > 0
            ? AlphaMode.MASK
            : material.blending() == Material.Blending.OPAQUE ? AlphaMode.OPAQUE : AlphaMode.BLEND);
    return surface;
  }

  private static float linear(int channel) {
    return (float) Math.pow((channel & 0xFF) / 255.0, 2.2);
  }
}
