package acrecall.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.cli.Recall;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConsoleLogTest {
  private final List<String> dialogs = new ArrayList<>();
  @TempDir Path folder;

  private int recall(Path logs, String... args) {
    return ConsoleLog.run(logs, terminal -> Recall.run(terminal, args), dialogs::add);
  }

  private Path onlyLog() {
    assertThat(folder.toFile().list()).hasSize(1);
    return folder.toFile().listFiles()[0].toPath();
  }

  @Test
  void anErrorReachesADialogAndTheLog() {
    assertThat(recall(folder, "info", "absent.recall")).isEqualTo(2);

    assertThat(dialogs).singleElement().asString().contains("absent.recall", onlyLog().toString());
    assertThat(onlyLog()).content().contains("absent.recall");
  }

  @Test
  void successShowsNoDialog() {
    assertThat(recall(folder, "--version")).isZero();

    assertThat(dialogs).isEmpty();
    assertThat(onlyLog()).content().startsWith("recall ");
  }

  @Test
  void anErrorIsShownWhereNoLogCanBeKept() throws IOException {
    recall(Files.createFile(folder.resolve("file")), "info", "absent.recall");

    assertThat(dialogs).singleElement().asString().contains("absent.recall", "No log can be kept");
  }

  @Test
  void endlessOutputIsCutAndTheLastErrorIsStillShown() throws IOException {
    ConsoleLog.run(
        folder,
        terminal -> {
          terminal.line("c".repeat(2 * ConsoleLog.MAX_STREAM_BYTES));
          terminal.warn("w".repeat(2 * ConsoleLog.MAX_STREAM_BYTES));
          terminal.error("The server refused.");
          return 1;
        },
        dialogs::add);

    assertThat(Files.size(onlyLog()))
        .isBetween(2L * ConsoleLog.MAX_STREAM_BYTES, 2L * ConsoleLog.MAX_STREAM_BYTES + 100);
    assertThat(dialogs.getFirst())
        .contains("The server refused.")
        .hasSizeLessThan(ConsoleLog.MAX_DIALOG_BYTES + 200);
  }

  @Test
  void onlyTheNewestLogsStay() throws IOException {
    for (int day = 0; day < ConsoleLog.MAX_FILES; day++) {
      Files.createFile(folder.resolve("recall-200001" + (10 + day) + "-000000.log"));
    }
    Files.createFile(folder.resolve("kept.log"));

    recall(folder, "--version");

    assertThat(folder.toFile().list())
        .hasSize(ConsoleLog.MAX_FILES + 1)
        .contains("kept.log")
        .doesNotContain("recall-20000110-000000.log");
  }
}
