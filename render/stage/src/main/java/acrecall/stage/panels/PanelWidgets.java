package acrecall.stage.panels;

import acrecall.sim.event.CharacterCommand;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.widget.TextField;
import acrecall.stage.widget.Widget;
import acrecall.stage.widget.WidgetTree;
import java.util.Locale;
import java.util.function.IntConsumer;

/** Controls and formats that several panels have. */
final class PanelWidgets {
  private PanelWidgets() {}

  /** Buttons {@code tab0} and so on, which choose what the list {@code rows} shows. */
  static void tabs(
      WidgetTree widgets, int count, int current, IntConsumer choose, PanelContext ui) {
    for (int i = 0; i < count; i++) {
      int tab = i;
      widgets
          .at("tab" + i)
          .highlighted(i == current)
          .click(
              () -> {
                choose.accept(tab);
                ui.resetScroll(widgets.name() + ".rows");
              });
    }
  }

  /** A check box for one of the character's options. */
  static void option(Widget box, int option, PanelContext ui) {
    boolean on = ui.world().character().has(option);
    box.highlighted(on).click(ui.sending(new CharacterCommand.SetOption(option, !on)));
  }

  /** Whether a name holds what is typed in a search field, in any letter case. */
  static boolean matches(TextField search, String name) {
    return name.toLowerCase(Locale.ROOT).contains(search.text().strip().toLowerCase(Locale.ROOT));
  }

  static String count(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  static String minutesAndSeconds(long seconds) {
    return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
  }

  /** Rounded down, so that 100% is shown only when the burden slows the player. */
  static String burdenPercent(float burden) {
    return (int) (100 * burden) + "%";
  }
}
