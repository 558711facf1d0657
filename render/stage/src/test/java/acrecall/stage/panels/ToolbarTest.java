package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.sim.event.CharacterCommand;
import acrecall.sim.event.ItemCommand;
import acrecall.stage.input.Input;
import acrecall.stage.input.InputActions;
import acrecall.stage.input.KeyBinding;
import acrecall.stage.input.Preferences;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ToolbarTest extends PanelTest {
  @Override
  void open() {
    enterWorld();
    dragFromPack("Apple", "toolbar.shortcut0");
  }

  @Test
  void aShortcutIsUsedByItsKeyAndRemovedByADragOut() {
    assertThat(text("toolbar.name")).isEqualTo("Apple");
    press("1");
    drag(at("toolbar.shortcut0"), new Point(300, 20));
    assertSent(new ItemCommand.Activate(APPLES), new CharacterCommand.SetShortcut(0, 0));
  }

  @Test
  void theTypedAmountSplitsAStack() {
    press("T");
    type("t2");
    drag(at("inventory.contents", "Apple"), new Point(300, 20));
    assertSent(new ItemCommand.Drop(APPLES, 2));
  }

  @Test
  void theSecondRowHoldsNineMoreShortcuts() {
    dragFromPack("Sword", "toolbar.shortcut17");
    assertSent(new CharacterCommand.SetShortcut(17, SWORD));
    assertThat(rows("toolbar.shortcut17")).containsExactly("Sword");
  }

  @Test
  void aMainPanelStandsJustAboveTheToolbarWhateverItsHeight() {
    assertThat(window("toolbar").y()).isEqualTo(HEIGHT - 122);
    assertThat(window("inventory").y() + 362).isEqualTo(window("toolbar").y() - 2);
  }

  @Test
  void keysGoBackToTheLastSelectionGiveToItAndDrop() {
    List<KeyBinding> keys =
        Stream.of(
                KeyBinding.of(InputActions.GIVE, "G"),
                KeyBinding.of(InputActions.DROP, "B"),
                KeyBinding.BUILT_IN)
            .flatMap(List::stream)
            .toList();
    take(
        new Input.Configured(
            new Preferences(8, 55, 0.2f, false, keys, 1, false, List.of(), List.of())));
    select(BRAN);
    select(0);
    select(SWORD);

    press("P");
    assertThat(text("toolbar.name")).isEqualTo("Bran");
    press("P", "G");
    assertSent(new ItemCommand.Give(BRAN, SWORD, 0));

    select(APPLES);
    press("G", "B");
    assertSent(new ItemCommand.Drop(APPLES, 0));
  }
}
