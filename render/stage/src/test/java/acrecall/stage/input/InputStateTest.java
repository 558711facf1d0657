package acrecall.stage.input;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.sim.event.Command;
import java.util.List;
import org.junit.jupiter.api.Test;

class InputStateTest {
  private final InputState controls = new InputState();

  private Command.Steer press(String key) {
    String action = controls.actionOf(new Input.Key(KeyCodes.named(key), KeyCodes.SHIFT, true));
    return controls.steer(
        true, false, controls.press(KeyCodes.named(key), action, 100) ? action : null);
  }

  @Test
  void aKeyThatRepeatsIsToldOnceAndLosingTheFocusLetsGo() {
    assertThat(press("W")).isEqualTo(Command.Steer.running(1, 0, 0));
    assertThat(press("W")).isNull();
    assertThat(press("A")).isEqualTo(Command.Steer.running(1, 0, -1));
    assertThat(press("MouseRight")).isEqualTo(Command.Steer.running(1, -1, 0));
    controls.update(new Input.Unfocused());
    assertThat(controls.steer(true, false, null)).isEqualTo(Command.Steer.NONE);
  }

  @Test
  void autoRunOutlastsItsKeyUntilStop() {
    assertThat(press("Q").forward()).isOne();
    controls.release('Q');
    assertThat(controls.steer(true, false, null)).isNull();
    assertThat(press("S")).isEqualTo(Command.Steer.NONE);
  }

  @Test
  void ofTwoOpposedKeysTheLaterCountsUntilItIsReleased() {
    press("W");
    assertThat(press("X").forward()).isEqualTo(-1);
    assertThat(press("W")).isNull();
    press("D");
    assertThat(press("A")).isEqualTo(Command.Steer.running(-1, 0, -1));
    controls.release('X');
    assertThat(controls.steer(true, false, null)).isEqualTo(Command.Steer.running(1, 0, -1));
  }

  @Test
  void autoRunThatTheCoreHasEndedDoesNotComeBackWithTheNextKey() {
    controls.followAutoRun(press("Q"));
    assertThat(controls.isAutoRunning()).isTrue();

    controls.followAutoRun(Command.Steer.NONE);

    assertThat(controls.steer(true, false, null)).isNull();
    assertThat(press("D")).isEqualTo(Command.Steer.running(0, 0, 1));
  }

  @Test
  void aJumpChargesForASecond() {
    assertThat(press("Space").charging()).isTrue();
    assertThat(controls.charge(190)).isOne();
    assertThat(controls.jump(115)).isEqualTo(new Command.Jump(0.5f));
  }

  @Test
  void everyKindOfInputComesBackFromTheJournal() {
    List<Input> all =
        List.of(
            new Input.Resized(3, 2, 1.5f),
            new Input.Key(340, 1, true),
            new Input.Typed(0x1F600),
            new Input.Pasted("é\n’"),
            new Input.Pointer(-1, 2.5f),
            new Input.Wheel(-1),
            new Input.KeyboardLayout(List.of(new Input.KeyLabel('W', "Z"))),
            new Input.Unfocused(),
            new Input.TimeOfDay(86_399),
            new Input.FieldState("chat.input", "é", 1, 0),
            new Input.Panel(
                "a", "Hunter", List.of(new Input.Widget(Input.Widget.BAR, "b", "Pack", 0.5f))),
            new Input.LoginPrompt("host:9000", "ayla", "é"),
            new Input.ServerEntry("Far Shore", "ACE", "host:9000", ""),
            new Input.GuideConfigured(true, List.of("move")),
            new Input.RecordingList(
                true, List.of(new Input.RecordingEntry("A play", 90, List.of(4)))),
            new Input.Configured(Preferences.DEFAULT),
            new Input.ChatConfigured(
                ChatSettings.DEFAULT
                    .withSize(new PanelSize(600, 200))
                    .withView(6, view -> view.withOpen(true))));

    assertThat(all)
        .hasSameSizeAs(Input.class.getPermittedSubclasses())
        .allMatch(input -> InputEncoding.decode(InputEncoding.encode(input)).equals(input));
  }
}
