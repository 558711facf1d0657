package acrecall.content.appearance;

import acrecall.content.Content;
import acrecall.content.arrays.Ints;
import acrecall.content.records.RecordSource;
import acrecall.content.records.look.ClothingTable;
import acrecall.content.records.look.ObjDesc;
import acrecall.content.records.look.Palette;
import acrecall.content.records.look.RenderSurface;
import acrecall.content.shape.Mesh;
import acrecall.content.shape.Model;
import acrecall.content.texture.Image;
import acrecall.content.texture.Material;
import acrecall.content.texture.PixelDecoder;
import acrecall.content.texture.TextureLookup;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A model's parts with one object's mesh, texture and palette changes applied. Equal appearances
 * compare equal, and can share textures.
 */
public record ModelAppearance(List<Part> parts) {
  private static final int COLOURS_PER_STEP = 8;
  private static final int WHOLE_PALETTE_STEPS = 256;

  /**
   * One part.
   *
   * @param swaps the texture that it shows in place of each of its mesh's own
   * @param palette the palette for its indexed pictures; null for their own colours
   */
  public record Part(int gfxObj, List<ClothingTable.TextureSwap> swaps, @Nullable Ints palette) {
    public int texture(Material material) {
      return swaps.stream()
          .filter(swap -> swap.oldTexture() == material.texture())
          .mapToInt(ClothingTable.TextureSwap::newTexture)
          .findFirst()
          .orElse(material.texture());
    }

    /**
     * The pixels of one of its surfaces; null for a plain colour or an absent picture. Throws
     * {@link MalformedException} where the picture cannot be decoded.
     */
    public @Nullable Image image(RecordSource content, Material material, boolean sharp) {
      RenderSurface picture = TextureLookup.picture(content, texture(material), sharp);
      if (picture == null) {
        return null;
      }
      return palette == null
          ? TextureLookup.image(content, picture, material.cutsOut())
          : PixelDecoder.decode(picture, palette, material.cutsOut());
    }
  }

  /** Of two changes to the same thing, the later wins. */
  public static ModelAppearance of(Content content, Model model, ObjDesc look) {
    Integer base = look.palette();
    Ints palette = base == null ? null : palette(content, base, look.subPalettes());
    List<Part> parts = new ArrayList<>();
    for (int part = 0; part < model.partCount(); part++) {
      int gfxObj = model.setup().parts().get(part);
      for (ObjDesc.PartChange change : look.partChanges()) {
        gfxObj =
            change.part() == part && canSwapTo(content, change.gfxObj()) ? change.gfxObj() : gfxObj;
      }
      // A part that has another base palette, as a costume's are, keeps its own colours.
      boolean recoloured = base != null && base == paletteOf(content, gfxObj);
      parts.add(new Part(gfxObj, swaps(look, part), recoloured ? palette : null));
    }
    return new ModelAppearance(List.copyOf(parts));
  }

  /** Retail refuses a swap to a mesh that it cannot load, and keeps the old part. */
  public static boolean canSwapTo(Content content, int gfxObj) {
    return content.mesh(gfxObj) != null;
  }

  private static List<ClothingTable.TextureSwap> swaps(ObjDesc look, int part) {
    Map<Integer, ClothingTable.TextureSwap> latest = new TreeMap<>();
    for (ObjDesc.TextureChange change : look.textureChanges()) {
      if (change.part() == part) {
        latest.put(
            change.oldTexture(),
            new ClothingTable.TextureSwap(change.oldTexture(), change.newTexture()));
      }
    }
    return List.copyOf(latest.values());
  }

  /**
   * A run comes from the same indices of its palette. The game refuses one that runs past the end.
   */
  private static @Nullable Ints palette(
      Content content, int baseId, List<ObjDesc.SubPalette> runs) {
    Palette base = content.record(baseId, Palette.class);
    if (base == null) {
      return null;
    }
    List<Integer> colours = new ArrayList<>(base.colours());
    for (ObjDesc.SubPalette run : runs) {
      Palette source = content.record(run.palette(), Palette.class);
      int from = run.offset() * COLOURS_PER_STEP;
      int to = from + (run.length() == 0 ? WHOLE_PALETTE_STEPS : run.length()) * COLOURS_PER_STEP;
      if (source != null && to <= colours.size() && to <= source.colours().size()) {
        Collections.copy(colours.subList(from, to), source.colours().subList(from, to));
      }
    }
    return Ints.copyOf(colours);
  }

  /** That of the first surface that has one, in the mesh's nearest level of detail. */
  private static int paletteOf(Content content, int gfxObj) {
    Mesh mesh = content.mesh(LodDistances.nearest(content, gfxObj));
    for (int i = 0; mesh != null && i < mesh.surfaces().length(); i++) {
      Material material = content.material(mesh.surfaces().get(i));
      if (material != null && material.palette() != 0) {
        return material.palette();
      }
    }
    return 0;
  }
}
