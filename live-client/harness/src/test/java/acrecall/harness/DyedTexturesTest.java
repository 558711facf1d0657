package acrecall.harness;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.client.Client;
import acrecall.client.play.LiveStage;
import acrecall.client.scenario.SessionScript;
import acrecall.content.Content;
import acrecall.content.appearance.ModelAppearance;
import acrecall.content.records.Dats;
import acrecall.files.RecordingOutput;
import acrecall.recording.IdentifiedContent;
import acrecall.replay.Recorder;
import acrecall.sample.SampleWorld;
import acrecall.sample.ids.SampleIds;
import acrecall.sample.scale.PaddedClothing;
import acrecall.sample.scale.PaddedWorld;
import acrecall.sample.scale.RetailScale;
import acrecall.sandbox.SandboxServer;
import acrecall.sandbox.SandboxSettings;
import acrecall.sandbox.network.FaultyNetwork;
import acrecall.sandbox.network.NetworkFaults;
import acrecall.sim.SimOutputs;
import acrecall.sim.event.Event;
import acrecall.stage.assets.RenderAssetCache;
import acrecall.stage.assets.RenderModel;
import acrecall.stage.draw.DrawLayer;
import acrecall.stage.draw.DrawList;
import acrecall.stage.draw.InstanceData;
import acrecall.stage.draw.RenderMesh;
import acrecall.stage.draw.SubMesh;
import acrecall.stage.draw.SurfacedMesh;
import acrecall.stage.draw.Texture;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** People in the outfits of the padded world, whose garments have high-resolution pictures. */
class DyedTexturesTest {
  private static final RetailScale SCALE = new RetailScale(RetailScale.MAX_DIVISOR);
  private static final int CHEST = 9;
  private static final int PARTS_DYED = 16;

  @TempDir static Path folder;
  private static Content content;

  private final RenderAssetCache assets =
      new RenderAssetCache(content, RenderAssetCache.USUAL_BUDGET_BYTES);
  private final PaddedClothing clothing = new PaddedClothing(SCALE);

  @BeforeAll
  static void generate() throws IOException {
    PaddedWorld.write(SampleWorld.cached(), folder, SCALE, _ -> {});
    content = Content.direct(Dats.open(folder));
  }

  @AfterAll
  static void close() {
    content.close();
  }

  private RenderModel person(int outfit) {
    return assets.renderModel(SampleIds.MAN, clothing.outfit(SampleIds.MAN, outfit));
  }

  private SubMesh chest(int outfit) {
    return person(outfit).parts().get(CHEST).shape(0).subMeshes().getFirst();
  }

  private static ByteBuffer texels(Texture texture) {
    ByteBuffer bytes = ByteBuffer.allocate(texture.bytes());
    texture.copyTo(bytes);
    return bytes;
  }

  @Test
  void anOutfitKeepsOnlyItsStandardTexturesInMemory() {
    long standardBytes =
        person(1)
            .subMeshes()
            .map(SubMesh::texture)
            .distinct()
            .mapToLong(texture -> texture.standard().bytes())
            .sum();

    assertThat(chest(1).texture().side()).isEqualTo(2 * chest(1).texture().standard().side());
    assertThat(assets.textureBytes()).isEqualTo(standardBytes);
  }

  @Test
  void whatIsUploadedIsTheHighResolutionPictureInItsDye() {
    SubMesh chest = chest(1);
    var part =
        ModelAppearance.of(content, content.model(SampleIds.MAN), clothing.outfit(SampleIds.MAN, 1))
            .parts()
            .get(CHEST);
    Texture expected = new Texture(part.image(content, chest.material(), true));

    assertThat(texels(chest.texture())).isEqualTo(texels(expected));
    assertThat(texels(chest.texture().decoded())).isEqualTo(texels(expected));
    assertThat(chest.texture().decoded().digest()).isEqualTo(chest.texture().digest());
  }

  @Test
  void texturesWithOtherPixelsHaveOtherDigests() {
    List<Texture> chests =
        IntStream.range(0, 12).mapToObj(outfit -> chest(outfit).texture()).toList();

    assertThat(chests.stream().map(Texture::digest).distinct().count())
        .isGreaterThanOrEqualTo(chests.stream().map(DyedTexturesTest::texels).distinct().count());
  }

  /**
   * A mesh with a metre to each unit of texture, seen with a focal length of half the picture's
   * height.
   */
  private boolean isDrawnSharp(int height, float scale, float... distances) {
    Texture texture = chest(1).texture();
    float[] corners = {0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0, 1, 0, 1};
    var shape =
        new SurfacedMesh(
            SubMesh.of(new RenderMesh(corners, new int[] {0, 1, 2}), texture, SubMesh.PLAIN));
    DrawList list = new DrawList();
    list.begin(2 * height, height);
    DrawLayer layer = list.addLayer();
    layer.projection.identity();
    InstanceData instance = new InstanceData();
    for (float metres : distances) {
      instance.matrix.translation(0, metres, 0).scale(scale);
      layer.add(shape, instance);
    }
    list.finish();
    assertThat(layer.runs()).isEqualTo(1);
    return layer.texture(0).side() == texture.side();
  }

  @Test
  void highResolutionIsDrawnWhereverAStandardTexelWouldCoverMoreThanAPixel() {
    var part =
        ModelAppearance.of(content, content.model(SampleIds.MAN), clothing.outfit(SampleIds.MAN, 1))
            .parts()
            .get(CHEST);
    int texelsAMetre =
        part.image(content.withoutHighResolution(), chest(1).material(), true).height();
    // A texel is a pixel at 10 m, and the far corner of the mesh may be a metre nearer.
    int height = 2 * 10 * texelsAMetre;

    assertThat(isDrawnSharp(height, 1, 10.9f)).isTrue();
    assertThat(isDrawnSharp(height, 1, 11.1f)).isFalse();
    assertThat(isDrawnSharp(2 * height, 1, 20)).as("in a larger window").isTrue();
    assertThat(isDrawnSharp(height, 3, 30)).as("on a giant").isTrue();
    assertThat(isDrawnSharp(height, 1, 50, 5, 60)).as("with one of three near").isTrue();
  }

  /** The player stands in the market's crowd until the streamer has uploaded a near outfit. */
  @Test
  @Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void theStreamerDecodesThemAheadOnlyForThoseWhoAreNear(@TempDir Path scratch) {
    Set<Long> offered = new HashSet<>();
    Set<Long> decoded = new HashSet<>();
    ToLongFunction<SubMesh> upload =
        subMesh -> {
          Texture texture = subMesh.texture();
          if (texture != null && texture.isOnDemand()) {
            offered.add(texture.digest());
          } else if (texture != null && offered.contains(texture.digest())) {
            decoded.add(texture.digest());
          }
          return 0;
        };
    var script =
        new SessionScript(
            new SessionScript.Plan(
                SessionScript.Plan.ofSandbox(VirtualRun.SERVER).login(),
                SessionScript.LobbyActions.playAs("Ayla"),
                List.of("@goto market"),
                12,
                0));
    try (Recorder recorder =
            Recorder.start(
                scratch.resolve("market.recall"),
                RecordingOutput.liveHeader("test"),
                new IdentifiedContent(content, "padded"),
                _ -> {});
        LiveStage stage = new LiveStage(recorder, script, 64 << 20, upload)) {
      var _ =
          new VirtualRun(
                  new SandboxServer(SandboxSettings.open(1).withCrowd(0).withPlacesOf(folder)),
                  new FaultyNetwork(new NetworkFaults(0, 20_000), 1),
                  (_, _) -> true,
                  recorder,
                  stage,
                  VirtualRun.PASSWORD)
              .observedBy(
                  new VirtualRun.Observer() {
                    @Override
                    public void onEvent(Event event, SimOutputs outputs) {
                      stage.onEvent(event, outputs);
                    }

                    @Override
                    public void afterStep(Client client, long micros) {
                      boolean awaitingView =
                          stage.worldStage().world().teleport().isAwaitingView()
                              && stage.worldStage().focus() != 0;
                      while (awaitingView
                          ? !stage.streamer().isReady()
                          : offered.size() > 20 * PARTS_DYED && decoded.size() < PARTS_DYED) {
                        stage.streamer().update();
                        LockSupport.parkNanos(1_000_000);
                      }
                    }
                  })
              .play();
    }

    assertThat(offered).hasSizeGreaterThan(20 * PARTS_DYED);
    assertThat(decoded).hasSizeBetween(PARTS_DYED, offered.size() - 5 * PARTS_DYED);
  }
}
