package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.options.OptionId;
import org.junit.jupiter.api.Test;

class SideBySideVitalsPanelTest extends PanelTest {
  @Override
  void open() {
    enterWorld();
    setOption(OptionId.SIDE_BY_SIDE_VITALS, true);
  }

  @Test
  void theOptionChoosesBetweenTheRowAndTheColumn() {
    assertThat(text("sidevitals.manaText")).isEqualTo("40 / 50");
    assertThat(shows("vitals")).isFalse();
    press("F11");
    click("options.tab1");
    click("options.rows", "Show vitals side by side");
    assertThat(shows("vitals")).isTrue();
    assertThat(shows("sidevitals")).isFalse();
  }
}
