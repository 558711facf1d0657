package acrecall.sample.scale;

import static acrecall.sample.modelling.Noise.chance;

import acrecall.codec.Pairs;
import acrecall.content.appearance.AppearanceComposer;
import acrecall.content.records.Dats;
import acrecall.content.records.RecordSource;
import acrecall.content.records.RecordType;
import acrecall.content.records.common.DatRecord;
import acrecall.content.records.look.ClothingTable;
import acrecall.content.records.look.ObjDesc;
import acrecall.content.records.look.PalSet;
import acrecall.content.records.model.GfxObj;
import acrecall.content.records.model.GfxObjCodec;
import acrecall.content.records.model.VertexArray;
import acrecall.sample.creatures.HumanModels;
import acrecall.sample.ids.SampleIds;
import acrecall.sample.textures.PaletteTextures;
import java.util.Collections;
import java.util.List;
import java.util.SequencedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Clothing tables, their meshes, and the outfits made of them. A server reads the tables from here,
 * without the files.
 */
public final class PaddedClothing implements RecordSource {
  /** The parts that each of the four garments covers: all of a body but its head. */
  private static final List<List<Integer>> PARTS =
      List.of(
          List.of(9, 10, 11, 13, 14), List.of(0, 1, 5), List.of(2, 3, 4, 6, 7, 8), List.of(12, 15));

  private static final List<Integer> BODIES = List.of(SampleIds.MAN, SampleIds.WOMAN);
  private static final int MESHES_A_CUT = BODIES.size() * HumanModels.HEAD;
  private static final int DYES = 8;

  private final RetailScale scale;
  private final PaddedTextures textures;

  public PaddedClothing(RetailScale scale) {
    this.scale = scale;
    textures = new PaddedTextures(scale);
  }

  /** Four garments in dyes and shades of their own, which differ for every number. */
  public ObjDesc outfit(int body, int number) {
    AppearanceComposer outfit = new AppearanceComposer(this, body, SampleIds.BASE_PALETTE);
    int styles = scale.referenced(RecordType.CLOTHING_TABLE) / PARTS.size();
    for (int slot = 0; slot < PARTS.size(); slot++) {
      outfit.wear(
          RetailScale.id(
              RecordType.CLOTHING_TABLE,
              RetailScale.below(styles, number, slot) * PARTS.size() + slot),
          1 + RetailScale.below(DYES, number, 10 + slot),
          chance(number, slot, 7));
    }
    return outfit.look();
  }

  @Override
  public <T extends DatRecord> @Nullable T record(int id, Class<T> layout) {
    int index = RetailScale.indexOf(id);
    return layout.cast(
        layout == ClothingTable.class
            ? table(index)
            : layout == PalSet.class ? textures.paletteSet(index) : null);
  }

  /** How many meshes the garments have. They are the first padded ones. */
  int meshCount() {
    return cuts() * MESHES_A_CUT;
  }

  private int cuts() {
    return Math.max(1, scale.referenced(RecordType.GFX_OBJ) / 8 / MESHES_A_CUT);
  }

  private int surfaceOf(int mesh) {
    int part = mesh % HumanModels.HEAD;
    return textures.garment(
        IntStream.range(0, PARTS.size())
            .filter(slot -> PARTS.get(slot).contains(part))
            .findFirst()
            .orElseThrow(),
        mesh);
  }

  /** A bare part of a body, a little wider in each cut. */
  GfxObj mesh(int index, Dats sample) {
    GfxObj bare =
        sample.read(
            HumanModels.mesh(
                BODIES.get(index / HumanModels.HEAD % BODIES.size()),
                HumanModels.Layer.BARE,
                index % HumanModels.HEAD),
            GfxObj.class);
    float girth = 1.1f + 0.004f * Math.floorDiv(index, MESHES_A_CUT);
    return GfxObjCodec.builder(bare)
        .id(RetailScale.id(RecordType.GFX_OBJ, index))
        .surfaces(
            Collections.nCopies(
                bare.surfaces().size(), RetailScale.id(RecordType.SURFACE, surfaceOf(index))))
        .vertexArray(
            VertexArray.of(
                bare.vertexArray().vertices().stream()
                    .map(
                        vertex ->
                            new VertexArray.Vertex(
                                vertex.id(),
                                vertex.origin().mul(girth, girth, 1, new Vector3f()),
                                vertex.normal(),
                                vertex.uvs()))
                    .toList()))
        .build();
  }

  ClothingTable table(int index) {
    int slot = index % PARTS.size();
    SequencedMap<Integer, List<ClothingTable.Piece>> bodies = new TreeMap<>();
    for (int body = 0; body < BODIES.size(); body++) {
      int first = RetailScale.below(cuts(), index, 20) * MESHES_A_CUT + body * HumanModels.HEAD;
      bodies.put(
          BODIES.get(body),
          PARTS.get(slot).stream().map(part -> piece(index, part, first + part)).toList());
    }
    PaletteTextures.Run run = PaddedTextures.GARMENT_RUNS.get(slot);
    SequencedMap<Integer, ClothingTable.Dye> dyes = new TreeMap<>();
    for (int dye = 1; dye <= DYES; dye++) {
      var tint =
          new ClothingTable.Tint(
              List.of(new ClothingTable.Range(run.offset, run.length)),
              scale.pick(RecordType.PAL_SET, index, dye));
      dyes.put(dye, new ClothingTable.Dye(textures.icon(index * DYES + dye), List.of(tint)));
    }
    return new ClothingTable(
        RetailScale.id(RecordType.CLOTHING_TABLE, index), Pairs.of(8, bodies), Pairs.of(32, dyes));
  }

  private ClothingTable.Piece piece(int table, int part, int mesh) {
    int texture =
        textures.garment(table % PARTS.size(), RetailScale.below(1 << 16, table, 30) + part);
    return new ClothingTable.Piece(
        part,
        RetailScale.id(RecordType.GFX_OBJ, mesh),
        List.of(
            new ClothingTable.TextureSwap(
                RetailScale.id(RecordType.SURFACE_TEXTURE, surfaceOf(mesh)),
                RetailScale.id(RecordType.SURFACE_TEXTURE, texture))));
  }
}
