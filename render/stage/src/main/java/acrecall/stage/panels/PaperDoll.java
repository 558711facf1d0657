package acrecall.stage.panels;

import acrecall.codec.state.Derived;
import acrecall.codec.state.State;
import acrecall.content.Content;
import acrecall.content.layout.ItemSlotPictures;
import acrecall.protocol.inventory.EquipSlot;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.sim.InventoryQueries;
import acrecall.sim.event.ItemCommand;
import acrecall.stage.draw.Colours;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.widget.DragPayload;
import acrecall.stage.widget.Icon;
import acrecall.stage.widget.WidgetTree;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The inventory panel's figure of the character, and its equipment slots. */
@State
final class PaperDoll {
  /**
   * Armour lies over the doll, and shows in its place.
   *
   * @param prototype the element that has its picture while it is empty
   */
  private record Slot(String part, String title, int places, boolean overDoll, int prototype) {}

  private static final List<Slot> EQUIPMENT =
      List.of(
          new Slot("neck", "Neck", EquipSlot.NECK_WEAR, false, 0x10000446),
          new Slot("trinket", "Trinket", EquipSlot.TRINKET_ONE, false, 0x1000058F),
          new Slot("leftWrist", "Left wrist", EquipSlot.WRIST_WEAR_LEFT, false, 0x10000447),
          new Slot("rightWrist", "Right wrist", EquipSlot.WRIST_WEAR_RIGHT, false, 0x10000449),
          new Slot("leftRing", "Left hand's ring", EquipSlot.FINGER_WEAR_LEFT, false, 0x10000448),
          new Slot(
              "rightRing", "Right hand's ring", EquipSlot.FINGER_WEAR_RIGHT, false, 0x1000044A),
          new Slot("shield", "Shield", EquipSlot.SHIELD, false, 0x1000044D),
          new Slot("cloak", "Cloak", EquipSlot.CLOAK, false, 0x100005EA),
          new Slot(
              "weapon",
              "Weapon",
              EquipSlot.MELEE_WEAPON
                  | EquipSlot.MISSILE_WEAPON
                  | EquipSlot.HELD
                  | EquipSlot.TWO_HANDED,
              false,
              0x1000044B),
          new Slot("ammunition", "Ammunition", EquipSlot.MISSILE_AMMO, false, 0x1000044C),
          new Slot("shirt", "Shirt", EquipSlot.CHEST_WEAR, false, 0x1000044E),
          new Slot("trousers", "Trousers", EquipSlot.UPPER_LEG_WEAR, false, 0x1000044F),
          new Slot("sigil0", "Blue sigil", EquipSlot.SIGIL_ONE, false, 0x10000592),
          new Slot("sigil1", "Yellow sigil", EquipSlot.SIGIL_TWO, false, 0x10000593),
          new Slot("sigil2", "Red sigil", EquipSlot.SIGIL_THREE, false, 0x10000594),
          new Slot("head", "Head", EquipSlot.HEAD_WEAR, true, 0x100005B4),
          new Slot("chest", "Chest", EquipSlot.CHEST_ARMOR, true, 0x100005B5),
          new Slot("abdomen", "Abdomen", EquipSlot.ABDOMEN_ARMOR, true, 0x100005B6),
          new Slot("upperArms", "Upper arms", EquipSlot.UPPER_ARM_ARMOR, true, 0x100005B7),
          new Slot("lowerArms", "Lower arms", EquipSlot.LOWER_ARM_ARMOR, true, 0x100005B8),
          new Slot("hands", "Hands", EquipSlot.HAND_WEAR, true, 0x100005B9),
          new Slot("upperLegs", "Upper legs", EquipSlot.UPPER_LEG_ARMOR, true, 0x100005BA),
          new Slot("lowerLegs", "Lower legs", EquipSlot.LOWER_LEG_ARMOR, true, 0x100005BB),
          new Slot("feet", "Feet", EquipSlot.FOOT_WEAR, true, 0x100005BD));

  /** An item with a choice of slots goes where it is dropped. Any other fills all of its slots. */
  private static final int CHOICES =
      EquipSlot.WRIST_WEAR_LEFT
          | EquipSlot.WRIST_WEAR_RIGHT
          | EquipSlot.FINGER_WEAR_LEFT
          | EquipSlot.FINGER_WEAR_RIGHT
          | EquipSlot.SHIELD;

  boolean showsArmourSlots;

  /** The picture in each empty slot, which is a pure function of the content. */
  private record Pictures(Content content, List<Icon> icons) {}

  @Derived private @Nullable Pictures pictures;

  void present(WidgetTree widgets, PanelContext ui) {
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
      Icon behind = item == 0 ? emptyPicture(slot, ui.host().content()) : Icon.NONE;
      widgets
          .at(slot.part())
          .shown(showsArmourSlots || !slot.overDoll())
          .tip(slot.title())
          .paint((canvas, area) -> canvas.icon(behind, area.left, area.top, Colours.WHITE))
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

  private Icon emptyPicture(Slot slot, Content content) {
    if (pictures == null || !pictures.content.equals(content)) {
      pictures =
          new Pictures(
              content,
              EQUIPMENT.stream()
                  .map(
                      each ->
                          new Icon(
                              0,
                              0,
                              ItemSlotPictures.emptyPicture(content, each.prototype),
                              0,
                              0,
                              0))
                  .toList());
    }
    return pictures.icons.get(EQUIPMENT.indexOf(slot));
  }
}
