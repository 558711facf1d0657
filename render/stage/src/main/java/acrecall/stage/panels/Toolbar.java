package acrecall.stage.panels;

import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.objects.GameDescription;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.objects.Usability;
import acrecall.sim.World;
import acrecall.sim.activity.Activity;
import acrecall.sim.event.CharacterCommand;
import acrecall.sim.event.CombatCommand;
import acrecall.sim.event.ItemCommand;
import acrecall.sim.objects.Thing;
import acrecall.sim.space.Spot;
import acrecall.stage.input.Actions;
import acrecall.stage.ui.Panel;
import acrecall.stage.ui.Stagehand;
import acrecall.stage.widget.Cargo;
import acrecall.stage.widget.Sheet;
import acrecall.stage.widget.Tile;
import acrecall.stage.widget.Widget;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/** The combat mode, the selection, the buttons for the main panels and the shortcuts. */
final class Toolbar implements Panel {
  private static final String AMOUNT = "toolbar.amount";
  private static final String AMOUNT_OF = "toolbar.amountOf";
  private static final String STACK = "toolbar.stack";
  private static final int SHORTCUTS = 9;
  private static final float FOE_METRES = 75;

  /** The property by which a button of retail's names its panel. */
  private static final int PANEL_NUMBER = 0x10000029;

  private static final List<Integer> RETAIL_NUMBERS = List.of(12, 13, 11, 16, 10);
  private static final List<String> PANELS =
      List.of("fellowship", "spellbook", "character", "map", "options");
  private static final List<String> MODES = List.of("peace", "melee", "missile", "magic");

  @Override
  public String name() {
    return "toolbar";
  }

  @Override
  public boolean isShown(Stagehand ui) {
    return ui.isPlaying();
  }

  @Override
  public void present(Sheet sheet, Stagehand ui) {
    int mode = ui.world().activity().combatMode();
    for (int i = 0; i < MODES.size(); i++) {
      sheet
          .at(MODES.get(i))
          .shown(mode == 1 << i)
          .lit(i > 0)
          .tip("Fight, or make peace")
          .click(() -> ui.give(new CombatCommand.ToggleCombat()));
    }
    sheet
        .at("inventory")
        .lit(ui.isOpen("inventory"))
        .click(() -> ui.toggle("inventory"))
        .drop(
            (cargo, _) -> {
              if (!cargo.spell()) {
                ui.give(new ItemCommand.PickUp(cargo.id()));
              }
            });
    for (int i = 0; i < PANELS.size(); i++) {
      Widget button = sheet.at("panel" + i);
      int named = RETAIL_NUMBERS.indexOf(button.node.word(0, PANEL_NUMBER));
      String panel = PANELS.get(named >= 0 ? named : i);
      button.lit(ui.isOpen(panel)).click(() -> ui.toggle(panel));
    }
    presentSelection(sheet, ui);
    for (int slot = 0; slot < SHORTCUTS; slot++) {
      presentShortcut(sheet.at("shortcut" + slot), slot, ui);
    }
  }

  @Override
  public boolean perform(String action, Stagehand ui) {
    int selected = ui.selected();
    switch (action) {
      case Actions.COMBAT -> ui.give(new CombatCommand.ToggleCombat());
      case Actions.USE -> ui.activate(selected);
      case Actions.EXAMINE ->
          ui.give(
              new ItemCommand.Examine(selected == ui.world().dealings().examined() ? 0 : selected));
      case Actions.PICK_UP -> ui.give(new ItemCommand.PickUp(selected));
      case Actions.SELECT_SELF -> ui.touch(ui.world().player());
      case Actions.NEXT_FOE -> ui.touch(foeAfter(selected, ui.world()));
      case Actions.NEXT_THING ->
          ui.touch(
              after(
                  selected,
                  ui.world(),
                  it ->
                      !isFoe(it)
                          && ((it.objectFlags() & ObjectFlag.STUCK) == 0
                              || Objects.requireNonNullElse(it.usability(), Usability.NO)
                                  != Usability.NO)));
      case Actions.SPLIT -> {
        ui.focus(AMOUNT);
        ui.editor().selectAll(ui.notes());
      }
      case String other when Actions.SHORTCUTS.contains(other) ->
          ui.activate(ui.world().character().shortcut(Actions.SHORTCUTS.indexOf(other)));
      default -> {
        return false;
      }
    }
    return true;
  }

  /** A stack starts out whole whenever it is selected or changes. */
  @Override
  public void follow(Stagehand ui) {
    Thing thing = ui.world().objects().find(ui.selected());
    GameDescription it = thing == null ? null : thing.description();
    int size = it == null || it.stackSize() == null ? 0 : it.stackSize();
    if (ui.selected() != ui.notes().number(AMOUNT_OF) || size != ui.notes().number(STACK)) {
      ui.notes().set(AMOUNT_OF, ui.selected());
      ui.notes().set(STACK, size);
      ui.notes().write(AMOUNT, size > 1 ? Integer.toString(size) : "");
    }
  }

  /**
   * The next by distance, and after the farthest the nearest; 0 if none is in the radar's range.
   */
  static int foeAfter(int current, World world) {
    return after(current, world, Toolbar::isFoe);
  }

  static boolean isFoe(GameDescription it) {
    return (it.type() & ItemType.CREATURE) != 0
        && (it.objectFlags() & (ObjectFlag.ATTACKABLE | ObjectFlag.PLAYER))
            == ObjectFlag.ATTACKABLE;
  }

  private static int after(int current, World world, Predicate<GameDescription> wanted) {
    Spot here = world.positions().spotOf(world.player());
    List<Integer> near =
        here == null
            ? List.of()
            : world.objects().present().stream()
                .filter(
                    thing -> {
                      GameDescription it = thing.description();
                      Spot there = world.positions().spotOf(thing.id());
                      return thing.id() != world.player()
                          && !thing.isHidden()
                          && it != null
                          && wanted.test(it)
                          && there != null
                          && here.distance(there) < FOE_METRES;
                    })
                .map(Thing::id)
                .sorted(
                    Comparator.comparingDouble(
                        id -> here.distance(world.positions().require(id).spot())))
                .toList();
    return near.isEmpty() ? 0 : near.get((near.indexOf(current) + 1) % near.size());
  }

  private static void presentSelection(Sheet sheet, Stagehand ui) {
    Activity activity = ui.world().activity();
    int selected = ui.selected();
    int size = ui.notes().number(STACK);
    sheet.at("name").text(ui.nameOf(selected));
    sheet
        .at("health")
        .shown(activity.health() != null)
        .fraction(Objects.requireNonNullElse(activity.health(), 0f));
    sheet
        .at("mana")
        .shown(activity.mana() != null && size <= 1)
        .fraction(Objects.requireNonNullElse(activity.mana(), 0f));
    sheet.at("amount").shown(size > 1).tip("How many to move").field(6, () -> {}).digitsOnly();
    sheet
        .at("share")
        .shown(size > 1)
        .slider(
            (Stagehand.whole(ui.notes().text(AMOUNT)) - 1.0) / (size - 1),
            share -> ui.notes().write(AMOUNT, Long.toString(1 + Math.round(share * (size - 1)))));
    sheet.at("use").enabled(selected != 0 && !activity.isBusy()).click(() -> ui.activate(selected));
    sheet
        .at("examine")
        .enabled(selected != 0)
        .click(() -> ui.give(new ItemCommand.Examine(selected)));
  }

  private static void presentShortcut(Widget square, int slot, Stagehand ui) {
    int object = ui.world().character().shortcut(slot);
    Tile tile =
        ui.describe(object) == null ? new Tile(Integer.toString(slot + 1)) : ui.tile(object);
    square
        .grid(
            List.of(
                tile.carries(tile.icon == 0 ? null : new Cargo(false, object, slot, tile.icon))))
        .drop(
            (cargo, _) -> {
              if (!cargo.spell() && cargo.slot() != slot) {
                if (cargo.slot() >= 0) {
                  ui.give(new CharacterCommand.SetShortcut(cargo.slot(), 0));
                }
                ui.give(new CharacterCommand.SetShortcut(slot, cargo.id()));
              }
            });
  }
}
