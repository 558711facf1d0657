package acrecall.stage.scene;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.content.BakedKind;
import acrecall.content.Content;
import acrecall.content.container.DatKind;
import acrecall.content.pack.PackBaker;
import acrecall.content.records.Dats;
import acrecall.content.records.model.GfxObjDegradeInfo;
import acrecall.content.terrain.CellIds;
import acrecall.protocol.space.Position;
import acrecall.sample.SampleWorld;
import acrecall.sample.places.SampleLocations;
import acrecall.sample.props.StaticProp;
import acrecall.sim.core.Sim;
import acrecall.stage.FrameRequest;
import acrecall.stage.SampleContent;
import acrecall.stage.Stage;
import acrecall.stage.camera.Viewpoint;
import acrecall.stage.camera.WorldCoordinates;
import acrecall.stage.draw.DrawLayer;
import acrecall.stage.draw.DrawList;
import acrecall.stage.draw.InstanceData;
import acrecall.stage.draw.RenderPass;
import acrecall.stage.draw.Shading;
import acrecall.stage.draw.SubMesh;
import acrecall.stage.draw.SurfacedMesh;
import acrecall.stage.landblock.RenderBlock;
import acrecall.stage.landblock.RenderCell;
import acrecall.stage.landblock.ResidentBlocks;
import acrecall.stage.landblock.StaticModel;
import acrecall.testkit.SharedTestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneBuilderTest {
  private static final Stage STAGE = new Stage(new Sim(1, new SampleContent().content()));

  private static DrawList seenFrom(Position place, double turnDegrees, double pitchDegrees) {
    var ahead = (Viewpoint.Free) WorldCoordinates.viewFrom(place, 1.6, pitchDegrees);
    return STAGE.compose(
        new Viewpoint.Free(
            ahead.cell(), ahead.point(), ahead.headingDegrees() + turnDegrees, pitchDegrees),
        640,
        360);
  }

  private static RenderBlock blockOf(Position place) {
    return STAGE.worldStage().blockingLoader().mostComplete(place.cell());
  }

  private static List<RenderPass> passes(DrawLayer layer) {
    return IntStream.range(0, layer.runs()).mapToObj(layer::pass).distinct().toList();
  }

  private static long timesDrawn(DrawLayer layer, SurfacedMesh shape) {
    SubMesh wanted = shape.subMeshes().getFirst();
    return SampleContent.drawn(layer).stream()
        .filter(
            subMesh ->
                subMesh.mesh().digest() == wanted.mesh().digest()
                    && subMesh.firstIndex() == wanted.firstIndex())
        .count();
  }

  /** Field case F20. */
  private static Stage smallStage(acrecall.content.Content content) {
    return new Stage(new Sim(1, content), content, 16 << 20);
  }

  @Test
  void stairsThatReachIntoTheNextCellAreDrawnOnceWithTheirOwnCellOutOfSight() {
    Position place = SampleLocations.BESIDE_STAIRCASE;
    RenderCell home = blockOf(place).indoorCell(SampleLocations.STAIRCASE_FOOT.cell());
    StaticModel stairs =
        blockOf(place).indoorCell(place.cell()).statics.stream()
            .filter(each -> each.site.cell() == home.id)
            .max(Comparator.comparingDouble(each -> each.bounds.radius()))
            .orElseThrow();
    SurfacedMesh steps = stairs.renderModel.parts().getFirst().shape(0);
    DrawLayer doorwayBehind = seenFrom(place, 45, 0).layer(0);

    assertThat(timesDrawn(doorwayBehind, home.shape)).isZero();
    assertThat(timesDrawn(doorwayBehind, steps)).isOne();
    assertThat(timesDrawn(seenFrom(SampleLocations.STAIRCASE_FOOT, 0, 0).layer(0), steps)).isOne();
  }

  @Test
  void aDungeonShowsTheFewCellsThatItsPortalsLeadToAndNoSky() {
    DrawList list = seenFrom(SampleLocations.DUNGEON_ENTRANCE, 0, 0);
    long rooms =
        IntStream.range(0, list.items().size() / InstanceData.WORDS)
            .filter(
                item ->
                    list.items().get(item * InstanceData.WORDS + 13) >> 16 == Shading.ROOM.code())
            .count();

    assertThat(list.layers()).isOne();
    assertThat(passes(list.layer(0))).doesNotContain(RenderPass.LAND, RenderPass.BACKDROP);
    assertThat(rooms).isBetween(3L, 20L);
    assertThat(list.pointLights().words().size()).isPositive();
  }

  @Test
  void indoorsTheOutdoorsIsDrawnOnlyWhileAnExitIsInViewAndThatExitIsSealed() {
    DrawList towardsTheDoor = seenFrom(SampleLocations.INN.groundFloor(), 180, 0);

    assertThat(towardsTheDoor.layers()).isEqualTo(2);
    assertThat(passes(towardsTheDoor.layer(0))).startsWith(RenderPass.LAND, RenderPass.BACKDROP);
    assertThat(passes(towardsTheDoor.layer(1))).startsWith(RenderPass.SEAL);
    assertThat(seenFrom(SampleLocations.INN.groundFloor(), 0, -80).layers()).isOne();
    assertThat(passes(seenFrom(SampleLocations.INN.outside(), 0, 0).layer(0)))
        .contains(RenderPass.DOORWAY);
  }

  @Test
  void aFrameDependsOnWhatIsResidentAndNotOnEarlierFramesOrTheBudget() {
    Viewpoint view = WorldCoordinates.viewFrom(SampleLocations.START, 2, 0);
    seenFrom(SampleLocations.DUNGEON_ENTRANCE, 0, 0);
    DrawList used = seenFrom(SampleLocations.INN.groundFloor(), 180, 0);
    ResidentBlocks own =
        key ->
            CellIds.landblock(key) == CellIds.landblock(SampleLocations.START.cell())
                ? STAGE.worldStage().blockingLoader().block(key)
                : null;
    long whole = STAGE.compose(new FrameRequest(view, 640, 360), used).digest();

    assertThat(smallStage(new SampleContent().content()).compose(view, 640, 360).digest())
        .isEqualTo(whole);
    assertThat(STAGE.compose(new FrameRequest(view, 640, 360, 1, own, null), used).digest())
        .isNotEqualTo(whole);
  }

  /** Their geometry is random. */
  @Test
  void arbitraryRecordsFromAnotherLibraryStillCompose() {
    Dats dats = Dats.open(SharedTestData.path("dats"));
    try (Content content = Content.direct(dats)) {
      Stage stage = new Stage(new Sim(1, content));
      List<int[]> ids = PackBaker.ids(dats, content);
      IntStream.of(ids.get(BakedKind.MODEL.number()))
          .forEach(model -> stage.worldStage().assets().renderModel(model));
      List<RenderPass> drawn =
          IntStream.concat(
                  IntStream.of(ids.get(BakedKind.CELL.number())).limit(20),
                  IntStream.of(ids.get(BakedKind.LANDBLOCK.number())).limit(20))
              .mapToObj(
                  cell ->
                      stage.compose(
                          new Viewpoint.Free(cell, new Vector3d(20, 20, 50), 45, -20), 64, 64))
              .flatMap(
                  list ->
                      IntStream.range(0, list.layers())
                          .boxed()
                          .flatMap(layer -> passes(list.layer(layer)).stream()))
              .toList();

      assertThat(drawn).contains(RenderPass.LAND, RenderPass.DOORWAY, RenderPass.TRANSLUCENT);
    }
  }

  @Test
  void aPlaceThatTheWorldLacksIsBlank() {
    assertThat(STAGE.compose(Viewpoint.parse("free:0x12340155,1,1,1,0,0"), 64, 64).layer(0).runs())
        .isLessThan(10);
    assertThat(STAGE.compose(Viewpoint.PLAYER, 1, 1).layers()).isZero();
  }

  @Test
  void largerTexturesFromTheHighResolutionFileAreNoDifferenceInTheScene(@TempDir Path folder)
      throws IOException {
    for (DatKind kind : List.of(DatKind.PORTAL, DatKind.CELL, DatKind.LANGUAGE)) {
      Files.copy(SampleWorld.cached().resolve(kind.fileName()), folder.resolve(kind.fileName()));
    }
    Viewpoint view = WorldCoordinates.viewFrom(SampleLocations.DUNGEON_ENTRANCE, 1.6, 0);

    try (Content content = Content.direct(Dats.open(folder))) {
      DrawList standard = new Stage(new Sim(1, content)).compose(view, 640, 360);
      DrawList sharp = STAGE.compose(view, 640, 360);

      assertThat(SampleContent.drawn(sharp.layer(0)))
          .anyMatch(
              subMesh ->
                  subMesh.texture() != null
                      && subMesh.texture().side() > subMesh.texture().standard().side());
      assertThat(sharp.digest()).isEqualTo(standard.digest());
    }
  }

  @Test
  void anEnlargedStaticIsDrawnBeyondItsMeshesRange() {
    Content whole = new SampleContent().content();
    int mesh = whole.model(StaticProp.GREAT_OAK.id()).setup().parts().getFirst();
    int levels = whole.mesh(mesh).degrade();
    var shortRange =
        new GfxObjDegradeInfo(
            levels,
            List.of(
                new GfxObjDegradeInfo.Level(mesh, 1, 0, 0, 1),
                new GfxObjDegradeInfo.Level(0, 1, 0, 0, 0)));
    Stage stage = new Stage(new Sim(1, new SampleContent().with(levels, shortRange).content()));
    SurfacedMesh oak = stage.worldStage().assets().lodMesh(mesh).shape(0);

    // The other oaks are at most 1.35 times their mesh's size, so they end at 69 m. This one ends
    // at 153 m.
    assertThat(
            Stream.of(140, 190)
                .map(
                    metres ->
                        timesDrawn(
                            stage
                                .compose(
                                    WorldCoordinates.viewFrom(
                                        SampleLocations.STONE_CIRCLE, metres, -80),
                                    640,
                                    360)
                                .layer(0),
                            oak)))
        .containsExactly(1L, 0L);
  }
}
