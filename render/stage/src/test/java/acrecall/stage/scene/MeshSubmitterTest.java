package acrecall.stage.scene;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.content.Content;
import acrecall.content.records.model.GfxObjDegradeInfo;
import acrecall.sample.props.StaticProp;
import acrecall.stage.SampleContent;
import acrecall.stage.assets.RenderAssetCache;
import acrecall.stage.camera.FrameCamera;
import acrecall.stage.draw.DrawLayer;
import acrecall.stage.draw.DrawList;
import java.util.List;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeshSubmitterTest {
  private final MeshSubmitter submitter = new MeshSubmitter(new FrameCamera());
  private final Matrix4x3f matrix = submitter.instanceData.matrix;
  private final SampleContent island = new SampleContent();
  private final Content content = island.content();
  private final RenderAssetCache assets = new RenderAssetCache(content, 1 << 24);

  /** Submits a mesh with the distances of the last level of retail's record 0x11000000. */
  private boolean isDrawn(int mode, float metres) {
    int mesh = content.model(StaticProp.ROCK.id()).setup().parts().getFirst();
    int levels = content.mesh(mesh).degrade();
    island.with(
        levels,
        new GfxObjDegradeInfo(
            levels,
            List.of(
                new GfxObjDegradeInfo.Level(mesh, mode, 50, 100, 200),
                new GfxObjDegradeInfo.Level(
                    0, 1, Float.MAX_VALUE, Float.MAX_VALUE, Float.MAX_VALUE))));
    DrawList list = new DrawList();
    list.begin(1, 1);
    DrawLayer layer = list.addLayer();
    submitter.submit(layer, assets.lodMesh(mesh), metres);
    list.finish();
    return layer.runs() > 0;
  }

  @ParameterizedTest
  @CsvSource({
    "1,1,249,true",
    "1,1,251,false",
    "1,2,499,true",
    "1,2,501,false",
    "2,1,251,false",
    "1,0.5,126,false",
    "1,0,249,true"
  })
  void aMeshIsDrawnToItsMaximumDistanceTimesItsVerticalScale(
      float width, float height, float metres, boolean drawn) {
    matrix.scaling(width, width, height);

    assertThat(isDrawn(1, metres)).isEqualTo(drawn);
  }

  @ParameterizedTest
  @CsvSource({"2,1,3,4,12", "3,2,0,4,12", "4,0,3,0,12", "5,1,3,4,0"})
  void eachBillboardModePointsItsOwnAxisAwayFromTheEye(
      int mode, int axis, float x, float y, float z) {
    matrix.translation(3, 4, 12);

    isDrawn(mode, 13);

    assertThat(matrix.getColumn(axis, new Vector3f()).distance(new Vector3f(x, y, z).normalize()))
        .isLessThan(1e-5f);
    assertThat(matrix.determinant()).isBetween(0.999f, 1.001f);
  }

  @Test
  void anUnknownModeIsDrawnUnturned() {
    matrix.translation(3, 4, 12);

    assertThat(isDrawn(9, 13)).isTrue();
    assertThat(matrix.m00()).isOne();
  }
}
