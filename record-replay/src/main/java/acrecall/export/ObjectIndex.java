package acrecall.export;

import acrecall.protocol.inventory.EquipSlot;
import acrecall.protocol.inventory.ItemContained;
import acrecall.protocol.inventory.ItemDropped;
import acrecall.protocol.inventory.ItemEquipped;
import acrecall.protocol.inventory.ItemRemoved;
import acrecall.protocol.login.EnterWorld;
import acrecall.protocol.message.Message;
import acrecall.protocol.objects.AttachObject;
import acrecall.protocol.objects.Attachment;
import acrecall.protocol.objects.CreatePlayer;
import acrecall.protocol.objects.DeleteObject;
import acrecall.protocol.objects.ObjectDescription;
import acrecall.protocol.objects.WeenieDescription;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one client's messages have said so far of each object, by id and by name. */
final class ObjectIndex {
  private static final int WEAPON_SLOTS =
      EquipSlot.MELEE_WEAPON | EquipSlot.MISSILE_WEAPON | EquipSlot.TWO_HANDED | EquipSlot.HELD;

  /** An object, as far as it is known. The id is 0 where it is not. */
  record Identity(int id, @Nullable String name, @Nullable Integer weenieClass) {
    static final Identity UNKNOWN = new Identity(0, null, null);
  }

  private final Map<Integer, WeenieDescription> descriptions = new HashMap<>();
  private final Map<String, Set<Integer>> idsByName = new HashMap<>();
  private final Map<String, Set<Integer>> classesByName = new HashMap<>();
  private final Map<Integer, Integer> wielderByWeapon = new HashMap<>();
  private int player;

  int player() {
    return player;
  }

  /** A capture that begins in the world has the player's id only in the wrappers of events. */
  void onAddressee(int object) {
    player = player == 0 ? object : player;
  }

  void onMessage(Message message) {
    switch (message) {
      case CreatePlayer created -> player = created.player();
      case EnterWorld entered -> player = entered.character();
      case ObjectDescription described -> onDescription(described);
      case ItemEquipped equipped -> setWielder(equipped.item(), player);
      case AttachObject attached -> setWielder(attached.item(), attached.holder());
      case ItemContained contained -> wielderByWeapon.remove(contained.item());
      case ItemDropped dropped -> wielderByWeapon.remove(dropped.item());
      case ItemRemoved removed -> remove(removed.item());
      case DeleteObject deleted -> remove(deleted.object());
      default -> {}
    }
  }

  private void onDescription(ObjectDescription described) {
    int object = described.object();
    WeenieDescription game = described.game();
    remove(object);
    descriptions.put(object, game);
    idsByName.computeIfAbsent(game.name(), _ -> new HashSet<>()).add(object);
    classesByName.computeIfAbsent(game.name(), _ -> new HashSet<>()).add(game.classId());
    Attachment parent = described.physics().parent();
    setWielder(
        object, parent != null ? parent.object() : Objects.requireNonNullElse(game.wielder(), 0));
  }

  private void setWielder(int item, int wielder) {
    WeenieDescription game = descriptions.get(item);
    if (wielder != 0
        && game != null
        && (Objects.requireNonNullElse(game.validSlots(), 0) & WEAPON_SLOTS) != 0) {
      wielderByWeapon.put(item, wielder);
    }
  }

  /** The description stays, since a creature's spell can land after its death. */
  private void remove(int object) {
    wielderByWeapon.remove(object);
    WeenieDescription game = descriptions.get(object);
    if (game != null) {
      Objects.requireNonNull(idsByName.get(game.name())).remove(object);
    }
  }

  @Nullable WeenieDescription description(int object) {
    return descriptions.get(object);
  }

  Identity byId(int object) {
    WeenieDescription game = descriptions.get(object);
    return game == null
        ? new Identity(object, null, null)
        : new Identity(object, game.name(), game.classId());
  }

  /** The likely object if it has the name. Otherwise the id and the class where only one fits. */
  Identity byName(String name, int likely) {
    Identity guess = byId(likely);
    return name.equals(guess.name())
        ? guess
        : new Identity(
            Objects.requireNonNullElse(onlyOne(idsByName.get(name)), 0),
            name,
            onlyOne(classesByName.get(name)));
  }

  /** Unknown for bare hands, and for two weapons, since no message says which one hit. */
  Identity weaponOf(int wielder) {
    Integer weapon =
        onlyOne(
            wielderByWeapon.entrySet().stream()
                .filter(entry -> entry.getValue() == wielder)
                .map(Map.Entry::getKey)
                .toList());
    return weapon == null ? Identity.UNKNOWN : byId(weapon);
  }

  private static @Nullable Integer onlyOne(@Nullable Collection<Integer> values) {
    return values != null && values.size() == 1 ? values.iterator().next() : null;
  }
}
