package acrecall.golden.ui;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.sim.chat.Chat;
import acrecall.stage.input.InputActions;
import acrecall.stage.ui.UiDriver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The typed commands that need the window and its host, typed at a live client. */
class WindowCommandsTest {
  @TempDir Path folder;

  private void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }

  /** The host takes the request at the next input. */
  private static void run(LiveUiDriver driver, String line) {
    driver.say(line);
    driver.press("LeftShift");
  }

  private static String lastLine(LiveUiDriver driver) {
    return driver.world().chat().lines().getLast().text();
  }

  @Test
  void layoutsScriptsAndSettingsAreReachedFromTheChat() throws IOException {
    write("layouts/left.txt", "window.radar = -40, 10\n");
    write("chat-scripts/greet.txt", "First\n\n/say Second\n");
    write("chat-scripts/loop.txt", "Once\n/loadfile loop.txt\n");
    write("chat-scripts/long.txt", "Again\n".repeat(201));
    UiErrands.play(
        folder,
        "view-distance = 1\n",
        errands -> {
          LiveUiDriver driver = errands.driver;
          int usual = driver.panelStack().windowOf("radar.").x();
          driver.click("chat.window2");
          UiDriver.Point grip = driver.at("chat.grip");
          driver.drag(grip, new UiDriver.Point(grip.x() + 90, grip.y()));
          int wide = driver.widget("chat.lines").width;
          run(driver, "/saveautoui");
          run(driver, "/loadui left");
          assertThat(driver.panelStack().windowOf("radar.").x()).isEqualTo(usual - 40);
          assertThat(driver.shows("chatwindow2")).isFalse();
          assertThat(driver.widget("chat.lines").width).isEqualTo(wide - 90);
          run(driver, "/loadautoui");
          assertThat(driver.shows("chatwindow2")).isTrue();
          assertThat(driver.widget("chat.lines").width).isEqualTo(wide);
          assertThat(driver.panelStack().windowOf("radar.").x()).isEqualTo(usual);

          run(driver, "/loadfile greet.txt");
          assertThat(driver.world().chat().lines())
              .map(Chat.Line::text)
              .containsSubsequence("First", "Second");
          run(driver, "/loadfile loop.txt");
          assertThat(lastLine(driver)).startsWith("chat-scripts").endsWith("runs another script.");
          run(driver, "/loadfile long.txt");
          assertThat(lastLine(driver)).endsWith("at most 200 lines.");
          run(driver, "/loadui none");
          assertThat(lastLine(driver)).startsWith("layouts").contains("none.txt");

          run(driver, "/render fov 500");
          assertThat(driver.worldStage.controls().preferences().fieldOfView()).isEqualTo(120);
          run(driver, "/framerate");
          assertThat(driver.worldStage.nextRequest()).isEqualTo(InputActions.STATISTICS);
        });
  }
}
