package acrecall.cli.play;

import static acrecall.cli.Run.recall;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.client.settings.PlayerSetting;
import acrecall.client.settings.PlayerSettings;
import acrecall.client.settings.SettingsFile;
import acrecall.stage.input.Input;
import acrecall.stage.input.InputActions;
import acrecall.stage.input.KeyCodes;
import acrecall.stage.input.Preferences;
import acrecall.testkit.SharedTestData;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayerSettingsTest {
  @TempDir Path folder;

  private Path file(String text, Charset charset) throws IOException {
    return Files.write(folder.resolve("settings.txt"), text.getBytes(charset));
  }

  @Test
  void theFrozenFileOfTheFirstFormatStillReads() throws IOException {
    var settings = PlayerSettings.of(SharedTestData.checkout().resolve("traces/settings-1.txt"));
    assertThat(settings.get(PlayerSetting.WIDTH)).isEqualTo(800);
  }

  @Test
  void whatIsShownReadsBackAsTheUsualSettings() throws IOException {
    var settings =
        PlayerSettings.of(
            file(String.join("\n", new PlayerSettings().lines()), StandardCharsets.UTF_8));

    assertThat(settings.preferences())
        .usingRecursiveComparison()
        .ignoringFields("settings")
        .isEqualTo(Preferences.DEFAULT);
    assertThat(settings.lines()).isEqualTo(new PlayerSettings().lines());
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aFileFromNotepadRebindsAKeyAndTakesItFromItsOldAction(String charset) throws IOException {
    var settings =
        PlayerSettings.of(
            file(
                "\uFEFFVSync = Off\r\n\r\nkey.back = “S, shift + F5” # mine\r\n",
                Charset.forName(charset)));

    assertThat(settings.isOn(PlayerSetting.VSYNC)).isFalse();
    assertThat(settings.preferences().actionOf('S', 0)).isEqualTo(InputActions.BACK);
    assertThat(settings.preferences().actionOf(KeyCodes.named("F5"), KeyCodes.SHIFT))
        .isEqualTo(InputActions.BACK);
    assertThat(settings.preferences().actionOf('X', 0)).isNull();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "view-distance = 16|from 1 to 15",
        "vsync = maybe|on or off",
        "fog = on|no setting 'fog'",
        "key.jump = Spcae|no key 'Spcae'",
        "key.jump = Hyper+J|none of Shift",
        "vsync|name = value"
      })
  void aBadLineIsNamed(String line, String cause) throws IOException {
    assertThat(
            recall(
                    "play",
                    "--show-settings",
                    "--settings",
                    file("# mine\n" + line, StandardCharsets.UTF_8))
                .refusal())
        .contains("settings.txt, line 2", cause);
  }

  @Test
  void aBadLineIsSkippedAndTheFileStays() throws IOException {
    String text = "fullscreen = off\nvsync = off\n\0\0\0\0";
    Path damaged = file(text, StandardCharsets.UTF_8);
    List<String> warnings = new ArrayList<>();

    assertThat(new SettingsFile(damaged).read(warnings::add).isOn(PlayerSetting.VSYNC)).isFalse();
    assertThat(warnings)
        .satisfiesExactly(
            first -> assertThat(first).contains("line 1", "fullscreen"),
            second -> assertThat(second).contains("line 3"));
    assertThat(damaged).hasContent(text);
  }

  @Test
  void aChangeKeepsCommentsAndBadLines() throws IOException {
    var file =
        new SettingsFile(file("fullscreen = off\nkey.jump = J ; mine\n", StandardCharsets.UTF_8));
    file.keep("key.jump", "");

    assertThat(file.path()).hasContent("fullscreen = off\nkey.jump =  # mine");
    assertThat(file.read(_ -> {}).preferences().actionOf(' ', 0)).isNull();
  }

  @Test
  void whatIsKeptReadsBack() throws IOException {
    var file = new SettingsFile(folder.resolve("new/settings.txt"));
    file.keep("window.chat", "1, 2");
    file.keep("key.jump", "");
    file.keep("window.chat", "-30, 4");

    Preferences read = PlayerSettings.of(file.path()).preferences();
    assertThat(read.offsetOf("chat")).contains(new Preferences.Offset("chat", -30, 4));
    assertThat(read.actionOf(' ', 0)).isNull();
  }

  @Test
  void wasdTakesItsKeysFromRetailsAndGivesWayToThePlayersOwn() {
    PlayerSettings settings = new PlayerSettings();
    assertThat(settings.guide().asksKeys()).isTrue();

    settings.take("wasd = on", "test");
    settings.take("hints-done = move, talk", "test");

    assertThat(settings.guide())
        .isEqualTo(new Input.GuideConfigured(false, List.of("move", "talk")));
    assertThat(settings.lines())
        .contains(
            "key.back = s, down", "key.stop = x", "key.examine = c", "key.attack-medium = g, end");
    settings.take("key.jump = S", "test");
    assertThat(settings.lines()).contains("key.back = down");
  }
}
