package acrecall.stage.panels;

import static acrecall.stage.panels.PanelWidgets.count;

import acrecall.codec.state.State;
import acrecall.content.layout.LayoutConstants;
import acrecall.protocol.inventory.EquipSlot;
import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.options.OptionId;
import acrecall.sim.InventoryQueries;
import acrecall.sim.event.ItemCommand;
import acrecall.sim.inventory.Inventory;
import acrecall.sim.properties.EffectiveStats;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.widget.DragPayload;
import acrecall.stage.widget.ListItem;
import acrecall.stage.widget.WidgetTree;
import java.util.List;
import java.util.Objects;

/**
 * The inventory panel: the paper doll with its slots, the packs and the contents of the open one.
 */
@State
final class InventoryPanel extends SharedSlotPanel {
  /** Retail's picture of the main pack. */
  private static final int PACK_ICON = 0x0600127E;

  /** Armour lies over the doll, and shows in its place. */
  private record Slot(String part, String title, int places, boolean overDoll) {}

  private static final List<Slot> EQUIPMENT =
      List.of(
          new Slot("neck", "Neck", EquipSlot.NECK_WEAR, false),
          new Slot("trinket", "Trinket", EquipSlot.TRINKET_ONE, false),
          new Slot("leftWrist", "Left wrist", EquipSlot.WRIST_WEAR_LEFT, false),
          new Slot("rightWrist", "Right wrist", EquipSlot.WRIST_WEAR_RIGHT, false),
          new Slot("leftRing", "Left hand's ring", EquipSlot.FINGER_WEAR_LEFT, false),
          new Slot("rightRing", "Right hand's ring", EquipSlot.FINGER_WEAR_RIGHT, false),
          new Slot("shield", "Shield", EquipSlot.SHIELD, false),
          new Slot("cloak", "Cloak", EquipSlot.CLOAK, false),
          new Slot(
              "weapon",
              "Weapon",
              EquipSlot.MELEE_WEAPON
                  | EquipSlot.MISSILE_WEAPON
                  | EquipSlot.HELD
                  | EquipSlot.TWO_HANDED,
              false),
          new Slot("ammunition", "Ammunition", EquipSlot.MISSILE_AMMO, false),
          new Slot("shirt", "Shirt", EquipSlot.CHEST_WEAR, false),
          new Slot("trousers", "Trousers", EquipSlot.UPPER_LEG_WEAR, false),
          new Slot("sigil0", "Blue sigil", EquipSlot.SIGIL_ONE, false),
          new Slot("sigil1", "Yellow sigil", EquipSlot.SIGIL_TWO, false),
          new Slot("sigil2", "Red sigil", EquipSlot.SIGIL_THREE, false),
          new Slot("head", "Head", EquipSlot.HEAD_WEAR, true),
          new Slot("chest", "Chest", EquipSlot.CHEST_ARMOR, true),
          new Slot("abdomen", "Abdomen", EquipSlot.ABDOMEN_ARMOR, true),
          new Slot("upperArms", "Upper arms", EquipSlot.UPPER_ARM_ARMOR, true),
          new Slot("lowerArms", "Lower arms", EquipSlot.LOWER_ARM_ARMOR, true),
          new Slot("hands", "Hands", EquipSlot.HAND_WEAR, true),
          new Slot("upperLegs", "Upper legs", EquipSlot.UPPER_LEG_ARMOR, true),
          new Slot("lowerLegs", "Lower legs", EquipSlot.LOWER_LEG_ARMOR, true),
          new Slot("feet", "Feet", EquipSlot.FOOT_WEAR, true));

  /** An item with a choice of slots goes where it is dropped. Any other fills all of its slots. */
  private static final int CHOICES =
      EquipSlot.WRIST_WEAR_LEFT
          | EquipSlot.WRIST_WEAR_RIGHT
          | EquipSlot.FINGER_WEAR_LEFT
          | EquipSlot.FINGER_WEAR_RIGHT
          | EquipSlot.SHIELD;

  int openPack;
  boolean showsArmourSlots;

  InventoryPanel() {
    super("inventory");
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    InventoryQueries own = ui.world().possessions();
    int player = ui.world().player();
    int pack = own.packs().contains(openPack) ? openPack : player;
    widgets.text("caption", ui.objects().nameOf(player) + ", " + count(own.coins()) + " pyreals");
    presentDoll(widgets, ui);

    EffectiveStats effectiveStats = ui.world().character().effectiveStats();
    widgets.at("burdenCaption").defaultCaption("Burden");
    widgets.text("burdenText", Math.round(100 * effectiveStats.burden()) + "%");
    widgets
        .at("burden")
        .fraction(effectiveStats.burden() / 2)
        .tip("You can carry " + count(effectiveStats.capacity()) + " before it slows you.");

    WeenieDescription open = ui.objects().describe(pack);
    int capacity = open == null ? 0 : Objects.requireNonNullElse(open.itemCapacity(), 0);
    String packName = pack == player ? "Main pack" : ui.objects().nameOf(pack);
    widgets.text("contentsCaption", packName + ", " + own.itemsIn(pack).size() + " of " + capacity);
    widgets
        .at("contents")
        .grid(ObjectActions.icons(own.itemsIn(pack), ui))
        .drop((payload, place) -> ObjectActions.dropInContainer(payload, pack, place, ui));

    ListItem main =
        new ListItem("All").tip("Main pack").highlighted(pack == player).click(() -> openPack = 0);
    boolean pictured = widgets.at("mainPack").node.word(0, LayoutConstants.FILL_COLOUR) == 0;
    widgets
        .at("mainPack")
        .grid(
            List.of(
                pictured
                    ? main.icon(
                        Icons.ofItem(
                            ItemType.CONTAINER, null, PACK_ICON, null, null, ui.host().content()))
                    : main))
        .drop((payload, _) -> ObjectActions.dropInContainer(payload, player, 0, ui));
    List<Integer> packs = own.packsIn(player);
    widgets
        .grid(
            "packs",
            packs,
            id ->
                ObjectActions.icon(id, ui)
                    .highlighted(id == pack)
                    .click(
                        () -> {
                          openPack = id;
                          ObjectActions.click(id, ui);
                        }))
        .drop(
            (payload, place) -> {
              if (!payload.spell() && ui.objects().is(payload.id(), Inventory::takesPackSlot)) {
                ui.sendCommand(
                    new ItemCommand.Put(payload.id(), player, Math.min(place, packs.size()), 0));
              } else if (place < packs.size()) {
                ObjectActions.dropInContainer(payload, packs.get(place), 0, ui);
              }
            });
  }

  /** Gives or offers an item to a creature, puts it into the open container, or drops it. */
  @Override
  public void onDropInWorld(DragPayload payload, PanelContext ui) {
    if (payload.spell() || payload.slot() >= 0) {
      return;
    }
    int target = ui.host().objectAtPointer();
    if (ui.objects().isOtherPlayer(target)
        && ui.world().character().has(OptionId.DRAG_ITEM_TO_PLAYER_OPENS_TRADE)) {
      ui.panel(TradePanel.class).offerTo(target, payload.id(), ui);
      return;
    }
    int amount = ObjectActions.amountOf(payload.id(), ui);
    ui.sendCommand(
        target != ui.world().player() && ui.objects().isCreature(target)
            ? new ItemCommand.Give(target, payload.id(), amount)
            : target != 0 && target == ui.world().dealings().container()
                ? new ItemCommand.Put(payload.id(), target, 0, amount)
                : new ItemCommand.Drop(payload.id(), amount));
  }

  private void presentDoll(WidgetTree widgets, PanelContext ui) {
    InventoryQueries own = ui.world().possessions();
    int player = ui.world().player();
    widgets
        .at("slots")
        .defaultCaption("Slots")
        .highlighted(showsArmourSlots)
        .tip("The slots for armour, in the doll's place")
        .click(() -> showsArmourSlots = !showsArmourSlots);
    widgets
        .at("doll")
        .shown(!showsArmourSlots)
        .paint((canvas, area) -> canvas.doll(area, ui.host().actors(), ui.world(), player, 0, 0))
        .clickAt((_, _) -> ObjectActions.click(player, ui))
        .drop((payload, _) -> wield(payload, 0, ui));
    for (Slot slot : EQUIPMENT) {
      int item = own.equippedAt(slot.places());
      widgets
          .at(slot.part())
          .shown(showsArmourSlots || !slot.overDoll())
          .tip(slot.title())
          .grid(item == 0 ? List.of() : List.of(ObjectActions.icon(item, ui)))
          .drop((payload, _) -> wield(payload, aimedAt(slot, payload.id(), ui), ui));
    }
  }

  /**
   * The weapon's slot is a choice only for a weapon that is in the left hand, or would go there.
   */
  private static int aimedAt(Slot slot, int item, PanelContext ui) {
    boolean left =
        ui.world().possessions().slotOf(item) == EquipSlot.SHIELD
            || ui.objects().is(item, it -> (it.objectFlags() & ObjectFlag.WIELD_LEFT) != 0);
    return slot.places() & (left ? CHOICES | EquipSlot.MELEE_WEAPON : CHOICES);
  }

  private static void wield(DragPayload payload, int place, PanelContext ui) {
    if (!payload.spell() && (place != 0 || ui.world().possessions().slotOf(payload.id()) == 0)) {
      ui.sendCommand(
          new ItemCommand.Wield(payload.id(), place, ObjectActions.amountOf(payload.id(), ui)));
    }
  }
}
