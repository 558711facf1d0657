package acrecall.golden.ui;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.assets.GameDataFinder;
import acrecall.golden.ApprovedPicture;
import acrecall.recording.GameData;
import acrecall.recording.JournalEntry;
import acrecall.recording.Recording;
import acrecall.replay.Moment;
import acrecall.replay.Recordings;
import acrecall.replay.Replayer;
import acrecall.replay.StageReplayer;
import acrecall.sim.event.Event;
import acrecall.stage.FrameRequest;
import acrecall.stage.camera.Viewpoint;
import acrecall.stage.draw.DrawList;
import acrecall.stage.input.Input;
import acrecall.stage.input.InputEncoding;
import acrecall.stage.picture.Picture;
import acrecall.stage.ui.UiDriver;
import acrecall.text.Diagnostics;
import acrecall.verify.Verdict;
import acrecall.verify.Verifier;
import acrecall.vulkan.OffscreenRenderer;
import acrecall.vulkan.RendererOption;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Plays each errand in a session of its own, and verifies its recording. Two of them give the
 * manual's screenshots.
 */
class ApprovedErrandsTest {
  private static final String SETTINGS =
      "# Mine\nview-distance = 2\nfield-of-view = 55 # as retail\n";

  @TempDir Path folder;

  static Stream<Arguments> errands() {
    return Stream.of(
        errand("giving", UiErrands::giveAndPickUp),
        errand("door", UiErrands::jumpAndOpenADoor),
        errand("trading", UiErrands::tradeAndRecruit),
        errand("shopping", UiErrands::shop),
        errand("restocking", UiErrands::restockAndBuyBack),
        errand("looting", UiErrands::emptyAChestAndSort),
        errand("tinkering", UiErrands::salvageAndTinker),
        errand("fighting", UiErrands::fightAndLoot),
        errand("casting", UiErrands::cast));
  }

  private static Arguments errand(String name, Consumer<UiErrands> script) {
    return Arguments.of(name, script);
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("errands")
  void anErrandCanBePlayedAndVerified(String name, Consumer<UiErrands> script) throws IOException {
    long tick = UiErrands.play(folder, SETTINGS, script).screenshotTick;

    assertThatItVerifies();
    if (tick != 0) {
      ApprovedPicture.verify("panel", name, frameAt(tick));
    }
  }

  @Test
  void whatWasChangedIsKeptBesideThePlayersOwnLines() throws IOException {
    UiErrands.play(folder, SETTINGS, UiErrands::changeSettingsAndLogOff);

    assertThatItVerifies();
    assertThat(folder.resolve("settings.txt"))
        .hasContent(
            "# Mine\nview-distance = 2\nwindow.vitals = 40, 10\nfield-of-view = 60  # as retail\nkey.jump = j\n");
  }

  @Test
  void noKeyOrCharacterOfThePasswordIsRecorded() throws IOException {
    UiErrands.play(folder, SETTINGS, _ -> {});

    List<Input> beforeLogin;
    try (Recording read = Recordings.open(recording())) {
      beforeLogin =
          Stream.generate(read::next)
              .takeWhile(
                  entry ->
                      !(entry instanceof JournalEntry.Happened(Event.Commanded given, _, _, _)
                          && given.command() instanceof acrecall.sim.event.Command.Connect))
              .flatMap(
                  entry ->
                      entry instanceof JournalEntry.RawInput raw
                          ? Stream.of(InputEncoding.decode(raw.encoded()))
                          : Stream.empty())
              .toList();
    }
    assertThat(
            beforeLogin.stream()
                .map(
                    input ->
                        switch (input) {
                          case Input.Key key when key.key() >= ' ' && key.key() < 128 ->
                              Character.toString(key.key());
                          case Input.Typed typed -> Character.toString(typed.codePoint());
                          case Input.Pasted pasted -> pasted.text();
                          default -> "";
                        })
                .collect(Collectors.joining()))
        .isEmpty();
  }

  private Path recording() {
    return folder.resolve("player.recall");
  }

  private void assertThatItVerifies() {
    try (GameData sample = GameDataFinder.sample(Diagnostics.SILENT);
        Recording read = Recordings.open(recording())) {
      Replayer replayer = new Replayer(read, GameData.used(sample));
      Verdict verdict = Verifier.verify(replayer);

      assertThat(verdict.outcome()).as(verdict.toString()).isEqualTo(Verdict.Outcome.SAME);
      assertThat(verdict.compared()).contains(Verdict.SCENE, Verdict.COMMAND, Verdict.SOUND);
    }
  }

  private Picture frameAt(long tick) {
    try (GameData sample = GameDataFinder.sample(Diagnostics.SILENT);
        OffscreenRenderer renderer = OffscreenRenderer.open(RendererOption.PREFER_SOFTWARE);
        Recording read = Recordings.open(recording())) {
      Replayer replayer = new Replayer(read, GameData.used(sample));
      StageReplayer viewer = new StageReplayer(replayer);

      replayer.runTo(new Moment.AtTick(tick), viewer);
      var request =
          new FrameRequest(Viewpoint.PLAYER, UiDriver.WIDTH, UiDriver.HEIGHT, 1, null, 0.56);
      return renderer.draw(viewer.stage().compose(request, new DrawList())).picture();
    }
  }
}
