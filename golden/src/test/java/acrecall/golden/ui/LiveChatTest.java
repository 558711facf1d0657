package acrecall.golden.ui;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.assets.GameDataFinder;
import acrecall.cli.Recall;
import acrecall.cli.terminal.Terminal;
import acrecall.recording.GameData;
import acrecall.recording.JournalEntry;
import acrecall.recording.Recording;
import acrecall.replay.Recordings;
import acrecall.replay.Replayer;
import acrecall.sim.event.PluginCommand;
import acrecall.stage.input.ChatSettings;
import acrecall.stage.input.ChatView;
import acrecall.stage.input.Input;
import acrecall.stage.input.InputEncoding;
import acrecall.stage.ui.UiDriver;
import acrecall.text.Diagnostics;
import acrecall.verify.Verdict;
import acrecall.verify.Verifier;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The chat's settings and its log file, at a live client in the sandbox. */
class LiveChatTest {
  private static final String SETTINGS = "view-distance = 1\n";

  @TempDir Path folder;

  /** The log's messages come from another thread. */
  private static void awaitMessage(LiveUiDriver driver, String words) {
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(30);
    while (driver.world().chat().lines().stream().noneMatch(line -> line.text().contains(words))) {
      assertThat(System.nanoTime() - deadline)
          .as("time past the limit for '" + words + "'")
          .isNegative();
      driver.press("LeftShift");
    }
  }

  private static Verdict.Outcome verify(Path recording) {
    try (GameData sample = GameDataFinder.sample(Diagnostics.SILENT);
        Recording read = Recordings.open(recording)) {
      return Verifier.verify(new Replayer(read, GameData.used(sample))).outcome();
    }
  }

  private static List<String> titlesIn(Path recording) {
    try (Recording read = Recordings.open(recording)) {
      return Stream.generate(read::next)
          .takeWhile(Objects::nonNull)
          .flatMap(
              entry ->
                  entry instanceof JournalEntry.RawInput raw
                          && InputEncoding.decode(raw.encoded())
                              instanceof Input.ChatConfigured(ChatSettings chat)
                      ? chat.views().stream()
                      : Stream.empty())
          .map(ChatView::title)
          .toList();
    }
  }

  @Test
  void tabsFiltersAndSizesComeBackInTheNextSessionAndInItsReplay() throws IOException {
    UiErrands.play(
        folder,
        SETTINGS,
        errands -> {
          LiveUiDriver driver = errands.driver;
          UiDriver.Point grip = driver.at("chat.grip");
          driver.drag(grip, new UiDriver.Point(grip.x() + 90, grip.y() - 40));
          driver.click("chat.window3");
          driver.click("chatwindow3.options");
          driver.click("chatoptions.kinds", "Speech");
          driver.type("chatwindow3.input", "/title Near me");
          driver.press("Enter");
        });
    Path next = Files.createDirectory(folder.resolve("next"));

    UiErrands.play(
        next,
        Files.readString(folder.resolve("settings.txt")),
        errands -> {
          LiveUiDriver driver = errands.driver;
          driver.type("chatwindow3.input", "Hello");
          driver.press("Enter");
          driver.awaitChat("Hello", 0);
          driver.liveStage.mark();
          driver.liveStage.frame(UiDriver.WIDTH, UiDriver.HEIGHT, 1);
          assertThat(driver.rows("chatwindow3.lines")).contains("You say, \"Hello\"");
          assertThat(driver.widget("chatwindow3.title").text).isEqualTo("Near me");
          assertThat(driver.widget("chat.lines").width).isEqualTo(404 + 90);
        });

    assertThat(verify(folder.resolve("player.recall"))).isEqualTo(Verdict.Outcome.SAME);
    assertThat(verify(next.resolve("player.recall"))).isEqualTo(Verdict.Outcome.SAME);
    Path scrubbed = scrub(next.resolve("player.recall"));
    assertThat(verify(scrubbed)).isEqualTo(Verdict.Outcome.SAME);
    assertThat(titlesIn(next.resolve("player.recall"))).contains("Near me");
    assertThat(titlesIn(scrubbed)).isNotEmpty().doesNotContain("Near me");
  }

  @Test
  void theLogHasWhatWasShownWhileItWasOnAndAReplayWritesNone() throws IOException {
    UiErrands.play(
        folder,
        SETTINGS,
        errands -> {
          LiveUiDriver driver = errands.driver;
          driver.say("/log ../outside");
          awaitMessage(driver, "and no folder");
          driver.say("/log hunt");
          awaitMessage(driver, "Chat is being added to chat-logs/hunt.txt");
          driver.say("Hello");
          driver.say("/say /passwd hunter2 aloud");
          driver.say("@passwd hunter2 hunter3");
          driver.liveStage.queueCommand(
              new PluginCommand.Print("You tell Bran, \"@passwd hunter2 told\""));

          driver.liveStage.queueCommand(new PluginCommand.Print("Two\nlines \u001B[2J"));
          awaitMessage(driver, "lines");
          driver.say("/log");
          awaitMessage(driver, "is closed");
          driver.say("Unlogged");
        });
    Path log = folder.resolve("chat-logs/hunt.txt");

    assertThat(Files.readAllLines(log))
        .allMatch(line -> line.matches("\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d:\\d\\d [ -~]+"))
        .anyMatch(line -> line.endsWith("You say, \"Hello\""))
        .anyMatch(line -> line.endsWith("Two lines  [2J"))
        .anyMatch(line -> line.contains("/passwd ?"))
        .anyMatch(line -> line.contains("You tell Bran, \"@passwd ?"))
        .noneMatch(
            line ->
                line.contains("hunter") || line.contains("Welcome") || line.contains("Unlogged"));
    Files.delete(log);
    assertThat(verify(folder.resolve("player.recall"))).isEqualTo(Verdict.Outcome.SAME);
    assertThat(log).doesNotExist();
  }

  @Test
  void theLogEndsWhenAnotherCharacterEnters() throws IOException {
    UiErrands.play(
        folder,
        SETTINGS,
        errands -> {
          LiveUiDriver driver = errands.driver;
          driver.say("/log hunt");
          awaitMessage(driver, "Chat is being added");
          driver.press("F11");
          driver.click("options.leave");
          driver.click("question.yes");
          driver.enterAsANewCharacter("Bran");
          awaitMessage(driver, "is closed");
        });

    assertThat(folder.resolve("chat-logs/hunt.txt"))
        .content()
        .contains("being added")
        .doesNotContain("Bran");
  }

  @Test
  void aSessionInWhichTheUiPrintedALineCanBeScrubbed() throws IOException {
    UiErrands.play(
        folder,
        SETTINGS,
        errands -> {
          errands.driver.press("F");
          errands.driver.awaitChat("Select something to pick up.", 0);
        });

    assertThat(verify(scrub(folder.resolve("player.recall")))).isEqualTo(Verdict.Outcome.SAME);
  }

  private Path scrub(Path recording) {
    Path scrubbed = folder.resolve("scrubbed.recall");
    var out = new ByteArrayOutputStream();
    int status =
        Recall.run(
            new Terminal(out, out, Terminal.Screens.NONE),
            "pack",
            recording.toString(),
            "--scrub",
            "-o",
            scrubbed.toString());
    assertThat(status).as(out.toString(StandardCharsets.UTF_8)).isZero();
    return scrubbed;
  }
}
