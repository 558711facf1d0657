package acrecall.vulkan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import acrecall.codec.BadInputException;
import acrecall.content.arrays.Ints;
import acrecall.content.records.look.Surface;
import acrecall.content.texture.Image;
import acrecall.content.texture.Material;
import acrecall.stage.camera.FrameCamera;
import acrecall.stage.draw.Colours;
import acrecall.stage.draw.DetailTexture;
import acrecall.stage.draw.DrawLayer;
import acrecall.stage.draw.DrawList;
import acrecall.stage.draw.InstanceData;
import acrecall.stage.draw.RenderMesh;
import acrecall.stage.draw.RenderPass;
import acrecall.stage.draw.SubMesh;
import acrecall.stage.draw.SurfacedMesh;
import acrecall.stage.draw.Texture;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.vulkan.VK10;

/** Textured surfaces, through a renderer with small budgets. */
class SurfaceTest {
  private static final int RED = 0xFFFF0000;
  private static final int GREEN = 0xFF00FF00;
  private static final int BACKGROUND = 0x404040;
  private static OffscreenRenderer renderer;

  private final DrawList list = new DrawList();

  @BeforeAll
  static void open() {
    renderer =
        OffscreenRenderer.open(
            new RenderQuality(4 << 20, 2 << 20, false, false),
            RendererOption.VALIDATE,
            RendererOption.PREFER_SOFTWARE);
  }

  @AfterAll
  static void theValidationLayersReportedNothing() {
    renderer.close();
    assertThat(renderer.validationMessages()).isEmpty();
  }

  private DrawLayer begin() {
    list.begin(16, 16);
    list.clearTo(BACKGROUND);
    DrawLayer layer = list.addLayer();
    FrameCamera frameCamera = new FrameCamera();
    frameCamera.aim(0, 0);
    frameCamera.open(0.5, 16, 16);
    frameCamera.project(layer.projection);
    layer.light.ambient(Colours.WHITE, 1, 1);
    return layer;
  }

  /**
   * It fills the view from any distance. The words only make it a mesh of its own, and a large one.
   */
  private static SurfacedMesh wall(int mode, int colour, int alphaTest, int... words) {
    var mesh =
        new RenderMesh(
            new float[] {
              -9, 1, -3, 0, -1, 0, 0, 0, 9, 1, -3, 0, -1, 0, 1, 0, 0, 1, 9, 0, -1, 0, 0, 1
            },
            new int[] {0, 1, 2},
            words);
    return new SurfacedMesh(
        SubMesh.of(
            mesh,
            new Texture(new Image(1, 1, Ints.wrap(colour))),
            new Material(mode, 1, 0, Colours.WHITE, 1, 0, 1, alphaTest)));
  }

  private static InstanceData at(float metres) {
    InstanceData instanceData = new InstanceData();
    instanceData.matrix.scale(metres);
    return instanceData;
  }

  private int middle() {
    return renderer.draw(list.finish()).picture().pixel(8, 8);
  }

  @ParameterizedTest
  @CsvSource({
    "0x2,0,0x800000",
    "0x102,0,0x4D3333",
    "0x202,0,0x730D0D",
    "0x10002,0,0xC04040",
    "0x10102,0,0x5A4040",
    "0x4,50,0x800000",
    "0x4,52,0x404040"
  })
  void eachBlendModeGivesItsOwnColour(int mode, int alphaTest, int expected) {
    begin().add(wall(mode, 0x33800000, alphaTest), at(2));

    int drawn = middle();
    assertThat(List.of(0, 8, 16))
        .as("%06X", drawn)
        .allMatch(shift -> Math.abs(((drawn >> shift) & 255) - ((expected >> shift) & 255)) <= 1);
  }

  @Test
  void fogHidesFarSurfacesButDoesNotTintAdditiveOnes() {
    DrawLayer layer = begin();
    layer.light.fog(0xFF0000FF, 1, 5);
    layer.add(wall(Surface.Mode.IMAGE, RED, 0), at(20));
    layer.add(wall(Surface.Mode.ADDITIVE, GREEN, 0), at(10));

    assertThat(middle()).isEqualTo(0x00FFFF);
  }

  @ParameterizedTest
  @CsvSource({"2,0x00FF00", "5,0xFF0000"})
  void aCellarShowsThroughItsDoorwayUnlessTheLandIsInFrontOfThat(
      float doorwayMetres, int expected) {
    DrawLayer layer = begin();
    layer.add(
        RenderPass.LAND, wall(0, RED, 0, 1 << 24, 0, 0, 0, 0, 0, 1 << 24, 0, 0, 0, 0, 0), at(4));
    layer.add(RenderPass.DOORWAY, wall(0, RED, 0), at(doorwayMetres));
    layer.add(wall(0, GREEN, 0), at(8));

    assertThat(middle()).isEqualTo(expected);
  }

  /** Field case F21, on the device. */
  @Test
  void memoryLevelsOffAsThousandsOfTexturesAreEvictedAndEachIsStillDrawnRight() {
    List<Renderer.Memory> held = new ArrayList<>();
    for (int frame = 0; frame < 200; frame++) {
      DrawLayer layer = begin();
      for (int look = 10 * frame; look < 10 * frame + 10; look++) {
        layer.add(wall(0, 0xFF000000 + look, 0, bulkOf(look)), at(2f + look % 10));
      }
      if (frame % 20 == 19) {
        assertThat(middle()).isEqualTo(10 * frame);
        held.add(renderer.memory());
      } else {
        renderer.drawAndForget(list.finish());
      }
    }
    begin().add(wall(0, 0xFF000000 + 10, 0, bulkOf(10)), at(2f));
    assertThat(middle()).as("one that was evicted long ago").isEqualTo(10);
    assertThat(held.subList(2, held.size())).containsOnly(held.get(2));
    assertThat(held.getLast().textures()).isLessThanOrEqualTo(2 << 20);
    assertThat(held.getLast().geometry()).isEqualTo(4 << 20);
  }

  private static int[] bulkOf(int look) {
    int[] bulk = new int[2000 + look % 7 * 500];
    bulk[0] = look;
    return bulk;
  }

  @Test
  void aLostDeviceIsNamed() {
    assertThatThrownBy(() -> VulkanResults.check(VK10.VK_ERROR_DEVICE_LOST, "draw"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("the device was lost");
  }

  private static SurfacedMesh changed(SurfacedMesh wall, Texture texture, Material material) {
    return new SurfacedMesh(SubMesh.of(wall.subMeshes().getFirst().mesh(), texture, material));
  }

  private static Texture plain(int side, int colour, Texture standard) {
    int[] pixels = new int[side];
    Arrays.fill(pixels, colour);
    return new Texture(List.of(new Image(side, 1, Ints.wrap(pixels))), side, 0, standard);
  }

  @Test
  void theDiffuseFactorScalesTheSunAndNotTheAmbientLight() {
    DrawLayer layer = begin();
    layer.light.ambient(GREEN, 1, 1);
    layer.light.sun(0, -1, 0, RED);
    InstanceData dimmed = at(2);
    dimmed.diffuse = 0.2f;
    layer.add(wall(Surface.Mode.IMAGE, Colours.WHITE, 0), dimmed);

    assertThat(middle()).isEqualTo(0x33FF00);
  }

  @ParameterizedTest
  @CsvSource({"0,0x330000", "0.8,0xCC0000"})
  void anInstancesLuminosityIsForSurfacesThatHaveNone(float own, int expected) {
    DrawLayer layer = begin();
    layer.light.clear();
    InstanceData glowing = at(2);
    glowing.luminosity = 0.2f;
    layer.add(changed(wall(0, RED, 0), null, new Material(0, 0, 0, RED, 1, own, 1, 0)), glowing);

    assertThat(middle()).isEqualTo(expected);
  }

  /**
   * The detail textures lie on three pages, and a renderer of its own keeps those out of the
   * budget's test.
   */
  @Test
  void aDetailTextureMultipliesByItsColourPlusItsTransparency() {
    SubMesh wall = wall(Surface.Mode.IMAGE, 0xFF646464, 0).subMeshes().getFirst();
    List<Integer> drawn = new ArrayList<>();

    try (OffscreenRenderer paged =
        OffscreenRenderer.open(RendererOption.PREFER_SOFTWARE, RendererOption.PAGED)) {
      for (Texture detail :
          List.of(
              plain(64, 0xFF3366FF, null),
              plain(128, 0x33333333, null),
              plain(256, 0x00333333, null))) {
        DrawLayer layer = begin();
        layer.add(
            new SurfacedMesh(wall.withDetail(new DetailTexture(plain(128, RED, null), 4))), at(3));
        layer.add(new SurfacedMesh(wall.withDetail(new DetailTexture(detail, 4))), at(2));
        drawn.add(paged.draw(list.finish()).picture().pixel(8, 8));
      }
    }

    assertThat(drawn).containsExactly(0x142864, 0x646464, 0x787878);
  }

  /** The walls have one sort centre, so the one that is added last is drawn last. */
  @ParameterizedTest
  @CsvSource({"100,0xFF0000", "0,0x00FF00"})
  void aBlendedSurfaceHidesWhatIsDrawnLaterBehindItOnlyIfItIsCutOut(int alphaTest, int expected) {
    DrawLayer layer = begin();
    layer.add(wall(Surface.Mode.ALPHA, RED, alphaTest), at(2));
    layer.add(wall(Surface.Mode.ALPHA, GREEN, 0), at(4));

    assertThat(middle()).isEqualTo(expected);
  }

  @Test
  void aBlendedCutOutStillBlends() {
    begin().add(wall(Surface.Mode.ALPHA, 0x80C04040, 100), at(2));

    assertThat(middle()).isEqualTo(0x804040);
  }

  @Test
  void texturesThatTheHighResolutionFileEnlargesShareOneDraw() {
    DrawLayer layer = begin();
    for (int i = 0; i < 10; i++) {
      Texture standard = plain(64, RED + i, null);
      layer.add(
          changed(
              wall(0, RED, 0),
              i % 2 == 0 ? plain(128, GREEN + i, standard) : standard,
              SubMesh.PLAIN),
          at(2f + i));
    }

    try (OffscreenRenderer paged =
        OffscreenRenderer.open(RendererOption.PREFER_SOFTWARE, RendererOption.PAGED)) {
      assertThat(paged.draw(list.finish()).picture().pixel(8, 8)).isEqualTo(0x00FF00);
      assertThat(paged.drawCalls()).isEqualTo(2);
    }
  }

  @Test
  void aRendererForVerdictsLeavesOutHighResolutionPictures() {
    begin()
        .add(
            changed(wall(0, RED, 0), plain(64, GREEN, plain(64, RED, null)), SubMesh.PLAIN), at(2));

    assertThat(middle()).isEqualTo(0x00FF00);
    try (OffscreenRenderer standard =
        OffscreenRenderer.open(RendererOption.PREFER_SOFTWARE, RendererOption.STANDARD_TEXTURES)) {
      assertThat(standard.draw(list).picture().pixel(8, 8)).isEqualTo(0xFF0000);
    }
  }
}
