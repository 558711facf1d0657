package acrecall.stage.panels;

import acrecall.codec.state.State;
import acrecall.content.layout.LayoutConstants;
import acrecall.content.layout.PanelLayout;
import acrecall.protocol.magic.EnchantmentFlag;
import acrecall.sim.event.Command;
import acrecall.sim.event.SocialCommand;
import acrecall.sim.properties.ActiveEnchantments;
import acrecall.sim.properties.SpellCatalog;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.ui.UiPanel;
import acrecall.stage.widget.UiColours;
import acrecall.stage.widget.Widget;
import acrecall.stage.widget.WidgetTree;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalInt;

/**
 * The strip at the top of the screen: the connection, helpful and harmful spells, vitae and burden.
 */
@State
final class IndicatorsPanel extends UiPanel {
  // The states of retail's elements. Each is the first of a run, from the best to the worst.
  private static final int BURDEN_STATES = 0x0E;
  private static final int LINK_STATES = 0x11;

  private static final int MARGIN = 6;
  private static final int MAX_NAMES_IN_TIP = 16;
  private static final List<Integer> BY_SEVERITY =
      List.of(UiColours.GOOD, UiColours.GOLD, UiColours.BAD, UiColours.BAD);

  IndicatorsPanel() {
    super("indicators");
  }

  @Override
  public OptionalInt defaultLeft(int width, PanelContext ui) {
    UiPanel usual = ui.panel(VitalsPanel.class);
    PanelLayout vitals =
        (usual.isShown(ui) ? usual : ui.panel(SideBySideVitalsPanel.class)).panelLayout();
    int clearOfVitals =
        Objects.requireNonNull(vitals.builtIn().elements().entries().getFirst().value().width())
            + 2 * MARGIN;
    return OptionalInt.of(
        Math.max(clearOfVitals, ((int) ui.host().controls().uiWidth() - width) / 2));
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    link(widgets, ui);
    spells(widgets, "helpful", true, ui);
    spells(widgets, "harmful", false, ui);
    int vitae = Math.round(100 - 100 * ui.world().character().enchantments().vitae());
    lamp(widgets.at("vitae"), vitae > 0)
        .click(() -> ui.toggle("enchantments"))
        .tip(
            vitae > 0
                ? "Vitae lowers your vitals and skills by "
                    + vitae
                    + "%. Earning experience removes it."
                : "You have no vitae penalty.");
    widgets.text("vitaeText", vitae > 0 ? "Vitae " + vitae + "%" : "").colour(UiColours.BAD);
    burden(widgets, ui);
    lamp(widgets.at("chess"), ui.world().chess().boardObject() != 0)
        .tip("Lit during a game of chess");
    widgets
        .at("leave")
        .tip("Log off")
        .click(ui.confirming(OptionsPanel.LOG_OFF_QUESTION, new Command.Leave()));
  }

  private static void link(WidgetTree widgets, PanelContext ui) {
    int severity =
        switch (ui.linkQuality()) {
          case GOOD -> 0;
          case UNCERTAIN -> 1;
          case BAD -> 2;
          case LOST -> 3;
        };
    widgets
        .button("link", true, new SocialCommand.Type("/ping"))
        .inState(LINK_STATES + severity)
        .tip(
            "The connection is "
                + ui.linkQuality().name().toLowerCase(Locale.ROOT)
                + ". Click to time the server's answer.");
    widgets
        .at("linkBars")
        .paint(
            (canvas, area) -> {
              for (int bar = 1; bar <= 4; bar++) {
                canvas.fill(
                    area.left + 4 * (bar - 1),
                    area.bottom - 3 * bar,
                    3,
                    3f * bar,
                    bar <= 4 - severity ? BY_SEVERITY.get(severity) : UiColours.BLACK);
              }
            });
  }

  private static void spells(WidgetTree widgets, String part, boolean helpful, PanelContext ui) {
    SpellCatalog catalog = ui.world().spellCatalog();
    List<String> names =
        ui.world().character().enchantments().effective().stream()
            .map(ActiveEnchantments.Active::enchantment)
            .filter(
                each ->
                    (each.flags() & EnchantmentFlag.VITAE) == 0
                        && catalog.isHelpful(each) == helpful)
            .map(each -> catalog.nameOf(each.id().spell()))
            .sorted()
            .toList();
    String tip =
        names.isEmpty()
            ? "No " + part + " spell is on you."
            : String.join("\n", names.subList(0, Math.min(names.size(), MAX_NAMES_IN_TIP)))
                + (names.size() > MAX_NAMES_IN_TIP
                    ? "\nand " + (names.size() - MAX_NAMES_IN_TIP) + " more"
                    : "");
    lamp(widgets.at(part), !names.isEmpty()).tip(tip).click(() -> ui.toggle("enchantments"));
    widgets
        .text(part + "Text", (helpful ? "+" : "-") + names.size())
        .colour(names.isEmpty() ? UiColours.DIM : helpful ? UiColours.GOOD : UiColours.BAD);
  }

  private static void burden(WidgetTree widgets, PanelContext ui) {
    float load = ui.world().character().effectiveStats().burden();
    int severity = load < 1 ? 0 : load < 2 ? 1 : 2;
    String percent = PanelWidgets.burdenPercent(load);
    widgets
        .at("burden")
        .inState(BURDEN_STATES + severity)
        .click(() -> ui.toggle("inventory"))
        .tip(
            "Your burden is "
                + percent
                + " of what you can carry"
                + (severity > 0 ? ", which slows you." : "."));
    widgets
        .text("burdenText", "Load " + percent)
        .colour(severity == 0 ? UiColours.DIM : BY_SEVERITY.get(severity));
  }

  private static Widget lamp(Widget indicator, boolean lit) {
    return indicator.inState(lit ? LayoutConstants.NORMAL : LayoutConstants.GHOSTED);
  }
}
