package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.chat.ChannelFlag;
import acrecall.protocol.chat.HearChannel;
import acrecall.protocol.chat.HearSpeech;
import acrecall.protocol.chat.HearTell;
import acrecall.protocol.chat.RoomChat;
import acrecall.protocol.chat.RoomType;
import acrecall.protocol.chat.SystemText;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.options.OptionId;
import acrecall.sim.event.SocialCommand;
import acrecall.stage.input.ChatSettings;
import acrecall.stage.input.Input;
import acrecall.stage.input.KeyBinding;
import acrecall.stage.input.PanelSize;
import acrecall.stage.input.Preferences;
import acrecall.stage.ui.HostRequest;
import acrecall.stage.widget.Widget;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ChatPanelTest extends PanelTest {
  @Override
  void open() {
    take(new Input.ChatConfigured(ChatSettings.DEFAULT));
    enterWorld();
    receive(
        new SystemText("Welcome.", 0),
        new HearSpeech("Good morning.", "Bran", BRAN, TextType.SPEECH));
  }

  @Test
  void aPlainLineGoesToTheChosenChannel() {
    click("chat.channel");
    say("hello");
    say("/who");
    assertSent(new SocialCommand.Type("/fellow hello"), new SocialCommand.Type("/who"));
  }

  @Test
  void aClickOnANameBeginsATellThatCanBeCopiedRecalledAndEdited() {
    click("chat.lines", "Bran says");
    type("we hunt");
    press("Ctrl+A", "Ctrl+C", "Enter", "Enter", "Up", "Ctrl+Backspace");
    take(new Input.Pasted("shop\n"));
    press("Enter");
    assertThat(worldStage.nextHostRequest()).isEqualTo(new HostRequest.Copy("/tell Bran, we hunt"));
    assertSent(
        new SocialCommand.Type("/tell Bran, we hunt"),
        new SocialCommand.Type("/tell Bran, we shop"));
  }

  @Test
  void theNextCharacterCannotRecallTheLastOnesLines() {
    say("/tell Bran, a secret");
    beginEntering(BRAN);
    click("chat.input");
    press("Up");
    type("new");

    assertThat(widget("chat.input").typed()).isEqualTo("new");
  }

  private void hear(String text) {
    receive(new HearSpeech(text, "Bran", BRAN, TextType.SPEECH));
  }

  /** The gap after some words, in a row that is counted from the first one in view. */
  private Point after(int row, String words) {
    Widget list = widget("chat.lines");
    return within(
        "chat.lines",
        (float) Widget.PADDING + list.font.width(words),
        (row + 0.5f) * list.rowHeight());
  }

  private String topRow() {
    return rows("chat.lines")
        .get(widget("chat.lines").firstRow(panelStack().context().state().scrollOf("chat.lines")));
  }

  @Test
  void eachTabShowsItsOwnKindsOfLine() {
    receive(
        RoomChat.heard(1, RoomType.TRADE, BRAN, "Bran", "Apples!"),
        new SystemText("You cast Ember.", TextType.MAGIC));

    assertThat(rows("chat.lines")).hasSize(4);
    click("chat.tab2");
    assertThat(rows("chat.lines")).containsExactly("Bran says, \"Good morning.\"");
    click("chat.tab3");
    assertThat(rows("chat.lines")).singleElement().asString().endsWith("\"Apples!\"");
    click("chat.tab4");
    assertThat(rows("chat.lines")).containsExactly("You cast Ember.");
    assertThat(panelStack().widget("chat.tab5")).isNull();
  }

  @Test
  void linesHaveRetailsColours() {
    say("/clear");
    receive(
        new HearTell("Psst", "Bran", BRAN, PLAYER, TextType.TELL, 0),
        RoomChat.heard(1, RoomType.ALLEGIANCE, BRAN, "Bran", "Hail"),
        RoomChat.heard(1, RoomType.GENERAL, BRAN, "Bran", "Hi"),
        new HearChannel(ChannelFlag.FELLOW, "Bran", "Go"),
        new HearChannel(ChannelFlag.PATRON, "", "Sir"),
        new HearChannel(ChannelFlag.ADMIN, "Bran", "Hm"),
        new HearSpeech("Zojak", "Bran", BRAN, TextType.SPELLCASTING));

    assertThat(widget("chat.lines").items)
        .map(row -> row.colour)
        .containsExactly(
            0xFFFFFF3F, 0xFFEE921E, 0xFFB4DCF0, 0xFFFFFF3F, 0xFFD2D264, 0xFFFF9696, 0xFF3FBFFF);
  }

  @Test
  void aTabIsMarkedForALineThatNoShownOneHad() {
    assertThat(widget("chat.tab2").tip).isEqualTo("Talk");
    click("chat.tab4");

    hear("Are you there?");
    assertThat(widget("chat.tab2").tip).isEqualTo("Talk: new lines");
    assertThat(widget("chat.tab3").tip).isEqualTo("Global");

    click("chat.tab2");
    assertThat(widget("chat.tab2").tip).isEqualTo("Talk");
  }

  @Test
  void aListThatIsScrolledBackStaysThereAndMarksNewLines() {
    IntStream.range(0, 20).forEach(number -> hear("Line " + number));
    point(at("chat.lines"));
    take(new Input.Wheel(1));
    String top = topRow();
    assertThat(panelStack().widget("chat.unread")).isNull();

    hear("One more");
    hear("And another");
    assertThat(topRow()).isEqualTo(top);
    take(new Input.Wheel(1));
    take(new Input.Wheel(-1));
    assertThat(topRow()).isEqualTo(top);

    click("chat.unread");
    assertThat(rows("chat.lines").reversed().indexOf(topRow()))
        .isEqualTo(widget("chat.lines").visibleRows() - 1);
    assertThat(panelStack().widget("chat.unread")).isNull();
  }

  @Test
  void textIsSelectedByDraggingAndCopied() {
    drag(after(1, "Bran says, \"Good"), after(0, "Wel"));
    hear("Later");
    press("Ctrl+C");

    assertThat(hostRequests()).containsExactly(new HostRequest.Copy("come.\nBran says, \"Good"));
    assertThat(widget("chat.lines").items)
        .map(row -> row.text.substring(row.selectedFrom, row.selectedTo))
        .containsExactly("come.", "Bran says, \"Good", "");
    assertSent();

    click(after(1, "Bran says, \"Good"));
    press("Ctrl+C");
    assertThat(hostRequests()).isEmpty();
    assertThat(widget("chat.input").typed()).isEmpty();
  }

  @Test
  void aWrappedLineIsCopiedWhole() {
    say("/clear");
    String line = "The road to the north is long, and there are boars all the way to the cave.";
    receive(new SystemText(line, 0));
    assertThat(rows("chat.lines")).hasSize(2);

    drag(after(0, ""), after(2, ""));
    press("Ctrl+C");

    assertThat(hostRequests()).containsExactly(new HostRequest.Copy(line));
  }

  @Test
  void aCornerResizesItAndTheOppositeOneStays() {
    List<Integer> was = boundsOf("chat");
    Widget lines = widget("chat.lines");
    int send = widget("chat.send").x;

    dragBy(at("chat.grip"), 100, -60);

    assertThat(boundsOf("chat"))
        .containsExactly(0, was.get(1) - 60, was.get(2) + 100, was.get(3) + 60);
    assertThat(widget("chat.lines").width).isEqualTo(lines.width + 100);
    assertThat(widget("chat.lines").height).isEqualTo(lines.height + 60);
    assertThat(widget("chat.send").x).isEqualTo(send + 100);
    assertThat(hostRequests())
        .contains(
            new HostRequest.Change("chat.size", (was.get(2) + 100) + ", " + (was.get(3) + 60)));
  }

  @Test
  void itsSizeStaysBetweenItsMinimumAndTheScreen() {
    dragBy(at("chat.grip"), -2000, 2000);
    assertThat(boundsOf("chat")).containsExactly(0, HEIGHT - 100, 300, 100);

    take(new Input.ChatConfigured(ChatSettings.DEFAULT.withSize(new PanelSize(99_999, 99_999))));
    click("chat.taller");
    assertThat(boundsOf("chat")).containsExactly(0, 0, WIDTH, HEIGHT);
  }

  @Test
  void withEveryTabOpenItsHandleMovesIt() {
    take(new Input.ChatConfigured(ChatSettings.DEFAULT.withView(4, view -> view.withOpen(true))));
    List<Integer> was = boundsOf("chat");

    dragBy(at("chat.handle"), 100, -60);

    assertThat(boundsOf("chat")).containsExactly(100, was.get(1) - 60, was.get(2), was.get(3));
  }

  @Test
  void aLockedUiIsNotResized() {
    List<Integer> was = boundsOf("chat");
    setOption(OptionId.LOCK_UI, true);

    dragBy(at("chat.grip"), 100, -60);

    assertThat(boundsOf("chat")).isEqualTo(was);
  }

  @Test
  void clearAndTitleAreForTheSelectedTab() {
    click("chat.tab2");
    say("/title Friends");
    say("/clear");

    assertThat(text("chat.tab2")).isEqualTo("Friends");
    assertThat(hostRequests())
        .containsExactly(new HostRequest.Change("chat.tab2.title", "\"Friends\""));
    assertThat(rows("chat.lines")).isEmpty();
    click("chat.tab1");
    assertThat(rows("chat.lines")).contains("Welcome.");
  }

  @Test
  void keysBeginRepliesAndChangeTheTab() {
    List<KeyBinding> keys =
        Stream.concat(KeyBinding.of("chat-window-2", "F2").stream(), KeyBinding.BUILT_IN.stream())
            .toList();
    take(
        new Input.Configured(
            new Preferences(8, 55, 0.2f, false, keys, 1, false, List.of(), List.of())));

    press("Ctrl+U");
    assertThat(widget("chat.input").typed()).isEqualTo("/pr ");
    press("Escape", "Ctrl+Shift+U");
    assertThat(widget("chat.input").typed()).isEqualTo("/mr ");
    press("Escape", "Ctrl+Shift+Y");
    assertThat(widget("chat.input").typed()).isEqualTo("/retell ");
    select(BRAN);
    press("Escape", "Ctrl+Y");
    assertThat(widget("chat.input").typed()).isEqualTo("/tell Bran, ");
    press("Escape", "Ctrl+N", "F2");
    assertThat(rows("chat.lines")).doesNotContain("Welcome.");
    assertThat(shows("chatwindow2")).isTrue();
    press("Ctrl+N", "Ctrl+N", "Ctrl+N");
    assertThat(rows("chat.lines")).contains("Welcome.");
  }

  @Test
  void theNextCharacterHasNoUnsentLineAndNoMarks() {
    click("chat.tab4");
    hear("Secret");
    type("chat.input", "/tell Bran, half a sec");

    beginEntering(BRAN);

    assertThat(widget("chat.input").typed()).isEmpty();
    assertThat(widget("chat.tab2").tip).isEqualTo("Talk");
    click("chat.tab2");
    assertThat(rows("chat.lines")).isEmpty();
  }
}
