package acrecall.golden;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import acrecall.assets.GameDataFinder;
import acrecall.client.scenario.SessionScript;
import acrecall.codec.Pairs;
import acrecall.content.Content;
import acrecall.content.math.Quaternions;
import acrecall.content.math.Vectors;
import acrecall.content.records.model.Setup;
import acrecall.content.records.model.SetupCodec;
import acrecall.content.records.world.CalendarDesc;
import acrecall.content.records.world.CalendarDescCodec;
import acrecall.content.records.world.Region;
import acrecall.content.records.world.RegionCodec;
import acrecall.content.records.world.Sky;
import acrecall.content.records.world.SkyBodyCodec;
import acrecall.content.shape.Model;
import acrecall.harness.ScenarioRun;
import acrecall.harness.VirtualRun;
import acrecall.protocol.inventory.EquipSlot;
import acrecall.protocol.movement.Placement;
import acrecall.protocol.objects.SoundType;
import acrecall.protocol.space.Position;
import acrecall.recording.GameData;
import acrecall.recording.IdentifiedContent;
import acrecall.recording.JournalEntry;
import acrecall.recording.Recording;
import acrecall.replay.Moment;
import acrecall.replay.Recordings;
import acrecall.replay.Replayer;
import acrecall.replay.StageReplayer;
import acrecall.sample.ids.SampleIds;
import acrecall.sample.places.SampleLocations;
import acrecall.sandbox.SandboxSettings;
import acrecall.sandbox.network.NetworkFaults;
import acrecall.sim.World;
import acrecall.sim.objects.GameObject;
import acrecall.stage.FrameRequest;
import acrecall.stage.Stage;
import acrecall.stage.WorldStage;
import acrecall.stage.camera.CameraBoom;
import acrecall.stage.camera.FrameCamera;
import acrecall.stage.camera.Viewpoint;
import acrecall.stage.camera.WorldCoordinates;
import acrecall.stage.draw.DrawLayer;
import acrecall.stage.draw.DrawList;
import acrecall.stage.draw.InstanceData;
import acrecall.stage.draw.RenderPass;
import acrecall.stage.draw.Shading;
import acrecall.stage.draw.SubMesh;
import acrecall.stage.effects.ActiveEmitter;
import acrecall.stage.effects.EffectActor;
import acrecall.stage.picture.Picture;
import acrecall.stage.picture.PictureComparison;
import acrecall.stage.random.StageRandom;
import acrecall.stage.scene.ObjectPicker;
import acrecall.stage.sky.GameCalendar;
import acrecall.stage.sound.OneShotSound;
import acrecall.stage.sound.StartedSounds;
import acrecall.text.Diagnostics;
import acrecall.vulkan.OffscreenRenderer;
import acrecall.vulkan.RendererOption;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compares rendered frames of the sample world, all from one recording, with the approved ones. */
class ApprovedWorldTest {
  private static final double NOON = 0.56;

  /** Its index among the bodies of a rainy day. */
  private static final int LIGHTNING = 9;

  private static final WorldTour TOUR = new WorldTour();
  private static final Map<String, DrawList> SCENES = new TreeMap<>();

  /** A frame to approve, at one of the moments that {@link WorldTour} notes. */
  record Sight(String name, String moment, Viewpoint view, double timeOfDay) {
    DrawList of(Stage stage) {
      return stage.compose(new FrameRequest(view, 640, 360, 1, null, timeOfDay), new DrawList());
    }

    @Override
    public String toString() {
      return name;
    }
  }

  private static final Sight TOWN = new Sight("town-noon", "green", Viewpoint.PLAYER, NOON);

  @TempDir static Path folder;
  private static GameData sample;
  private static OffscreenRenderer renderer;

  /** In the order of their moments. */
  static List<Sight> sights() {
    return List.of(
        TOWN,
        new Sight("town-night", "green", Viewpoint.PLAYER, 0.02),
        new Sight(
            "town-from-the-air",
            "green",
            WorldCoordinates.viewFrom(SampleLocations.green(-40, -50, 40), 25, -18),
            0.4),
        new Sight("road", "green", WorldCoordinates.viewFrom(SampleLocations.ROAD, 6, -12), NOON),
        new Sight(
            "shore",
            "green",
            WorldCoordinates.viewFrom(turned(SampleLocations.SHORE, 230), 8, -10),
            0.84),
        new Sight(
            "two-of-one-model",
            "stall",
            WorldCoordinates.viewFrom(SampleLocations.green(8.7, -5.2, 180), 1.5, -5),
            0.8),
        new Sight(
            "glass",
            "spell",
            WorldCoordinates.viewFrom(SampleLocations.green(7.4, 21.2, 160), 0.8, 12),
            0.88),
        new Sight(
            "spell",
            "spell",
            WorldCoordinates.viewFrom(SampleLocations.green(10.8, 21.8, 215), 1.5, -8),
            NOON),
        new Sight(
            "into-the-inn",
            "door",
            WorldCoordinates.viewFrom(SampleLocations.INN.outside(), 2.1, -10),
            NOON),
        new Sight(
            "out-of-the-inn",
            "door",
            WorldCoordinates.viewFrom(turned(SampleLocations.INN.groundFloor(), 195), 1.6, -5),
            NOON),
        new Sight("portal-space", "tunnel", Viewpoint.PLAYER, NOON),
        new Sight("dungeon", "mine", Viewpoint.PLAYER, NOON),
        new Sight(
            "arbour", "circle", WorldCoordinates.viewFrom(SampleLocations.ARBOUR, 1.8, 10), NOON),
        new Sight("red-fog", "fog", Viewpoint.PLAYER, NOON));
  }

  private static Position turned(Position place, double degrees) {
    return new Position(
        place.cell(),
        place.origin(),
        new Quaternionf(
            Quaternions.setHeading(new Quaternionf(), (float) Math.toRadians(degrees))));
  }

  @BeforeAll
  static void seeTheSights() throws IOException {
    sample = GameDataFinder.sample(Diagnostics.SILENT);
    renderer = OffscreenRenderer.open(RendererOption.PREFER_SOFTWARE, RendererOption.VALIDATE);
    new ScenarioRun(
            SandboxSettings.open(1),
            new SessionScript(SessionScript.Plan.ofSandbox(VirtualRun.SERVER), TOUR),
            "sights")
        .record(
            folder.resolve("sights.recall"),
            Recording.Form.PACKED,
            GameData.used(sample),
            new NetworkFaults(0, 20_000));
    replay(
        sample.content(),
        (replayer, viewer) ->
            sights()
                .forEach(
                    sight -> {
                      replayer.runTo(new Moment.AtTick(TOUR.tickOf(sight.moment)), viewer);
                      SCENES.put(sight.name, sight.of(viewer.stage()));
                    }));
  }

  @AfterAll
  static void theValidationLayersReportedNothing() {
    renderer.close();
    sample.close();
    assertThat(renderer.validationMessages()).isEmpty();
  }

  private static void replay(Content content, BiConsumer<Replayer, StageReplayer> use) {
    try (Recording recording = Recordings.open(folder.resolve("sights.recall"))) {
      Replayer replayer =
          new Replayer(recording, new IdentifiedContent(content, sample.identity()));
      use.accept(replayer, new StageReplayer(replayer));
    }
  }

  /** The sample world, with another answer for one id. */
  private static Content with(int id, Object answer) {
    return (Content)
        Proxy.newProxyInstance(
            Content.class.getClassLoader(),
            new Class<?>[] {Content.class},
            (_, method, args) ->
                args != null && args[0].equals(id) && method.getReturnType().isInstance(answer)
                    ? answer
                    : method.invoke(sample.content(), args));
  }

  @ParameterizedTest
  @MethodSource("sights")
  void frame(Sight sight) throws IOException {
    ApprovedPicture.verify("world", sight.name, renderer.draw(SCENES.get(sight.name)).picture());
  }

  @Test
  void takingAwayTheLanternFailsTheApproval() {
    Content whole = sample.content();
    Model nothing =
        Model.of(
            SetupCodec.builder(whole.model(SampleIds.LANTERN).setup())
                .parts(List.of())
                .defaultScale(null)
                .build(),
            whole,
            false);
    Content without = with(SampleIds.LANTERN, nothing);

    replay(
        without,
        (replayer, viewer) -> {
          replayer.runTo(new Moment.AtTick(TOUR.tickOf(TOWN.moment)), viewer);
          Picture drawn = renderer.draw(TOWN.of(viewer.stage())).picture();
          PictureComparison comparison =
              new PictureComparison(renderer.draw(SCENES.get(TOWN.name)).picture(), drawn);
          assertThat(comparison.matchesTextured()).isFalse();
          assertThat(comparison.describe())
              .as("only its own few pixels")
              .containsPattern("levels: \\d{1,3}\\.");
        });
  }

  @Test
  void aFrameIsTheSameReachedDirectlyOrFromASnapshotAndOnAFreshDevice() {
    Sight inn = sights().get(8);
    replay(
        sample.content(),
        (replayer, viewer) -> {
          replayer.runTo(new Moment.AtTick(TOUR.tickOf("spell")), viewer);
          Stage restored = new Stage(replayer.sim());
          restored.restore(viewer.stage().snapshot());
          replayer.runTo(
              new Moment.AtTick(TOUR.tickOf(inn.moment)),
              viewer.andThen(
                  entry -> {
                    if (entry instanceof JournalEntry.Happened happened) {
                      restored.apply(happened.event(), replayer.outputs());
                      restored.digest();
                    }
                  }));

          assertThat(restored.digest()).isEqualTo(viewer.stage().digestAfresh());
          assertThat(inn.of(restored).digest()).isEqualTo(SCENES.get(inn.name).digest());
          try (OffscreenRenderer fresh = OffscreenRenderer.open(RendererOption.PREFER_SOFTWARE)) {
            renderer.draw(SCENES.get("dungeon"));
            assertThat(fresh.draw(inn.of(restored)).digest())
                .isEqualTo(renderer.draw(SCENES.get(inn.name)).digest());
          }
        });
  }

  @Test
  void aClickPicksWhatIsUnderItButNothingBehindAWall() {
    replay(
        sample.content(),
        (replayer, viewer) -> {
          replayer.runTo(new Moment.AtTick(TOUR.tickOf(TOWN.moment)), viewer);
          TOWN.of(viewer.stage());
          WorldStage worldStage = viewer.stage().worldStage();
          World world = worldStage.world();
          var picker = new ObjectPicker(worldStage.content());
          var boom = new CameraBoom(worldStage.content());
          Set<String> picked = new TreeSet<>();
          for (int at = 0; at < 64 * 36; at++) {
            int row = at / 64;
            int id =
                picker.pick(
                    world,
                    worldStage.actors(),
                    worldStage.frameCamera(),
                    boom,
                    at % 64 / 32f - 1,
                    row / 18f - 1,
                    0);
            picked.add(id == 0 ? "nothing" : world.possessions().nameOf(id));
          }
          assertThat(picked).contains("Wanderer", "Warden", "Lantern", "nothing");
          assertThat(
                  picker.pick(
                      world, worldStage.actors(), worldStage.frameCamera(), boom, 0.62f, -0.23f, 0))
              .isEqualTo(named(world, "Lantern"));

          FrameCamera frameCamera = worldStage.frameCamera();
          Vector3f way =
              frameCamera.eye.towards(
                  world.positions().spotOf(named(world, "Innkeeper")), new Vector3f());
          frameCamera.aim(Vectors.heading(way), Math.asin((way.z + 1) / Vectors.length(way)));
          assertThat(
                  picker.pick(world, worldStage.actors(), frameCamera, boom, 0, 0, world.player()))
              .isNotEqualTo(named(world, "Innkeeper"));
        });
  }

  private static int named(World world, String name) {
    return world.objects().present().stream()
        .map(GameObject::id)
        .filter(
            id ->
                world.positions().spotOf(id) != null && world.possessions().nameOf(id).equals(name))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void theGroundAndTheWeatherAreHeardAndSeenOutdoorsButNotInTheMine() {
    Region region = sample.content().record(Region.ID, Region.class);
    Sky.Day sunny = region.sky().days().getFirst();

    var stormy =
        new Sky.Day(
            1,
            "Sparks",
            List.of(SkyBodyCodec.builder().gfxObj(SampleIds.PORTAL).build()),
            sunny.hours());
    replay(
        with(Region.ID, RegionCodec.builder(region).sky(new Sky(1, 1, List.of(stormy))).build()),
        (replayer, viewer) -> {
          WorldStage worldStage = viewer.stage().worldStage();
          List<OneShotSound> heard = new ArrayList<>();
          replayer.runTo(
              new Moment.AtTick(TOUR.tickOf("stall")),
              viewer.andThen(
                  entry -> heard.addAll(entry.isTick() ? worldStage.sounds() : List.of())));
          assertThat(heard)
              .as("portal space, footsteps and the terrain")
              .anyMatch(sound -> sound.cell() == 0)
              .anyMatch(sound -> sound.cell() != 0 && !sound.ambient())
              .anyMatch(OneShotSound::ambient);

          assertThat(worldStage.actors().ofSkyBody(0).emitterAt(0).size()).isPositive();

          replayer.runTo(new Moment.AtTick(TOUR.tickOf("mine")), viewer);

          assertThat(worldStage.actors().ofSkyBody(0)).isNull();
        });
  }

  @Test
  void thePagedPathDrawsWhatTheBindlessOneDoes() {
    assumeTrue(
        renderer.isBindless() || Boolean.getBoolean("recall.bindless"),
        "this driver has no descriptor indexing; ./check runs this again on a newer one");
    assertThat(renderer.isBindless()).isTrue();
    try (OffscreenRenderer paged =
        OffscreenRenderer.open(
            RendererOption.PREFER_SOFTWARE, RendererOption.PAGED, RendererOption.VALIDATE)) {
      SCENES.forEach(
          (name, scene) ->
              assertThat(paged.draw(scene).digest())
                  .as(name)
                  .isEqualTo(renderer.draw(scene).digest()));
      assertThat(paged.drawCalls()).isGreaterThan(renderer.drawCalls());
      assertThat(paged.validationMessages()).isEmpty();
    }
  }

  /** The sample world, in which every day is its first rainy one. */
  private static Content rainy(double firstSecond, float daySeconds) {
    Region region = sample.content().record(Region.ID, Region.class);
    Sky.Day day =
        region.sky().days().stream()
            .filter(each -> each.name().equals("Rainy"))
            .findFirst()
            .orElseThrow();
    return with(
        Region.ID,
        RegionCodec.builder(region)
            .sky(new Sky(1, 1, List.of(day)))
            .calendar(
                CalendarDescCodec.builder(region.calendar())
                    .zeroTimeOfYear(firstSecond)
                    .daySeconds(daySeconds)
                    .build())
            .build());
  }

  @Test
  void aSkyBodysScriptRunsOnlyDuringItsHours() {
    Content content = rainy(0, 13);
    CalendarDesc calendar = content.record(Region.ID, Region.class).calendar();
    List<Boolean> storming = new ArrayList<>();
    replay(
        content,
        (replayer, viewer) -> {
          replayer.runTo(new Moment.AtTick(TOUR.tickOf("green")), viewer);
          replayer.runTo(
              new Moment.AtTick(TOUR.tickOf("door")),
              viewer.andThen(
                  entry -> {
                    World world = replayer.sim().world();
                    if (entry.isTick() && world.clock().isOnTheSecond()) {
                      double time =
                          GameCalendar.days(calendar, GameCalendar.gameSeconds(world, 1)) % 1;
                      storming.add(
                          viewer.stage().worldStage().actors().ofSkyBody(LIGHTNING) != null);
                      assertThat(storming.getLast())
                          .as("at %f", time)
                          .isEqualTo(time > 0.4 && time < 0.5);
                    }
                  }));
        });

    assertThat(storming).containsSubsequence(true, false, true);
  }

  @Test
  void aStormsParticlesAreDrawnWithTheSkyHoweverFarTheyAre() throws IOException {
    List<Picture> frames = new ArrayList<>();
    replay(
        rainy(0.45e15, 1e15f),
        (replayer, viewer) -> {
          replayer.runTo(new Moment.AtTick(TOUR.tickOf("stall")), viewer);
          WorldStage worldStage = viewer.stage().worldStage();
          ActiveEmitter lightning = worldStage.actors().ofSkyBody(LIGHTNING).emitterAt(0);
          for (int i = 0; i < 30 && lightning.size() == 0; i++) {
            replayer.runTo(new Moment.AtTick(replayer.tick() + 1), viewer);
          }
          SubMesh flash = lightning.lodMesh(worldStage.assets()).shape(0).subMeshes().getFirst();

          DrawList list = viewer.stage().compose(Viewpoint.PLAYER, 640, 360);

          DrawLayer layer = list.layer(0);
          assertThat(
                  IntStream.range(0, layer.runs()).filter(run -> layer.subMesh(run).equals(flash)))
              .isNotEmpty()
              .allMatch(
                  run ->
                      layer.pass(run) == RenderPass.BACKDROP
                          && list.items().get(layer.item(run, 0) * InstanceData.WORDS + 13) >> 16
                              == Shading.SKY.code());
          frames.add(renderer.draw(list).picture());
        });
    ApprovedPicture.verify("world", "storm", frames.getFirst());
  }

  @Test
  void anAdministratorsBellIsHeardAndAClearedFogLeavesNoTrace() {
    int bell =
        StartedSounds.choose(
                sample.content(),
                StartedSounds.INTERFACE_TABLE,
                SoundType.UI_BELL,
                new StageRandom())
            .wave();
    replay(
        sample.content(),
        (replayer, viewer) -> {
          List<OneShotSound> heard = new ArrayList<>();
          replayer.runTo(
              new Moment.AtTick(TOUR.tickOf("clear")),
              viewer.andThen(
                  entry ->
                      heard.addAll(
                          entry instanceof JournalEntry.Happened
                              ? viewer.stage().worldStage().sounds()
                              : List.of())));

          assertThat(heard).containsOnlyOnce(OneShotSound.everywhere(bell, 1));
          assertThat(TOWN.of(viewer.stage()).background())
              .isEqualTo(SCENES.get(TOWN.name).background())
              .isNotEqualTo(SCENES.get("red-fog").background());
        });
  }

  @Test
  void aHeldItemWhoseSetupLacksItsPlacementTakesTheDefaultOneAndNotItsRestingOne() {
    Setup wand = sample.content().model(SampleIds.WAND).setup();
    Setup lacking =
        SetupCodec.builder(wand)
            .placements(
                new Pairs<>(
                    0,
                    wand.placements().entries().stream()
                        .filter(pair -> pair.key() != Placement.RIGHT_HAND_COMBAT)
                        .toList()))
            .build();
    replay(
        with(SampleIds.WAND, Model.of(lacking, sample.content(), false)),
        (replayer, viewer) -> {
          replayer.runTo(new Moment.AtTick(TOUR.tickOf("spell")), viewer);

          assertThat(sights().get(7).of(viewer.stage()).digest())
              .isEqualTo(SCENES.get("spell").digest());
        });
  }

  @Test
  void aWieldedSwordIsHiddenWhileItsHolderIs() {
    List<Boolean> shown = new ArrayList<>();
    replay(
        sample.content(),
        (replayer, viewer) ->
            replayer.runTo(
                new Moment.AtTick(TOUR.tickOf("green")),
                viewer.andThen(
                    entry -> {
                      World world = replayer.sim().world();
                      EffectActor sword =
                          viewer
                              .stage()
                              .worldStage()
                              .actors()
                              .of(world.possessions().equippedAt(EquipSlot.MELEE_WEAPON));
                      if (entry.isTick() && sword != null) {
                        shown.add(sword.isShown(world));
                        assertThat(shown.getLast())
                            .isEqualTo(!world.objects().require(world.player()).isHidden());
                      }
                    })));

    assertThat(shown).containsSubsequence(false, true);
  }

  @Test
  void theSandboxStartsWithThreeQuartersOfAnHourOfFullDaylight() {
    CalendarDesc calendar = sample.content().record(Region.ID, Region.class).calendar();
    replay(
        sample.content(),
        (replayer, viewer) -> {
          replayer.runTo(new Moment.AtTick(TOUR.tickOf("green")), viewer);
          double now = GameCalendar.gameSeconds(replayer.sim().world(), 1);
          assertThat(List.of(now, now + 45 * 60))
              .allSatisfy(
                  seconds ->
                      assertThat(GameCalendar.days(calendar, seconds) % 1).isBetween(0.34, 0.78));
        });
  }
}
