package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.chat.ChannelFlag;
import acrecall.protocol.chat.HearChannel;
import acrecall.protocol.chat.HearSpeech;
import acrecall.protocol.chat.RoomChat;
import acrecall.protocol.chat.RoomType;
import acrecall.protocol.chat.SystemText;
import acrecall.protocol.chat.TextType;
import acrecall.sim.event.SocialCommand;
import acrecall.stage.input.ChatSettings;
import acrecall.stage.input.Input;
import acrecall.stage.ui.HostRequest;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FloatingChatPanelTest extends PanelTest {
  @Override
  void open() {
    take(new Input.ChatConfigured(ChatSettings.DEFAULT));
    enterWorld();
    receive(
        new SystemText("Welcome.", 0),
        new HearSpeech("Morning.", "Bran", BRAN, TextType.SPEECH),
        RoomChat.heard(1, RoomType.ALLEGIANCE, BRAN, "Bran", "Hail"),
        new HearChannel(ChannelFlag.FELLOW, "Bran", "Go"),
        RoomChat.heard(2, RoomType.TRADE, BRAN, "Bran", "Pies"));
    for (int number = 1; number <= ChatSettings.WINDOWS; number++) {
      click(
          (window("chat").widgets().has("indicator1") ? "chat.indicator" : "chat.window") + number);
    }
  }

  private String linesOf(int window) {
    return String.join(" ", rows("chatwindow" + window + ".lines"));
  }

  @Test
  void eachHasRetailsFilter() {
    assertThat(IntStream.rangeClosed(1, 4).mapToObj(this::linesOf))
        .containsExactly(
            "Bran says, \"Morning.\"",
            "[Allegiance] Bran says, \"Hail\"",
            "[Fellow] Bran says, \"Go\"",
            "[Trade] Bran says, \"Pies\"");
  }

  @Test
  void itsButtonClosesItAndEscapeDoesNot() {
    assertThat(hostRequests()).contains(new HostRequest.Change("chat.window3.open", "on"));

    click("chatwindow3.close");
    press("Escape");

    assertThat(Stream.of(1, 2, 3, 4).filter(number -> shows("chatwindow" + number)))
        .containsExactly(1, 2, 4);
    assertThat(hostRequests()).containsExactly(new HostRequest.Change("chat.window3.open", "off"));
  }

  @Test
  void aClickOnANameBeginsATellInItsOwnLine() {
    click("chatwindow1.lines", "Bran says");
    type("hello");
    click("chatwindow1.send");

    assertSent(new SocialCommand.Type("/tell Bran, hello"));
  }

  @Test
  void clearAndTitleAreForTheWindowTheyAreTypedIn() {
    for (String line : List.of("/title Market", "/clear")) {
      type("chatwindow4.input", line);
      press("Enter");
    }

    assertThat(text("chatwindow4.title")).isEqualTo("Market");
    assertThat(linesOf(4)).isEmpty();
    assertThat(linesOf(3)).isNotEmpty();
    assertThat(text("chat.tab1")).isEqualTo("All");

    say("/clear all");
    assertThat(linesOf(3)).isEmpty();
  }

  @Test
  void itIsMovedByItsTitleAndResizedByEachEdge() {
    List<Integer> was = boundsOf("chatwindow1");

    dragBy(at("chatwindow1.title"), 400, 100);
    dragBy(inWindow("chatwindow1", 1, 50), -40, 9);
    dragBy(inWindow("chatwindow1", 100, -1), 9, 30);

    assertThat(boundsOf("chatwindow1"))
        .containsExactly(was.get(0) + 360, was.get(1) + 100, was.get(2) + 40, was.get(3) + 30);
    assertThat(hostRequests())
        .contains(
            new HostRequest.Change("window.chatwindow1", "360, 100"),
            new HostRequest.Change("chat.window1.size", "290, " + (was.get(3) + 30)));
  }
}
