package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.sim.event.Command;
import acrecall.stage.input.Input;
import acrecall.stage.input.InputActions;
import acrecall.stage.ui.HostRequest;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Keys are pressed by their US places, as a window reports them. */
class KeyboardLayoutTest extends PanelTest {
  private static final Input FRENCH = layout("QWAZ;M`'", "azqwm,²ù");
  private static final Input DVORAK = layout("QBIXC", "'xcqj");
  private static final Input RUSSIAN = layout("AC", "фс");

  private static Input layout(String places, String printed) {
    return new Input.KeyboardLayout(
        IntStream.range(0, places.length())
            .mapToObj(i -> new Input.KeyLabel(places.charAt(i), printed.substring(i, i + 1)))
            .toList());
  }

  @Override
  void open() {
    enterWorld();
  }

  private void typeInChat(Input layout) {
    take(layout);
    press("Enter");
    type("hello");
  }

  @Test
  void theFrenchControlASelectsAllAndNoChordQuitsFromAField() {
    typeInChat(FRENCH);

    press("Ctrl+Q", "Ctrl+C", "Ctrl+A");

    assertThat(worldStage.nextHostRequest()).isEqualTo(new HostRequest.Copy("hello"));
    assertThat(worldStage.nextRequest()).isNull();
    press("Escape", "Ctrl+A");
    assertThat(worldStage.nextRequest()).isEqualTo(InputActions.QUIT);
  }

  @Test
  void dvoraksControlXCutsAndMarksNothing() {
    typeInChat(DVORAK);

    press("Ctrl+A", "Ctrl+B");

    assertThat(worldStage.nextHostRequest()).isEqualTo(new HostRequest.Copy("hello"));
    assertThat(worldStage.hud().focusedField().text()).isEmpty();
    press("Escape", "Ctrl+Q");
    assertThat(worldStage.nextRequest()).isNull();
  }

  @Test
  void aKeyboardWithNoLatinLettersHasItsChordsAtTheirUsPlaces() {
    typeInChat(RUSSIAN);

    press("Ctrl+A", "Ctrl+C");

    assertThat(worldStage.nextHostRequest()).isEqualTo(new HostRequest.Copy("hello"));
  }

  @Test
  void aKeyWhoseLetterTheFontLacksKeepsItsUsName() {
    take(RUSSIAN);
    press("F11");
    click("options.tab2");

    assertThat(rows("options.rows")).contains("Turn left: A, Left");
  }

  @Test
  void movementGoesByPlaceEvenWithControlHeld() {
    take(FRENCH);

    hold("Ctrl+W", true);

    assertSent(Command.Steer.running(1, 0, 0));
  }

  @Test
  void theOptionsNameKeysAsTheyArePrintedAndKeepAChordsLetter() {
    take(FRENCH);
    press("F11");
    click("options.tab2");

    assertThat(rows("options.rows"))
        .contains(
            "Run forward: Z, Up",
            "Quit: Ctrl+Q",
            "Map: F10, Comma",
            "Combat mode: ²",
            "Next enemy: Tab, ù");

    click("options.rows", "Jump");
    press("Ctrl+W");
    assertThat(worldStage.nextHostRequest())
        .isEqualTo(new HostRequest.Change("key.jump", "ctrl+z"));
  }
}
