package acrecall.sandbox.play;

import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.inventory.ContainerContents;
import acrecall.protocol.inventory.ItemContained;
import acrecall.protocol.inventory.ItemDropped;
import acrecall.protocol.inventory.ItemEquipped;
import acrecall.protocol.inventory.ItemRemoved;
import acrecall.protocol.inventory.StackSizeUpdate;
import acrecall.protocol.message.Message;
import acrecall.protocol.objects.AttachObject;
import acrecall.protocol.objects.HoldingPlace;
import acrecall.protocol.objects.PickedUp;
import acrecall.protocol.objects.PlaySound;
import acrecall.protocol.objects.SoundType;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.properties.ObjectIdProperty;
import acrecall.protocol.properties.ObjectIdUpdate;
import acrecall.protocol.properties.PropertyTable;
import acrecall.protocol.space.Position;
import acrecall.sandbox.world.Descriptions;
import acrecall.sandbox.world.Figure;
import acrecall.sandbox.world.Hero;
import acrecall.sandbox.world.Realm;
import acrecall.sandbox.world.Weenie;
import java.util.stream.Stream;

/**
 * Moves items about, and tells clients in ACE's way. Whoever calls has checked that the move is
 * allowed.
 */
final class Belongings {
  private static final double LITTER_SECONDS = 300;

  private final Realm realm;

  Belongings(Realm realm) {
    this.realm = realm;
  }

  static void describe(Hero hero, Figure item) {
    hero.send(item.description());
    if (item.weenie.capacity() > 0) {
      hero.send(new ContainerContents(item.id, item.listing()));
      item.contents.forEach(inside -> hero.send(inside.description()));
    }
  }

  /** Puts an item that the client knows into a container. */
  void stow(Hero hero, Figure item, Figure container, int place) {
    boolean wasLying = realm.holds(item);
    release(hero, item);
    container.take(item, place, 0);
    reference(hero, item, ObjectIdProperty.CONTAINER, container.id);
    hero.send(new ItemContained(item.id, container.id, place, item.slotKind()));
    if (wasLying && item.weenie.capacity() > 0) {
      describe(hero, item);
    }
    weigh(hero);
  }

  /** Puts an item that the client does not know into the main pack. */
  void grant(Hero hero, Figure item) {
    hero.figure.take(item, 0, 0);
    describe(hero, item);
    hero.send(new ItemContained(item.id, hero.id(), 0, item.slotKind()));
    weigh(hero);
  }

  void wield(Hero hero, Figure item, int slot) {
    release(hero, item);
    hero.figure.take(item, 0, slot);
    hero.send(new ItemEquipped(item.id, slot));
    reference(hero, item, ObjectIdProperty.CONTAINER, 0);
    reference(hero, item, ObjectIdProperty.WIELDER, hero.id());
    if (Descriptions.isInHand(item)) {
      onlookers(hero).forEach(other -> other.send(item.description()));
      hero.show(
          new AttachObject(
              hero.id(),
              item.id,
              item.weenie.hand(),
              item.weenie.grip(),
              hero.figure.stamps().instance(),
              item.stamps().nextPosition()));
    }
    redress(hero, item, SoundType.WIELD_OBJECT);
    weigh(hero);
  }

  void drop(Hero hero, Figure item) {
    release(hero, item);
    item.leaveHolder();
    reference(hero, item, ObjectIdProperty.CONTAINER, 0);
    hero.send(new ItemDropped(item.id));
    Position feet = hero.figure.place();
    // With no physics, only the spot under the player is known to be on a floor.
    hero.send(item.moveTo(feet, true));
    realm.place(item, feet);
    hero.show(new PlaySound(hero.id(), SoundType.DROP_ITEM, 1));
    realm.later(
        LITTER_SECONDS,
        () -> {
          if (realm.holds(item) && feet.equals(item.position)) {
            realm.destroy(item);
          }
        });
    weigh(hero);
  }

  /**
   * Takes so much of a stack away from wherever it is, and gives it as an object that no client
   * knows.
   */
  Figure remove(Hero hero, Figure item, int amount) {
    if (amount < item.amount) {
      resize(hero, item, item.amount - amount);
      return realm.make(item.weenie, amount);
    }
    release(hero, item);
    item.leaveHolder();
    item.everythingInside().forEach(inside -> hero.send(new ItemRemoved(inside.id)));
    hero.send(new ItemRemoved(item.id));
    weigh(hero);
    return item;
  }

  void resize(Hero hero, Figure stack, int amount) {
    stack.amount = amount;
    Message update =
        new StackSizeUpdate(
            stack.stamps().next(PropertyTable.INT, IntProperty.STACK_SIZE),
            stack.id,
            amount,
            amount * stack.weenie.value);
    if (realm.holds(stack)) {
      realm.tell(stack, update);
    } else {
      hero.send(update);
    }
    weigh(hero);
  }

  void pay(Hero hero, int price) {
    int owed = price;
    for (Figure coins :
        hero.figure.everythingInside().filter(item -> item.weenie == Weenie.COINS).toList()) {
      owed -= owed > 0 ? remove(hero, coins, Math.min(owed, coins.amount)).amount : 0;
    }
  }

  /** Tells of an item's leaving the ground or the body. */
  private void release(Hero hero, Figure item) {
    if (realm.holds(item)) {
      onlookers(hero).forEach(other -> other.send(item.deletion()));
      realm.lift(item, new PlaySound(hero.id(), SoundType.PICK_UP_ITEM, 1));
      hero.send(new PickedUp(item.id, item.stamps().instance(), item.stamps().nextPosition()));
    } else if (item.slot != 0) {
      if (Descriptions.isInHand(item)) {
        onlookers(hero).forEach(other -> other.send(item.deletion()));
        hero.send(new PickedUp(item.id, item.stamps().instance(), item.stamps().nextPosition()));
      }
      item.slot = 0;
      reference(hero, item, ObjectIdProperty.WIELDER, 0);
      redress(hero, item, SoundType.UNWIELD_OBJECT);
    }
  }

  private Stream<Hero> onlookers(Hero hero) {
    return realm.online().stream()
        .filter(other -> other.id() != hero.id() && other.knows(hero.figure));
  }

  private static void redress(Hero hero, Figure item, int sound) {
    hero.show(new PlaySound(hero.id(), sound, 1));
    if (item.weenie.clothing() != 0) {
      hero.show(hero.figure.appearance());
    } else if (item.weenie.hand() != HoldingPlace.NONE && hero.combatMode != CombatMode.PEACE) {
      Fights.setMode(hero, Fights.modeFor(hero));
    }
  }

  private static void reference(Hero hero, Figure item, int key, int value) {
    hero.send(
        new ObjectIdUpdate.SetObjectId(
            item.stamps().next(PropertyTable.OBJECT_ID, key), item.id, key, value));
  }

  private static void weigh(Hero hero) {
    hero.setInt(IntProperty.ENCUMBRANCE_VAL, hero.figure.burden());
    hero.setInt(IntProperty.COIN_VALUE, hero.coins());
  }
}
