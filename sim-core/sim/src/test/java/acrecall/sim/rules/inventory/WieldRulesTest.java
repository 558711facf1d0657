package acrecall.sim.rules.inventory;

import static acrecall.sim.Scene.PLAYER;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.inventory.AmmoType;
import acrecall.protocol.inventory.Coverage;
import acrecall.protocol.inventory.EquipSlot;
import acrecall.protocol.inventory.EquipSlotNames;
import acrecall.protocol.inventory.ItemContained;
import acrecall.protocol.inventory.ItemEquipped;
import acrecall.protocol.inventory.ItemRequest;
import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.inventory.SlotKind;
import acrecall.protocol.objects.CombatUse;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.objects.WeenieDescriptionCodec;
import acrecall.sim.Scene;
import acrecall.sim.event.CombatCommand;
import acrecall.sim.event.ItemCommand;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WieldRulesTest {
  private final Scene scene = Scene.outdoors().withObject(PLAYER, it -> it.itemCapacity(10));
  private int nextId = 0x80000010;

  /** An item is NAME, or NAME@SLOT. Each request is answered, as a server would. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Shield                       | Sword                | MeleeWeapon
      Shield                       | Darts                | MissileWeapon
      Shield                       | Torch                | Held
      Shield                       | Wand                 | Shield off, Held
      Shield                       | Spadone              | Shield off, TwoHanded
      Shield                       | Pike                 | Shield off, MeleeWeapon
      Shield Sword Quarrels        | Bow                  | Sword off, Shield off, Quarrels off, MissileWeapon
      Arrows                       | Bow                  | MissileWeapon
      Bow                          | Quarrels             | Quarrels cannot be used with Bow.
      Sword                        | Quarrels             | MissileAmmo
      Bow                          | Shield               | A shield cannot be worn with Bow.
      Pike                         | Shield               | A shield cannot be worn with Pike.
      Wand                         | Shield               | A shield cannot be worn with Wand.
      Darts                        | Shield               | Shield
      Sword                        | Dirk                 | Shield
      Sword                        | Dirk@MeleeWeapon     | Sword off, MeleeWeapon
      Bow                          | Sword@Shield         | Bow off, Shield
      Darts                        | Sword@Shield         | Darts off, Shield
      Dirk@Shield                  | Darts                | Dirk off, MissileWeapon
      Sword                        | Pike@Shield          | Pike does not go there.
      Sword                        | Ring@Shield          | Ring does not go there.
      Arrows                       | Arrows               | 40 merged
      Darts                        | Darts                | You cannot wield more Darts.
      Sword                        | Ring                 | FingerWearRight
      Ring@FingerWearRight         | Ring                 | FingerWearLeft
      Ring@FingerWearRight         | Ring@FingerWearRight | Ring off, FingerWearRight
      Shoes                        | Trousers             | LowerLegWear
      Trousers                     | Trousers             | Trousers off, LowerLegWear
      """)
  void wielding(String worn, String wanted, String outcome) {
    for (String each : worn.split(" ", -1)) {
      wear(each);
    }

    scene.command(new ItemCommand.Wield(carry(wanted), slotIn(wanted), 0));

    assertThat(outcome()).isEqualTo(outcome);
  }

  @Test
  void aDoubleClickSwapsWeaponsButNotClothes() {
    wear("Trousers");
    wear("Sword");

    scene.command(new ItemCommand.Activate(carry("Trousers")));
    scene.command(new ItemCommand.Activate(carry("Wand")));

    assertThat(outcome()).isEqualTo("You must remove your Trousers to wear that., Sword off, Held");
  }

  @Test
  void aWeaponChangesHandsWithoutBeingPutAway() {
    int sword = wear("Sword");

    scene
        .command(new ItemCommand.Wield(sword, 0, 0))
        .command(new ItemCommand.Wield(sword, EquipSlot.SHIELD, 0));

    assertThat(outcome()).isEqualTo("Shield");
  }

  @Test
  void onlyACasterCanBeHeldInCombat() {
    scene
        .command(new CombatCommand.ToggleCombat())
        .command(new ItemCommand.Wield(carry("Torch"), 0, 0))
        .command(new CombatCommand.ToggleCombat());
    wear("Torch");
    scene.command(new CombatCommand.ToggleCombat());

    assertThat(scene.notices())
        .containsExactly(
            "You cannot hold Torch in combat.", "You cannot enter combat while holding Torch.");
  }

  @Test
  void whatAnotherWieldsIsNotAskedFor() {
    scene
        .withObject(
            nextId,
            it ->
                it.wielder(Scene.OTHER_PLAYER)
                    .slot(EquipSlot.MELEE_WEAPON)
                    .validSlots(EquipSlot.MELEE_WEAPON))
        .command(new ItemCommand.Wield(nextId, 0, 0));

    assertThat(outcome()).isEqualTo("Sword is being wielded by someone else.");
  }

  /** The refusals, and then the requests. */
  private String outcome() {
    List<String> steps = new ArrayList<>(scene.notices());
    for (int i = 0; i < scene.sent(ItemRequest.class).size(); i++) {
      switch (scene.sent(ItemRequest.class).get(i)) {
        case ItemRequest.PutInContainer put -> {
          steps.add(scene.world().possessions().nameOf(put.item()) + " off");
          scene.receive(new ItemContained(put.item(), PLAYER, 0, SlotKind.ITEM));
        }
        case ItemRequest.Equip equip -> steps.add(EquipSlotNames.NAMES.of(equip.slot()));
        case ItemRequest.MergeStacks merge -> steps.add(merge.amount() + " merged");
        case ItemRequest other -> steps.add(other.toString());
      }
    }
    return String.join(", ", steps);
  }

  private int wear(String item) {
    int id = carry(item);
    scene.receive(
        new ItemEquipped(
            id,
            slotIn(item) != 0
                ? slotIn(item)
                : Objects.requireNonNull(scene.world().possessions().describe(id)).validSlots()));
    return id;
  }

  private static int slotIn(String item) {
    return item.contains("@")
        ? EquipSlotNames.NAMES.valueOf(item.substring(item.indexOf('@') + 1)).orElseThrow()
        : 0;
  }

  private int carry(String item) {
    String name = item.replaceFirst("@.*", "");
    scene.withObject(
        nextId,
        it -> describe(name, it.name(name).classId(name.hashCode() & 0x7FFF).container(PLAYER)));
    return nextId++;
  }

  private static WeenieDescriptionCodec.Builder describe(
      String name, WeenieDescriptionCodec.Builder it) {
    return switch (name) {
      case "Sword" -> it.validSlots(EquipSlot.MELEE_WEAPON).combatUse(CombatUse.MELEE);
      case "Dirk" -> it.validSlots(EquipSlot.MELEE_WEAPON).objectFlags(ObjectFlag.WIELD_LEFT);
      case "Spadone" -> it.validSlots(EquipSlot.TWO_HANDED).combatUse(CombatUse.TWO_HANDED);
      case "Pike" -> it.validSlots(EquipSlot.MELEE_WEAPON).combatUse(CombatUse.TWO_HANDED);
      case "Shield" -> it.validSlots(EquipSlot.SHIELD).combatUse(CombatUse.SHIELD);
      case "Bow" -> it.validSlots(EquipSlot.MISSILE_WEAPON).ammoType(AmmoType.ARROW);
      case "Darts" ->
          it.pluralName("Darts")
              .validSlots(EquipSlot.MISSILE_WEAPON)
              .stackSize(10)
              .maxStackSize(10);
      case "Arrows" ->
          it.validSlots(EquipSlot.MISSILE_AMMO)
              .ammoType(AmmoType.ARROW)
              .stackSize(60)
              .maxStackSize(100);
      case "Quarrels" -> it.validSlots(EquipSlot.MISSILE_AMMO).ammoType(AmmoType.BOLT);
      case "Wand" -> it.validSlots(EquipSlot.HELD).type(ItemType.CASTER);
      case "Torch" -> it.validSlots(EquipSlot.HELD);
      case "Ring" -> it.validSlots(EquipSlot.FINGER_WEAR_LEFT | EquipSlot.FINGER_WEAR_RIGHT);
      case "Shoes" ->
          it.validSlots(EquipSlot.LOWER_LEG_WEAR | EquipSlot.FOOT_WEAR).coverage(Coverage.FEET);
      case "Trousers" ->
          it.validSlots(EquipSlot.LOWER_LEG_WEAR).coverage(Coverage.UNDERWEAR_LOWER_LEGS);
      default -> throw new IllegalArgumentException(name);
    };
  }
}
