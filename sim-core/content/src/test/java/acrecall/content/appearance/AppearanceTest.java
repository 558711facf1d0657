package acrecall.content.appearance;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.codec.Bytes;
import acrecall.codec.Pairs;
import acrecall.content.Content;
import acrecall.content.SmallWorld;
import acrecall.content.arrays.Ints;
import acrecall.content.records.look.ClothingTable;
import acrecall.content.records.look.ObjDesc;
import acrecall.content.records.look.PalSet;
import acrecall.content.records.look.Palette;
import acrecall.content.records.look.PixelFormat;
import acrecall.content.records.look.RenderSurface;
import acrecall.content.records.look.Surface;
import acrecall.content.records.look.SurfaceTexture;
import acrecall.content.records.model.GfxObjCodec;
import acrecall.content.records.model.GfxObjDegradeInfo;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AppearanceTest {
  private static final int SKIN = 0x04000001;
  private static final int RED = 0x04000002;
  private static final int BLUE = 0x04000003;
  private static final int BARE = 0x05000001;
  private static final int CLOTH = 0x05000002;
  private static final int SURFACE = 0x08000010;
  private static final int LIMB = 0x01000010;
  private static final int SLEEVE = 0x01000011;
  private static final int BODY = 0x02000001;
  private static final int SHIRT = 0x10000001;
  private static final int DYES = 0x0F000001;

  @TempDir Path folder;

  private final SmallWorld village = new SmallWorld();

  AppearanceTest() {
    for (int palette : List.of(SKIN, RED, BLUE)) {
      village.put(
          palette,
          new Palette(
              palette, IntStream.range(0, 2048).mapToObj(i -> colour(palette, i)).toList()));
    }
    texture(BARE, "07000800");
    texture(CLOTH, "0f001000");
    var piece =
        new ClothingTable.Piece(1, SLEEVE, List.of(new ClothingTable.TextureSwap(BARE, CLOTH)));
    var dye =
        new ClothingTable.Dye(
            0, List.of(new ClothingTable.Tint(List.of(new ClothingTable.Range(8, 8)), DYES)));
    village
        .put(SURFACE, new Surface(Surface.Mode.IMAGE, BARE, 0, null, 0, 0, 1))
        .put(LIMB, SmallWorld.mesh(LIMB, SURFACE, 0))
        .put(SLEEVE, SmallWorld.mesh(SLEEVE, SURFACE, 0))
        .put(BODY, SmallWorld.setup(BODY, LIMB, LIMB).build())
        .put(DYES, new PalSet(DYES, List.of(RED, BLUE)))
        .put(
            SHIRT,
            new ClothingTable(
                SHIRT,
                new Pairs<>(8, List.of(new Pairs.Pair<>(BODY, List.of(piece)))),
                new Pairs<>(8, List.of(new Pairs.Pair<>(5, dye)))));
  }

  private static int colour(int palette, int index) {
    return 0xFF000000 | (palette << 16) | index;
  }

  /** Its sharp level is absent, as without the high-resolution file. */
  private void texture(int id, String indices) {
    int picture = id + 0x01000000;
    village
        .put(id, new SurfaceTexture(id, 0, 2, List.of(0x06007777, picture)))
        .put(
            picture,
            new RenderSurface(picture, 0, 2, 1, PixelFormat.INDEX16, Bytes.ofHex(indices), SKIN));
  }

  private static Ints pixels(Content content, ObjDesc look, int part) {
    return ModelAppearance.of(content, content.model(BODY), look)
        .parts()
        .get(part)
        .image(content, content.material(SURFACE), true)
        .pixels();
  }

  @Test
  void aDyedShirtChangesItsPartItsTextureAndJustItsRunOfColours() {
    try (Content content = village.open(folder)) {
      AppearanceComposer composer = new AppearanceComposer(content, BODY, SKIN);
      assertThat(composer.wear(SHIRT, 5, 0.0)).isTrue();
      assertThat(composer.wear(SHIRT, 5, 1.0)).isTrue();

      assertThat(ModelAppearance.of(content, content.model(BODY), composer.look()).parts())
          .extracting(ModelAppearance.Part::gfxObj)
          .containsExactly(LIMB, SLEEVE);
      assertThat(pixels(content, composer.look(), 0))
          .isEqualTo(Ints.wrap(colour(SKIN, 7), colour(BLUE, 8)));
      assertThat(pixels(content, composer.look(), 1))
          .isEqualTo(Ints.wrap(colour(BLUE, 15), colour(SKIN, 16)));
      assertThat(pixels(content, ObjDesc.NONE, 1))
          .isEqualTo(Ints.wrap(colour(SKIN, 7), colour(SKIN, 8)));
    }
  }

  @Test
  void aGarmentWithoutTheCutOrTheDyeChangesNothing() {
    try (Content content = village.open(folder)) {
      AppearanceComposer composer = new AppearanceComposer(content, BODY, SKIN);

      assertThat(composer.wear(SHIRT, 6)).isFalse();
      assertThat(composer.look()).isEqualTo(ObjDesc.NONE);
      assertThat(new AppearanceComposer(content, SmallWorld.TREE, SKIN).wear(SHIRT, 5)).isFalse();
      assertThat(new AppearanceComposer(content, 0x02001AA3, SKIN).wear(SHIRT, 5)).isTrue();
    }
  }

  @Test
  void aRunOfNoLengthIsTheWholePaletteAndOnePastTheEndIsIgnored() {
    ObjDesc look =
        ObjDesc.of(
            SKIN,
            List.of(new ObjDesc.SubPalette(RED, 0, 0), new ObjDesc.SubPalette(BLUE, 1, 0)),
            List.of(),
            List.of());

    try (Content content = village.open(folder)) {
      assertThat(pixels(content, look, 0)).isEqualTo(Ints.wrap(colour(RED, 7), colour(RED, 8)));
    }
  }

  @Test
  void distancePicksTheLevelOfDetail() {
    int levels = 0x11000001;
    village
        .put(LIMB, GfxObjCodec.builder(SmallWorld.mesh(LIMB, SURFACE, 0)).degrade(levels).build())
        .put(
            levels,
            new GfxObjDegradeInfo(
                levels,
                List.of(
                    new GfxObjDegradeInfo.Level(SLEEVE, 1, 0, 10, 20),
                    new GfxObjDegradeInfo.Level(LIMB, 1, 0, 30, 40),
                    new GfxObjDegradeInfo.Level(0, 1, 0, 99, 99))));

    try (Content content = village.open(folder)) {
      GfxObjDegradeInfo info = content.record(levels, GfxObjDegradeInfo.class);
      assertThat(IntStream.range(0, 3).mapToObj(level -> LodDistances.reach(info, level)))
          .containsExactly(70f, 90f, Float.POSITIVE_INFINITY);
      assertThat(LodDistances.nearest(content, LIMB)).isEqualTo(SLEEVE);
    }
  }

  @Test
  void aSwapToAnAbsentMeshKeepsThePartAndTheOtherSwapsStillApply() {
    try (Content content = village.open(folder)) {
      ObjDesc look =
          ObjDesc.of(
              SKIN,
              List.of(),
              List.of(),
              List.of(
                  new ObjDesc.PartChange(0, 0x0100FFFF),
                  new ObjDesc.PartChange(1, SLEEVE),
                  new ObjDesc.PartChange(1, 0x0100FFFF)));

      assertThat(ModelAppearance.of(content, content.model(BODY), look).parts())
          .extracting(ModelAppearance.Part::gfxObj)
          .containsExactly(LIMB, SLEEVE);
      assertThat(content.faults()).singleElement().asString().contains("0x0100FFFF");
    }
  }
}
