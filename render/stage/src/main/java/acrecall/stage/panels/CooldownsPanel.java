package acrecall.stage.panels;

import acrecall.codec.state.State;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.sim.properties.ActiveEnchantments;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.ui.UiPanel;
import acrecall.stage.widget.ListItem;
import acrecall.stage.widget.WidgetTree;
import java.util.List;
import java.util.OptionalInt;

/**
 * The items that cannot be used again yet, with their time left. It is shown while there are any.
 */
@State
final class CooldownsPanel extends UiPanel {
  CooldownsPanel() {
    super("cooldowns");
  }

  @Override
  public boolean isShown(PanelContext ui) {
    return ui.isPlaying() && !running(ui).isEmpty();
  }

  @Override
  public boolean countsSeconds() {
    return true;
  }

  @Override
  public OptionalInt defaultLeft(int width, PanelContext ui) {
    return ui.panel(IndicatorsPanel.class).defaultLeft(width, ui);
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    widgets.grid("items", running(ui), cooldown -> square(cooldown, ui));
  }

  /** How much of an item's cooldown is left, from 0 to 1. */
  static float shareLeft(WeenieDescription item, PanelContext ui) {
    return running(ui).stream()
        .filter(cooldown -> ActiveEnchantments.isCooldownOf(cooldown, item))
        .findFirst()
        .map(cooldown -> shareLeft(cooldown, ui))
        .orElse(0f);
  }

  private static float shareLeft(ActiveEnchantments.Active cooldown, PanelContext ui) {
    return (float)
        (cooldown.secondsLeft(ui.tickOfThisSecond()) / cooldown.enchantment().durationSeconds());
  }

  /** The server removes one up to five seconds after it has run out. */
  private static List<ActiveEnchantments.Active> running(PanelContext ui) {
    return ui.world().character().enchantments().cooldowns().stream()
        .filter(cooldown -> cooldown.secondsLeft(ui.tickOfThisSecond()) > 0)
        .toList();
  }

  /**
   * The item that began a cooldown may have been used up, and then another of its kind is shown.
   */
  private static ListItem square(ActiveEnchantments.Active cooldown, PanelContext ui) {
    ListItem square =
        ui.world().possessions().packed().stream()
            .filter(id -> ui.objects().is(id, it -> ActiveEnchantments.isCooldownOf(cooldown, it)))
            .findFirst()
            .map(id -> ObjectActions.icon(id, ui))
            .orElseGet(() -> new ListItem("").tip("An item that you no longer have"));
    long seconds =
        (long)
            Math.min(
                cooldown.enchantment().durationSeconds(),
                Math.ceil(cooldown.secondsLeft(ui.tickOfThisSecond())));
    square.progress = shareLeft(cooldown, ui);
    return square
        .value(seconds < 60 ? seconds : seconds < 3600 ? seconds / 60 + "m" : seconds / 3600 + "h")
        .tip(square.tip + "\nReady in " + PanelWidgets.minutesAndSeconds(seconds));
  }
}
