package acrecall.stage.panels;

import acrecall.codec.state.State;
import acrecall.content.layout.LayoutBinding;
import acrecall.content.records.ui.LayoutDesc;
import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.inventory.ItemTypeNames;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.sim.appraisal.AppraisalLine;
import acrecall.sim.appraisal.AppraisalReport;
import acrecall.sim.chat.MessageText;
import acrecall.sim.event.Event;
import acrecall.sim.event.ItemCommand;
import acrecall.sim.objects.ObjectKind;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.ui.UiPanel;
import acrecall.stage.widget.ListItem;
import acrecall.stage.widget.TextField;
import acrecall.stage.widget.UiColours;
import acrecall.stage.widget.WidgetTree;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * The panel for an object's appraisal and inscription, or for a spell. While it is open it follows
 * the selection.
 */
@State
final class ExaminePanel extends UiPanel {
  /** In combat, retail appraises a creature again every 0.75 s. */
  private static final int REFRESH_TICKS = Math.ceilDiv(Event.TICKS_PER_SECOND * 3, 4);

  // The room that the windows along the screen's edges take.
  private static final int MARGIN = 6;
  static final int DEALING_WIDTH = 372;
  private static final int MAIN_PANEL_WIDTH = 338;
  static final int RADAR_WIDTH = 136;

  /** It moves away from an object that stands this near to it. */
  private static final int CLEARANCE = 80;

  /** On a taller screen than this it grows, and still ends above a corpse's contents. */
  private static final int BASE_SCREEN_HEIGHT = 680;

  private static final int MAX_EXTRA_HEIGHT = 360;

  final TextField inscription = textField("inscription");

  /** The spell that it shows, or 0. */
  int spell;

  int lastExamined;
  int lastSelected;
  long askedTick;

  /** Where the object stood on the screen when it was examined; NaN if nowhere. */
  float objectX = Float.NaN;

  ExaminePanel() {
    super("examine");
  }

  void showSpell(int id, PanelContext ui) {
    close(ui);
    spell = id;
    objectX = Float.NaN;
    ui.resetScroll("examine.findings");
  }

  @Override
  public boolean isShown(PanelContext ui) {
    return ui.isPlaying() && (spell != 0 || ui.world().dealings().examined() != 0);
  }

  @Override
  public boolean countsSeconds() {
    return true;
  }

  @Override
  public void onEvent(PanelContext ui) {
    int examined = ui.world().dealings().examined();
    long tick = ui.world().clock().tick();
    if (examined != lastExamined && examined != 0) {
      spell = 0;
      askedTick = tick;
      objectX = ui.host().screenXOf(examined);
      inscription.set("");
      ui.resetScroll("examine.findings");
    }
    lastExamined = examined;
    boolean follows = ui.selected() != lastSelected && ui.selected() != examined;
    lastSelected = ui.selected();
    if (!ui.isPlaying()) {
      spell = 0;
    } else if (examined != 0 && follows) {
      ui.sendCommand(new ItemCommand.Examine(ui.selected()));
    } else if (examined != 0 && tick - askedTick >= REFRESH_TICKS) {
      askedTick = tick;
      if (ui.world().activity().combatMode() != CombatMode.PEACE
          && ui.objects().isCreature(examined)) {
        ui.sendCommand(new ItemCommand.Examine(examined));
      }
    }
  }

  /**
   * At the left, beside any vendor, trade, book or house offer; or at the right, if it would hide
   * the object.
   */
  @Override
  public OptionalInt defaultLeft(int width, PanelContext ui) {
    int left = isDealing(ui) ? DEALING_WIDTH : MARGIN;
    int right =
        (int) ui.host().controls().uiWidth()
            - width
            - (ui.isMainPanelOpen() ? MAIN_PANEL_WIDTH : RADAR_WIDTH);
    float fromLeft = Math.abs(objectX - left - width / 2f);
    return OptionalInt.of(
        fromLeft < width / 2f + CLEARANCE && Math.abs(objectX - right - width / 2f) > fromLeft
            ? right
            : left);
  }

  /** Retail's layout is taller already, and keeps its size. */
  @Override
  public int extraHeight(PanelContext ui) {
    LayoutBinding retail = panelLayout().retail();
    boolean stored =
        retail != null
            && !ui.host().controls().preferences().builtInLayouts()
            && ui.host().content().record(retail.layout(), LayoutDesc.class) != null;
    return stored
        ? 0
        : Math.clamp(
            (int) ui.host().controls().uiHeight() - BASE_SCREEN_HEIGHT, 0, MAX_EXTRA_HEIGHT);
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    int id = ui.world().dealings().examined();
    WeenieDescription it = ui.objects().describe(id);
    AppraisalReport report =
        spell != 0
            ? AppraisalReport.ofSpell(ui.world(), spell)
            : AppraisalReport.ofObject(ui.world(), id);
    widgets.text("title", report == null ? ui.objects().nameOf(id) : report.title());
    widgets.text("kind", it == null ? spell != 0 ? "Spell" : "" : kindOf(it));
    widgets
        .at("icon")
        .grid(
            List.of(
                spell != 0
                    ? SpellBar.icon(spell, -1, ui)
                    : ObjectActions.icon(id, ui).highlighted(false)));
    widgets
        .at("findings")
        .wrapped(
            report == null
                ? List.of(new ListItem("Examining...").colour(UiColours.DIM))
                : rowsOf(report));
    boolean inscribable =
        it != null
            && (it.objectFlags() & ObjectFlag.INSCRIBABLE) != 0
            && ui.world().possessions().carries(id);
    Runnable inscribe =
        () -> {
          ui.sendCommand(new ItemCommand.Inscribe(id, inscription.take()));
          ui.sendCommand(new ItemCommand.Examine(id));
        };
    widgets.field(inscription, 300, inscribe).shown(inscribable).text("An inscription");
    widgets.at("inscribe").shown(inscribable).click(inscribe);
  }

  private static String kindOf(WeenieDescription it) {
    return switch (ObjectKind.of(it)) {
      case PLAYER -> "Player";
      case VENDOR -> "Vendor";
      case CORPSE -> "Corpse";
      case DOOR -> "Door";
      default ->
          it.type() == ItemType.NONE
              ? ""
              : MessageText.of(ItemTypeNames.NAMES, Integer.lowestOneBit(it.type()))
                  .replace("Armor", "Armour")
                  .replace("Useless", "Misc");
    };
  }

  private static List<ListItem> rowsOf(AppraisalReport report) {
    List<ListItem> rows = new ArrayList<>();
    for (AppraisalLine line : report.lines()) {
      if (line.startsSection()) {
        rows.add(new ListItem(""));
      }
      rows.add(
          line.label().isEmpty()
              ? new ListItem(line.text()).colour(UiColours.GOLD)
              : new ListItem(line.label())
                  .value(line.text())
                  .colour(
                      switch (line.tone()) {
                        case PLAIN -> 0;
                        case BUFFED -> UiColours.GOOD;
                        case DEBUFFED -> UiColours.BAD;
                      }));
    }
    return rows;
  }

  @Override
  public boolean close(PanelContext ui) {
    spell = 0;
    if (ui.world().dealings().examined() != 0) {
      ui.sendCommand(new ItemCommand.Examine(0));
    }
    return true;
  }

  /** Whether a vendor, trade, book or house offer takes the left of the screen. */
  static boolean isDealing(PanelContext ui) {
    return Stream.of(VendorPanel.class, TradePanel.class, BookPanel.class, HousePanel.class)
        .anyMatch(type -> ui.panel(type).isShown(ui));
  }
}
