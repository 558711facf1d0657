package acrecall.stage.scene;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.content.arrays.Ints;
import acrecall.content.records.common.Frame;
import acrecall.content.records.model.Setup;
import acrecall.content.texture.Image;
import acrecall.sample.places.SampleLocations;
import acrecall.sim.core.Sim;
import acrecall.stage.SampleContent;
import acrecall.stage.Stage;
import acrecall.stage.camera.FrameCamera;
import acrecall.stage.draw.Colours;
import acrecall.stage.draw.InstanceData;
import acrecall.stage.draw.PointLights;
import acrecall.stage.draw.Texture;
import acrecall.stage.landblock.RenderCell;
import acrecall.testkit.LimitCheck;
import java.util.Collections;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** The limits on lights and textures in {@code docs/limits.md}. */
class DrawingLimitsTest {
  private static final int LIGHT_WORDS = 8;

  private static RenderCell cell() {
    int cell = SampleLocations.DUNGEON_ENTRANCE.cell();
    return new Stage(new Sim(1, new SampleContent().content()))
        .worldStage()
        .blockingLoader()
        .mostComplete(cell)
        .indoorCell(cell);
  }

  @TestFactory
  Stream<DynamicTest> limits() {
    RenderCell renderCell = cell();
    Setup.Light light = new Setup.Light(0, Frame.IDENTITY, Colours.WHITE, 1, 10, 0);
    return LimitCheck.tests(
        new LimitCheck(
            "lamps in a cell",
            60,
            count -> {
              renderCell.lights.clear();
              renderCell.lights.addAll(
                  Collections.nCopies(count, new RenderCell.StaticLight(renderCell.bounds, light)));
              return lit(renderCell, 0) == count;
            }),
        new LimitCheck(
            "lamps on an object",
            8,
            count -> {
              renderCell.lights.clear();
              renderCell.lights.addAll(
                  Collections.nCopies(count, new RenderCell.StaticLight(renderCell.bounds, light)));
              return onObject(renderCell, 0) == count;
            }),
        new LimitCheck(
            "lamps that move",
            7,
            count -> {
              renderCell.lights.clear();
              return lit(renderCell, count) == count;
            }),
        new LimitCheck(
                "a texture",
                2048,
                side -> new Texture(new Image(side, 1, Ints.wrap(new int[side]))).side() >= side)
            .allocating(64));
  }

  @Test
  void aLampLightsAnObjectOnlyIfItsFalloffReachesIt() {
    RenderCell renderCell = cell();
    renderCell.lights.clear();
    renderCell.lights.add(
        new RenderCell.StaticLight(
            renderCell.bounds, new Setup.Light(0, Frame.IDENTITY, -1, 100, 6, 0)));

    assertThat(onObject(renderCell, 6.9f)).isOne();
    assertThat(onObject(renderCell, 7.1f)).isZero();
  }

  /** The lights on an object of radius 1, at a distance from the cell's middle. */
  private static int onObject(RenderCell renderCell, float metres) {
    FrameCamera frameCamera = new FrameCamera();
    frameCamera.eye.cell = renderCell.id;
    PointLights pointLights = new PointLights();
    new LightAssigner(frameCamera)
        .lightObject(
            new InstanceData(),
            renderCell,
            renderCell.bounds.origin().add(metres, 0, 0, new Vector3f()),
            1,
            pointLights);
    return pointLights.words().size() / LIGHT_WORDS;
  }

  private static int lit(RenderCell renderCell, int moving) {
    FrameCamera frameCamera = new FrameCamera();
    frameCamera.eye.cell = renderCell.id;
    LightAssigner lightAssigner = new LightAssigner(frameCamera);
    IntStream.range(0, moving).forEach(_ -> lightAssigner.addFill(renderCell.id, renderCell.place));
    PointLights pointLights = new PointLights();
    lightAssigner.lightRoom(new InstanceData(), renderCell, pointLights);
    return pointLights.words().size() / LIGHT_WORDS;
  }
}
