package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.stage.input.Input;
import acrecall.stage.input.Preferences;
import acrecall.stage.input.PreferencesCodec;
import acrecall.stage.ui.HostRequest;
import java.util.List;
import org.junit.jupiter.api.Test;

class OptionsPanelTest extends PanelTest {
  @Override
  void open() {
    enterWorld();
    take(
        new Input.Configured(
            PreferencesCodec.builder(Preferences.DEFAULT)
                .settings(
                    List.of(
                        new Preferences.Setting("field-of-view", 55, 20, 120, 5, ""),
                        new Preferences.Setting("sound", 1, 0, 1, 1, "")))
                .build()));
    press("F11");
  }

  @Test
  void theHostIsAskedToChangeSettingsAndKeys() {
    click(increaseArrow("options.rows", "Field of view"));
    click("options.tab2");
    click("options.rows", "Jump");
    press("Ctrl+J");
    assertThat(worldStage.nextHostRequest())
        .isEqualTo(new HostRequest.Change("field-of-view", "60"));
    assertThat(worldStage.nextHostRequest())
        .isEqualTo(new HostRequest.Change("key.jump", "ctrl+j"));
  }

  @Test
  void settingsHaveUnitsAndKeysTheirPrintedNames() {
    assertThat(panelStack().widget("options.rows").items.getFirst().value).isEqualTo("55 degrees");

    click("options.tab2");

    assertThat(panelStack().widget("options.rows").items)
        .extracting(row -> row.value)
        .contains(
            "Keypad -", "Left Shift, Right Shift", "Print Screen, Ctrl+P", "Keypad 4", "A, Left");
  }
}
