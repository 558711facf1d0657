package acrecall.client.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ChatLogFileTest {
  @TempDir Path home;
  private final List<String> messages = new ArrayList<>();

  private ChatLogFile open(String name, Executor disk) {
    var file = new ChatLogFile(home.resolve("chat-logs"), name, disk, messages::add);
    file.open();
    return file;
  }

  @Test
  void linesAreAddedToATextFile() {
    open("hunt.bat", Runnable::run).append("One");
    open("hunt.bat.txt", Runnable::run).append("Two");

    assertThat(home.resolve("chat-logs/hunt.bat.txt")).hasContent("One\nTwo");
  }

  @Test
  void aStalledDiskHoldsNoOneUpAndEndsTheLogWithWhatWaited() throws IOException {
    List<Runnable> stalled = new ArrayList<>();
    ChatLogFile file = open("hunt", stalled::add);

    for (int i = 0; i < ChatLogFile.MAX_WAITING_LINES + 5; i++) {
      file.append("Line " + i);
    }

    assertThat(home).isEmptyDirectory();
    assertThat(messages).singleElement().asString().contains("the disk is 10000 lines behind");
    stalled.forEach(Runnable::run);
    assertThat(Files.readAllLines(home.resolve("chat-logs/hunt.txt")))
        .hasSize(ChatLogFile.MAX_WAITING_LINES);
  }

  @Test
  void aFailureIsToldOnceWithoutThePlayersFolder() throws IOException {
    Files.writeString(home.resolve("chat-logs"), "");

    ChatLogFile file = open("hunt", Runnable::run);
    file.append("One");

    assertThat(file.hasFailed()).isTrue();
    assertThat(messages)
        .containsExactly(
            "chat-logs/hunt.txt cannot be written: chat-logs is in the way. Chat is not being logged.");
  }

  @Test
  void aDevicesNameIsRefused() {
    assertThat(open("Con", Runnable::run).hasFailed()).isTrue();
    assertThat(home).isEmptyDirectory();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkIsNotFollowed() throws IOException {
    Path other = Files.writeString(home.resolve("settings.txt"), "");
    Files.createSymbolicLink(
        Files.createDirectory(home.resolve("chat-logs")).resolve("hunt.txt"), other);

    open("hunt", Runnable::run).append("One");

    assertThat(other).isEmptyFile();
    assertThat(messages).singleElement().asString().contains("not a plain file");
  }
}
