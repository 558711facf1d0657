package acrecall.vulkan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import acrecall.codec.BadInputException;
import acrecall.stage.camera.Camera;
import acrecall.stage.camera.Projection;
import acrecall.stage.draw.Bitmap;
import acrecall.stage.draw.Colours;
import acrecall.stage.draw.Directions;
import acrecall.stage.draw.DrawList;
import acrecall.stage.draw.MeshBuilder;
import acrecall.stage.draw.Quad;
import acrecall.stage.draw.RenderPass;
import acrecall.stage.draw.Shading;
import acrecall.stage.draw.UvTransform;
import acrecall.stage.picture.Picture;
import acrecall.stage.picture.PictureComparison;
import acrecall.stage.picture.PictureSize;
import acrecall.stage.survey.MarkerKind;
import acrecall.stage.survey.SurveyData;
import acrecall.stage.survey.SurveyData.Marker;
import acrecall.stage.survey.SurveyGeometry;
import acrecall.stage.survey.SurveyInstance;
import acrecall.stage.survey.SurveyView;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.vulkan.VK13;

class OffscreenRendererTest {
  private static final SurveyView VIEW = new SurveyView();
  private static final Projection NORTHWARDS =
      new Projection(new Camera(new Vector3d(), Directions.NORTH), 64, 64);
  private static OffscreenRenderer renderer;

  @BeforeAll
  static void open() {
    renderer = OffscreenRenderer.open(RendererOption.VALIDATE, RendererOption.PREFER_SOFTWARE);
  }

  @AfterAll
  static void theValidationLayersReportedNothing() {
    renderer.close();
    assertThat(renderer.validationMessages()).isEmpty();
  }

  /** One nameless object of each kind but those left out. */
  private static DrawList oneOfEachKind(int width, int height, MarkerKind... without) {
    List<Marker> markers = new ArrayList<>();
    MarkerKind[] kinds = MarkerKind.values();
    for (int id = 0; id < kinds.length; id++) {
      if (!List.of(without).contains(kinds[id]))
        markers.add(
            new Marker(
                id, "", kinds[id], new Vector3d(48_000 + 3 * id, 48_000, 0), 1, 1, List.of()));
    }
    var camera = new Camera(new Vector3d(48_018, 47_970, 20), new Vector3d(0, 3, -2));
    return VIEW.draw(
            new SurveyData(null, markers, List.of(), "0:00", 0, "", false), width, height, camera)
        .toDrawList();
  }

  private static SurveyInstance sphere(RenderPass pass, Vector3dc at, int colour) {
    return new SurveyInstance(
        pass,
        new MeshBuilder().sphere(new Vector3d(), 1).build(),
        SurveyInstance.upright(at, 0, 1),
        Shading.FLAT,
        colour);
  }

  private static Picture draw(List<SurveyInstance> instances, Quad... overlay) {
    return renderer
        .draw(
            new SurveyGeometry(NORTHWARDS, 0xFF102030, Directions.UP, instances, List.of(overlay))
                .toDrawList())
        .picture();
  }

  @Test
  void anEmptyListIsItsBackground() {
    assertThat(draw(List.of()).pixels()).containsOnly(0x102030);
  }

  @Test
  void aBallIsDrawnWhereTheProjectionPutsIt() {
    var at = new Vector3d(3, 12, 2);
    var pixel = NORTHWARDS.pixelOf(at);

    Picture picture = draw(List.of(sphere(RenderPass.OPAQUE, at, 0xFFFF8000)));

    assertThat(pixel.x()).isGreaterThan(32);
    assertThat(pixel.y()).isLessThan(32);
    assertThat(picture.pixel((int) pixel.x(), (int) pixel.y())).isEqualTo(0xFF8000);
    assertThat(picture.pixel(32, 32)).isEqualTo(0x102030);
  }

  @Test
  void opaqueMeshesOccludeAndTranslucentOnesTintOnlyWhatIsBehindThem() {
    var near = sphere(RenderPass.OPAQUE, Directions.NORTH.mul(8, new Vector3d()), 0xFFFF0000);
    var far = sphere(RenderPass.OPAQUE, Directions.NORTH.mul(12, new Vector3d()), 0xFF00FF00);

    assertThat(
            draw(List.of(
                    near,
                    far,
                    sphere(
                        RenderPass.TRANSLUCENT,
                        Directions.NORTH.mul(20, new Vector3d()),
                        0x330000FF)))
                .pixel(32, 32))
        .isEqualTo(0xFF0000);
    assertThat(
            draw(List.of(
                    near,
                    far,
                    sphere(
                        RenderPass.TRANSLUCENT,
                        Directions.NORTH.mul(4, new Vector3d()),
                        0x330000FF)))
                .pixel(32, 32))
        .isEqualTo(0xCC0033);
  }

  @Test
  void theOverlayIsOneDraw() {
    var page = new Bitmap(Bitmap.Format.COLOUR, 1, 1, 2, new byte[] {0, 0, -1, -1, -1, 0, 0, -1});

    Picture picture =
        draw(
            List.of(),
            Quad.textured(0, 0, 8, 8, Colours.WHITE, new UvTransform(page, 0, 0, 0, 1, 1)),
            Quad.textured(8, 0, 8, 8, Colours.WHITE, new UvTransform(page, 1, 0, 0, 1, 1)));

    assertThat(List.of(picture.pixel(7, 7), picture.pixel(8, 7), picture.pixel(8, 8)))
        .containsExactly(0xFF0000, 0x0000FF, 0x102030);
    assertThat(renderer.drawCalls()).isEqualTo(1);
  }

  @Test
  void aFrameIsTheSameWhateverWasDrawnBefore() {
    long first = renderer.draw(oneOfEachKind(640, 360)).digest();
    assertThat(renderer.drawCalls()).isLessThan(10);
    renderer.draw(oneOfEachKind(1, 1));
    draw(List.of(sphere(RenderPass.OPAQUE, Directions.NORTH, Colours.WHITE)));

    assertThat(renderer.draw(oneOfEachKind(640, 360)).digest()).isEqualTo(first);
  }

  @Test
  void takingAnyOneObjectAwayFailsTheComparison() {
    Picture whole = renderer.draw(oneOfEachKind(320, 180)).picture();

    for (MarkerKind kind : MarkerKind.values()) {
      assertThat(
              new PictureComparison(whole, renderer.draw(oneOfEachKind(320, 180, kind)).picture())
                  .matches())
          .as("%s", kind)
          .isFalse();
    }
  }

  @Test
  void aSizePastTheLimitIsRefused() {
    assertThatThrownBy(() -> renderer.draw(oneOfEachKind(8193, 1)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("8193x1");
    assertThatThrownBy(() -> PictureSize.check(8192, 8192)).isInstanceOf(BadInputException.class);
  }

  @Test
  void theListingHasTheDeviceInUse() {
    assertThat(DeviceInfo.list()).contains(renderer.device());
  }

  @Test
  void theValidationLayersReportAMissingBarrier() {
    try (var careless =
        OffscreenRenderer.open(RendererOption.VALIDATE, RendererOption.PREFER_SOFTWARE)) {
      var buffer =
          new GpuBuffer(
              careless.gpu,
              careless.cleanup,
              64,
              VK13.VK_BUFFER_USAGE_TRANSFER_DST_BIT,
              GpuBuffer.Access.NONE);
      VK13.vkCmdFillBuffer(careless.framesInFlight.commands(), buffer.handle, 0, 64, 1);
      VK13.vkCmdFillBuffer(careless.framesInFlight.commands(), buffer.handle, 0, 64, 2);

      assertThat(careless.validationMessages())
          .anyMatch(message -> message.matches("(?s).*WRITE.AFTER.WRITE.*"));
    }
  }

  @Test
  void pipelinesAreCompiledAheadAndADamagedCacheIsReplaced(@TempDir Path folder)
      throws IOException {
    long expected = renderer.draw(oneOfEachKind(64, 36)).digest();
    for (int run = 0; run < 2; run++) {
      try (var fresh =
          OffscreenRenderer.open(RendererOption.VALIDATE, RendererOption.PREFER_SOFTWARE)) {
        fresh.compilePipelines(folder);

        assertThat(fresh.pipelines.compiled()).isEqualTo(PipelineKind.values().length);
        assertThat(fresh.draw(oneOfEachKind(64, 36)).digest()).isEqualTo(expected);
        assertThat(fresh.validationMessages()).isEmpty();
      }
      assertThat(folder.toFile().list()).hasSize(1);
      Path file = folder.toFile().listFiles()[0].toPath();
      assertThat(PipelineCache.read(file)).hasSizeGreaterThanOrEqualTo(32);
      Files.write(file, new byte[] {1}, StandardOpenOption.APPEND);
      assertThat(PipelineCache.read(file)).isEmpty();
    }
  }

  @Test
  void theArenaEvictsBeforeItOutgrowsWhatShadersMayRead() {
    try (var large =
        OffscreenRenderer.open(
            new RenderQuality(1 << 30, 16 << 20, false, false),
            RendererOption.VALIDATE,
            RendererOption.PREFER_SOFTWARE)) {
      assumeTrue(large.gpu.mostStorageBytes <= 128 << 20, "this device allows more than the least");
      for (int i = 0; i < 12; i++) {
        byte[] pixels = new byte[16 << 20];
        pixels[0] = (byte) i;
        var page = new Bitmap(Bitmap.Format.COLOUR, 2048, 2048, 1, pixels);
        large.draw(
            new SurveyGeometry(
                    NORTHWARDS,
                    0,
                    Directions.UP,
                    List.of(),
                    List.of(
                        Quad.textured(
                            0, 0, 8, 8, Colours.WHITE, new UvTransform(page, 0, 0, 0, 1, 1))))
                .toDrawList());
      }

      assertThat(large.memory().geometry()).isEqualTo(128 << 20);
      assertThat(large.validationMessages()).isEmpty();
    }
  }

  @Test
  void theValidationLayersReportALeak() {
    var careless = OffscreenRenderer.open(RendererOption.VALIDATE, RendererOption.PREFER_SOFTWARE);
    careless.gpu.newSemaphore(new DeletionQueue());
    careless.close();

    assertThat(careless.validationMessages())
        .anyMatch(message -> message.contains("has not been destroyed"));
  }
}
