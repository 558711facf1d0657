package acrecall.cli.play;

import static acrecall.cli.Run.recall;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.cli.command.ChildJvm;
import acrecall.recording.JournalEntry;
import acrecall.recording.Recording;
import acrecall.replay.Recordings;
import acrecall.sample.SampleWorld;
import acrecall.sandbox.SandboxServer;
import acrecall.sandbox.SandboxSettings;
import acrecall.sandbox.network.LoopbackServer;
import acrecall.sim.event.Event;
import acrecall.stage.input.Input;
import acrecall.stage.input.InputEncoding;
import acrecall.stage.input.KeyCodes;
import acrecall.stage.picture.Png;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays in a real window, on an X server of its own, with the keys and the mouse of xdotool. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class PlayTest {
  @TempDir Path home;
  private final List<Process> started = new ArrayList<>();
  private String display = "";
  private long displayPid;

  @AfterEach
  void endWhatWasStarted() throws Exception {
    if (!started.isEmpty() && !display.isEmpty()) {
      signalDisplay("CONT");
    }
    started.forEach(Process::destroy);
  }

  private Process start(ProcessBuilder builder) throws IOException {
    builder.environment().remove("WAYLAND_DISPLAY");
    builder.environment().compute("DISPLAY", (_, _) -> display.isEmpty() ? null : display);
    started.add(builder.start());
    return started.getLast();
  }

  private void startDisplay() throws IOException {
    display =
        ":"
            + start(
                    new ProcessBuilder(
                            "Xvfb",
                            "-displayfd",
                            "1",
                            "-nolisten",
                            "tcp",
                            "-noreset",
                            "-screen",
                            "0",
                            "640x480x24")
                        .redirectError(ProcessBuilder.Redirect.DISCARD))
                .inputReader(StandardCharsets.UTF_8)
                .readLine();
    displayPid = started.getLast().pid();
  }

  private Process play(Map<String, String> environment, String... more) throws IOException {
    ProcessBuilder builder =
        ChildJvm.recall(
            List.of("-Drecall.home=" + home),
            List.of(
                "play",
                "--validate",
                "--set=width=240",
                "--set=height=160",
                "--set=view-distance=1",
                "--set=frame-cap=20",
                "-rodat",
                "off"));
    builder.command().addAll(List.of(more));
    builder.environment().putAll(environment);
    return start(builder.redirectErrorStream(true));
  }

  @Test
  void withNoDesktopAtAllItSaysOneLine() throws Exception {
    ProcessBuilder builder = ChildJvm.recall(List.of("-Drecall.home=" + home), List.of("play"));
    builder.environment().remove("XDG_RUNTIME_DIR");
    Process play = start(builder.redirectErrorStream(true));

    assertThat(play.inputReader(StandardCharsets.UTF_8).lines())
        .singleElement()
        .asString()
        .startsWith("recall: No window can be opened");
    assertThat(play.waitFor()).isEqualTo(2);
  }

  private String xdotool(String words) throws Exception {
    Process run =
        start(
            new ProcessBuilder(
                    Stream.concat(Stream.of("xdotool"), Stream.of(words.split(" ", -1))).toList())
                .redirectErrorStream(true));
    String said = new String(run.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
    assertThat(run.waitFor()).as(said).isZero();
    return said;
  }

  /** What it prints up to a line that has some words, or with none to its end. */
  private static String readUntil(Process process, String words) throws IOException {
    StringBuilder said = new StringBuilder();
    BufferedReader lines = process.inputReader(StandardCharsets.UTF_8);
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      said.append(line).append('\n');
      if (!words.isEmpty() && line.contains(words)) {
        break;
      }
    }
    assertThat(said).contains(words);
    return said.toString();
  }

  private Path only(String folder) throws IOException {
    try (Stream<Path> files = Files.list(home.resolve(folder))) {
      List<Path> found = files.toList();
      assertThat(found).hasSize(1);
      return found.getFirst();
    }
  }

  @Test
  void aPlayReplaysToTheSameStateAndScenesAndSurvivesAWindowOfOnePixel() throws Exception {
    startDisplay();
    Process play = play(Map.of("ALSOFT_DRIVERS", "none"));
    String said = readUntil(play, "in the world");
    String window = xdotool("search --name Recall");
    xdotool(
        "windowfocus --sync "
            + window
            + " mousemove --window "
            + window
            + " 120 90 click 1 click 5 keydown w mousedown 3 key Return");
    xdotool("type Hello");
    xdotool("key Return");
    said += readUntil(play, "Hello");
    xdotool(
        "mousemove_relative 40 5 sleep 0.5 mouseup 3 keyup w keydown space sleep 0.2 keyup space windowsize "
            + window
            + " 1 1 sleep 0.5 key ctrl+b sleep 0.5");
    xdotool("windowsize " + window + " 200 120 sleep 0.5 key ctrl+b key ctrl+p key ctrl+q");
    said += readUntil(play, "");

    assertThat(play.waitFor()).as(said).isZero();
    assertThat(said.lines().filter(line -> line.startsWith("warning")))
        .containsExactly("warning: There is no sound device, so the game is silent.");
    Path recording = only("recordings");
    assertThat(recording.toString()).endsWith(".recall");
    JsonNode verdict = recall("verify", recording, "--json").succeeded().json();
    assertThat(verdict.get("same").asBoolean()).isTrue();
    assertThat(verdict.get("compared").toString()).contains("scene", "positions");
    assertThat(recall("info", recording, "--json").json().get("marks")).hasSize(2);
    assertThat(Png.read(only("screenshots")).width()).isEqualTo(200);
    assertThat(Arrays.stream(Png.read(only("screenshots")).pixels()).distinct().count())
        .isGreaterThan(1000);

    List<JournalEntry> entries;
    try (Recording read = Recordings.open(recording)) {
      entries = Stream.generate(read::next).takeWhile(Objects::nonNull).toList();
    }
    assertThat(
            entries.stream()
                .flatMap(
                    entry ->
                        entry instanceof JournalEntry.Happened(Event.Commanded given, _, _, _)
                            ? Stream.of(given.command().getClass().getSimpleName())
                            : Stream.empty()))
        .contains("Watch", "ViewReady", "Steer", "Jump");
    assertThat(
            entries.stream()
                .flatMap(
                    entry ->
                        entry instanceof JournalEntry.Frame frame
                            ? Stream.of(frame.width())
                            : Stream.empty()))
        .contains(240, 200);
    assertThat(entries)
        .anyMatch(
            entry ->
                entry instanceof JournalEntry.RawInput raw
                    && InputEncoding.decode(raw.encoded()) instanceof Input.Resized size
                    && size.width() == 1);
  }

  private List<Input> recordedInput() throws IOException {
    try (Recording read = Recordings.open(only("recordings"))) {
      return Stream.generate(read::next)
          .takeWhile(Objects::nonNull)
          .flatMap(
              entry ->
                  entry instanceof JournalEntry.RawInput raw
                      ? Stream.of(InputEncoding.decode(raw.encoded()))
                      : Stream.empty())
          .toList();
    }
  }

  /** xdotool presses whichever key has the letter. */
  @Test
  void editingChordsFollowTheLayoutAndMouseLookDoesNotJumpBack() throws Exception {
    startDisplay();
    Process play = play(Map.of("ALSOFT_DRIVERS", "none"));
    readUntil(play, "in the world");
    String window = xdotool("search --name Recall");
    xdotool("windowfocus --sync " + window + " mousemove --window " + window + " 120 60 key Shift");
    for (String layout : List.of("fr", "us(dvorak)")) {
      assertThat(start(new ProcessBuilder("setxkbmap", layout)).waitFor()).isZero();
      xdotool(
          "sleep 0.3 key Return sleep 0.2 key a w ctrl+a ctrl+x sleep 0.5 key ctrl+q q ctrl+v shift+Insert Return");
      readUntil(play, "You say, \"qawaw\"");
    }
    xdotool(
        "mousedown 3 sleep 0.4 mousemove_relative 40 0 sleep 0.4 mouseup 3 sleep 0.4 key ctrl+q");
    readUntil(play, "Recorded to");

    List<Input> inputs = recordedInput();
    assertThat(
            inputs.stream()
                .flatMap(
                    input ->
                        input instanceof Input.KeyboardLayout layout
                            ? Stream.of(layout.labelOf('W'))
                            : Stream.empty()))
        .containsExactly("z", ",");
    assertThat(inputs).contains(new Input.Key(KeyCodes.named("insert"), KeyCodes.SHIFT, true));
    assertThat(inputs)
        .filteredOn(Input.Pointer.class::isInstance)
        .endsWith(new Input.Pointer(160, 60), new Input.Pointer(120, 60));
    assertThat(recall("info", only("recordings"), "--json").json().get("marks")).isEmpty();
    recall("verify", only("recordings")).succeeded();
  }

  private Process startWithNoCommand(String dats, String... arguments) throws IOException {
    Files.writeString(
        home.resolve("settings.txt"),
        "width = 240\nheight = 160\nview-distance = 1\nframe-cap = 20\n");
    ProcessBuilder builder =
        ChildJvm.recall(
            List.of("-Drecall.home=" + home, "-Duser.home=" + home), List.of(arguments));
    builder.environment().putAll(Map.of("ALSOFT_DRIVERS", "none", "RECALL_DATS", dats));
    return start(builder.redirectErrorStream(true));
  }

  /** Field case F32. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "-a ayla -v -pass -h 127.0.0.1:PORT -rodat off",
        "--debug -h 127.0.0.1 -p PORT -a ayla:-pass -rodat on"
      })
  void aLaunchersArgumentsAlonePlay(String arguments) throws Exception {
    startDisplay();
    try (LoopbackServer server =
        LoopbackServer.start(new SandboxServer(SandboxSettings.open(1)), 0, _ -> {})) {
      Process play =
          startWithNoCommand(
              SampleWorld.cached().toString(),
              arguments.replace("PORT", "" + server.endpoint().port()).split(" "));

      assertThat(readUntil(play, "at the character list")).doesNotContain("-pass");
    }
  }

  @Test
  void aStartFromTheDesktopWithNoDataFilesOffersTheSandboxAtTheLoginScreen() throws Exception {
    startDisplay();
    Process play = startWithNoCommand("");
    readUntil(play, "There is no sound device");
    String window = xdotool("search --name Recall");
    while (!play.inputReader(StandardCharsets.UTF_8).ready()) {
      xdotool("windowfocus --sync " + window + " key Return sleep 0.5");
    }
    readUntil(play, "Welcome to the sandbox");
    play.toHandle().destroy();
    readUntil(play, "Recorded to");

    assertThat(recordedInput())
        .anyMatch(
            input ->
                input instanceof Input.ServerEntry entry && entry.name().equals("The sandbox"));
  }

  @Test
  void aTypoInTheSettingsAndAKillLoseNothing() throws Exception {
    startDisplay();
    String typo = "fullscreen = off\nrecording-space = 1\n";
    Files.writeString(home.resolve("settings.txt"), typo);
    Path old =
        Files.createDirectory(home.resolve("recordings")).resolve("play-20250101-000000.recall");
    try (var file = new java.io.RandomAccessFile(old.toFile(), "rw")) {
      file.setLength(3L << 30);
    }
    Process killed = play(Map.of("ALSOFT_DRIVERS", "none"), "--character", "Ayla");
    assertThat(readUntil(killed, "Welcome to the sandbox"))
        .contains("settings.txt, line 1", "fullscreen");
    killed.destroyForcibly().waitFor();
    assertThat(old).exists();
    assertThat(home.resolve("settings.txt")).hasContent(typo);

    Files.writeString(home.resolve("settings.txt"), "recording-space = 1 GB\n");
    Process second = play(Map.of("ALSOFT_DRIVERS", "none"));
    String said = readUntil(second, "Welcome to the sandbox");
    // As Ctrl-C does.
    second.toHandle().destroy();
    assertThat(said + readUntil(second, "")).contains("Deleted " + old);
    second.waitFor();

    List<Path> plays;
    try (Stream<Path> files = Files.list(home.resolve("recordings"))) {
      plays = files.sorted().toList();
    }
    assertThat(plays).hasSize(2).allMatch(play -> play.toString().endsWith(".recall"));
    assertThat(recall("messages", plays.getFirst(), "--kind", "SystemText").out())
        .contains("Welcome to the sandbox, Ayla");
    assertThat(recall("messages", plays.getLast(), "--kind", "CharacterList").out())
        .contains("Ayla");
    recall("verify", plays.getLast()).succeeded();
  }

  private void signalDisplay(String signal) throws Exception {

    assertThat(
            new ProcessBuilder("sh", "-c", "kill -" + signal + " " + displayPid).start().waitFor())
        .isZero();
  }

  /** A stopped X server blocks the window's thread, and only then does the game's server answer. */
  @Test
  void aLoginGoesOnWhileTheWindowsThreadIsBlocked() throws Exception {
    startDisplay();
    var displayStopped = new CompletableFuture<Boolean>();
    try (LoopbackServer server =
        LoopbackServer.start(
            new SandboxServer(SandboxSettings.open(1)), 0, _ -> displayStopped.join())) {
      try {
        Process play =
            play(
                Map.of("ALSOFT_DRIVERS", "none"),
                "--timings",
                "-h",
                server.endpoint().toString(),
                "-a",
                "a:b",
                "--dats",
                SampleWorld.cached().toString());
        readUntil(play, "The first frame is shown");
        signalDisplay("STOP");
        displayStopped.complete(true);

        readUntil(play, "at the character list");

        signalDisplay("CONT");
        play.toHandle().destroy();
        readUntil(play, "Recorded to");
      } finally {
        displayStopped.complete(true);
      }
    }
    recall("verify", only("recordings")).succeeded();
  }

  @Test
  void showingTheSettingsChangesNothing() throws Exception {
    Path file = Files.writeString(home.resolve("settings.txt"), "fullscreen = off\nvsync = off\n");

    assertThat(readUntil(play(Map.of(), "--show-settings"), ""))
        .contains("settings.txt, line 1", "vsync = off");
    assertThat(home.toFile().list()).containsExactly("settings.txt");
    assertThat(file).hasContent("fullscreen = off\nvsync = off\n");
  }

  @Test
  void withNoDisplayOrNoDriverItSaysWhichIsMissing() throws Exception {
    Process blind = play(Map.of("XDG_RUNTIME_DIR", home.toString()));
    assertThat(readUntil(blind, "")).contains("there is no display", "xvfb-run").hasLineCount(1);
    assertThat(blind.waitFor()).isEqualTo(2);

    startDisplay();
    Process driverless =
        play(
            Map.of(
                "VK_ICD_FILENAMES",
                home.resolve("none.json").toString(),
                "VK_DRIVER_FILES",
                home.resolve("none.json").toString()));
    assertThat(readUntil(driverless, "")).contains("Vulkan", "driver").hasLineCount(1);
    assertThat(driverless.waitFor()).isEqualTo(2);
    assertThat(home.resolve("recordings")).doesNotExist();
  }
}
