package acrecall.cli.data;

import static acrecall.cli.Run.recall;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.assets.GameDataLoader;
import acrecall.cli.command.ChildJvm;
import acrecall.client.scenario.PortalTourScript;
import acrecall.client.scenario.SessionScript;
import acrecall.harness.ScenarioRun;
import acrecall.harness.VirtualRun;
import acrecall.recording.GameData;
import acrecall.replay.Recordings;
import acrecall.sample.SampleWorld;
import acrecall.sample.scale.PaddedWorld;
import acrecall.sample.scale.RetailScale;
import acrecall.sandbox.SandboxSettings;
import acrecall.sandbox.network.NetworkFaults;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** On the padded world at a fiftieth of retail's size. */
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class BackgroundBakeTest {
  @TempDir static Path files;
  @TempDir Path cache;
  private final List<String> warnings = new ArrayList<>();

  @BeforeAll
  static void generate() throws IOException {
    PaddedWorld.write(
        SampleWorld.cached(), files, new RetailScale(RetailScale.MAX_DIVISOR), _ -> {});
  }

  private List<String> packFiles() {
    String[] names = cache.resolve("packs").toFile().list((_, name) -> name.contains(".pack"));
    return names == null
        ? List.of()
        : Stream.of(names).map(name -> name.substring(name.indexOf('.'))).toList();
  }

  private static void await(BooleanSupplier condition) throws InterruptedException {
    while (!condition.getAsBoolean()) {
      Thread.sleep(1);
    }
  }

  @Test
  void thePaddedFilesPassADeepCheck() {
    assertThat(recall("dat", "check", files, "--deep", "--json").succeeded().json().get("failed"))
        .isEmpty();
  }

  /** */
  @Test
  void aLapPlayedBeforeTheBakeReplaysTheSameFromThePack(@TempDir Path other) throws Exception {

    Path recording = other.resolve("lap.recall");
    ScenarioRun lap =
        new ScenarioRun(
            SandboxSettings.open(1).withCrowd(0).withPlacesOf(files),
            new SessionScript(
                SessionScript.Plan.ofSandbox(VirtualRun.SERVER), new PortalTourScript(1)),
            "lap");

    try (GameDataLoader loader = new GameDataLoader(files, cache, warnings::add)) {
      await(() -> loader.poll() != null);
      var outcome =
          lap.record(
              recording,
              Recordings.formFor(recording),
              GameData.used(loader.poll()),
              new NetworkFaults(0, 20_000));
      assertThat(lap.player().failure()).isNull();
      assertThat(outcome.result().violations()).isEmpty();
      assertThat(loader.poll().content().faults()).isEmpty();
      assertThat(packFiles()).isEmpty();
      loader.allowBake();
      await(loader::isDone);
    }

    assertThat(packFiles()).containsExactly(".pack");
    assertThat(warnings).isEmpty();
    assertThat(
            recall("verify", recording, "--dats", files, "--json")
                .succeeded()
                .json()
                .get("same")
                .asBoolean())
        .isTrue();
    assertThat(recall("messages", recording, "--kind", "F745").out())
        .contains("Visitor 30", "Onward to the green");
  }

  @Test
  void closingDuringTheBakeLeavesNoPackAndTheNextStartBakesOne() throws Exception {
    try (GameDataLoader loader = new GameDataLoader(files, cache, warnings::add)) {
      loader.allowBake();
      await(() -> !packFiles().isEmpty());
      assertThat(loader.progress().label()).isEqualTo("baking");
    }
    assertThat(packFiles()).isEmpty();

    try (GameDataLoader loader = new GameDataLoader(files, cache, warnings::add)) {
      loader.allowBake();
      await(loader::isDone);
      assertThat(loader.progress()).isNull();
    }
    assertThat(packFiles()).containsExactly(".pack");
    assertThat(warnings).isEmpty();
  }

  @Test
  void aBakeCountsEachKindUnderTheKeyOfTheFirstRelease() throws Exception {
    Process bake =
        ChildJvm.recall(
                List.of("-Drecall.cache=" + cache),
                List.of("dat", "bake", "--json", files.toString()))
            .start();

    assertThat(new ObjectMapper().readTree(bake.getInputStream()).fieldNames())
        .toIterable()
        .contains("materials", "meshes", "models", "rooms", "landblocks", "cells");
    assertThat(bake.waitFor()).isZero();
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void ctrlCDuringABakeLeavesNoPartialPack() throws Exception {
    Process bake =
        ChildJvm.recall(
                List.of("-Drecall.cache=" + cache), List.of("dat", "bake", files.toString()))
            .start();
    try {
      await(() -> !packFiles().isEmpty() || !bake.isAlive());
      assertThat(packFiles()).containsExactly(".pack.part");
    } finally {
      bake.destroy();
    }
    bake.waitFor();

    assertThat(packFiles()).isEmpty();
  }
}
