package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.sim.event.SocialCommand;
import acrecall.stage.widget.Widget;
import java.util.List;
import org.junit.jupiter.api.Test;

class KeysPanelTest extends PanelTest {
  @Override
  void open() {
    enterWorld();
    press("F1");
  }

  @Test
  void everyLineHasItsKeyAndFits() {
    for (String column : List.of("keys.left", "keys.right")) {
      Widget list = panelStack().widget(column);
      assertThat(list.items)
          .noneMatch(row -> row.value.contains("no key") || row.value.contains("{"));
      assertThat(list.maxScroll()).isZero();
    }
    assertThat(panelStack().widget("keys.left").items)
        .extracting(row -> row.text + " " + row.value)
        .contains("Attack, or cast End");
  }

  @Test
  void itIsClosedByItsKeyOrEscapeAndOpenedByItsCommand() {
    press("F1");
    assertThat(shows("keys")).isFalse();
    command(new SocialCommand.Type("/keys"));
    assertThat(shows("keys")).isTrue();
    press("Escape");
    assertThat(shows("keys")).isFalse();
  }

  @Test
  void itCallsTheContractsPanelByItsTitle() {
    assertThat(panelStack().widget("keys.right").items)
        .extracting(row -> row.text)
        .contains("Contracts (quests)");
  }
}
