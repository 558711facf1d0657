package acrecall.sandbox.play;

import acrecall.protocol.character.TitleMessage;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.errors.ErrorNoticeWithText;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.errors.WeenieErrorWithText;
import acrecall.protocol.inventory.EquipSlot;
import acrecall.protocol.inventory.ItemMoveFailed;
import acrecall.protocol.inventory.ItemRequest;
import acrecall.protocol.movement.MotionCommand;
import acrecall.protocol.options.OptionId;
import acrecall.sandbox.rules.Rule;
import acrecall.sandbox.world.Figure;
import acrecall.sandbox.world.Hero;
import acrecall.sandbox.world.Populace;
import acrecall.sandbox.world.Realm;
import acrecall.sandbox.world.Task;
import acrecall.sandbox.world.Weenie;
import java.util.function.ToIntBiFunction;

/** Requests to pick up, put away, wield, drop, give, split and merge. */
final class Carrying {
  private static final int HANDS =
      EquipSlot.MELEE_WEAPON | EquipSlot.MISSILE_WEAPON | EquipSlot.HELD;
  private static final double STOOP_SECONDS = 0.4;
  private static final int APPLE_LOVER = 5;

  private final Realm realm;
  private final Belongings belongings;
  private final Trades trades;

  Carrying(Realm realm, Belongings belongings, Trades trades) {
    this.realm = realm;
    this.belongings = belongings;
    this.trades = trades;
  }

  void handle(Hero hero, ItemRequest request) {
    switch (request) {
      case ItemRequest.PutInContainer(int id, int container, int place) ->
          move(hero, id, container, (item, into) -> put(hero, item, item.amount, into, place));
      case ItemRequest.SplitToContainer(int id, int container, int place, int amount) ->
          move(hero, id, container, (item, into) -> put(hero, item, amount, into, place));
      case ItemRequest.Equip(int id, int slot) ->
          move(hero, id, hero.id(), (item, _) -> wield(hero, item, item.amount, slot));
      case ItemRequest.SplitToEquip(int id, int slot, int amount) ->
          move(hero, id, hero.id(), (item, _) -> wield(hero, item, amount, slot));
      case ItemRequest.Drop(int id) ->
          move(hero, id, hero.id(), (item, _) -> drop(hero, item, item.amount));
      case ItemRequest.SplitToGround(int id, int amount) ->
          move(hero, id, hero.id(), (item, _) -> drop(hero, item, amount));
      case ItemRequest.MergeStacks(int id, int into, int amount) ->
          move(hero, id, into, (item, stack) -> merge(hero, item, stack, amount));
      case ItemRequest.Give(int recipient, int id, int amount) ->
          move(hero, id, recipient, (item, to) -> give(hero, item, to, amount));
      default -> hero.error(WeenieError.NOT_A_SALVAGE_TOOL);
    }
  }

  /**
   * Walks to whichever of the two is not at hand, and then does a deed that gives an error or none.
   */
  private void move(Hero hero, int id, int otherId, ToIntBiFunction<Figure, Figure> deed) {
    Figure item = hero.find(id);
    Figure other = hero.find(otherId);
    if (hero.isTooBusy(Rule.R34, "a request to move an item")) {
      hero.error(WeenieError.YOURE_TOO_BUSY);
      hero.send(new ItemMoveFailed(id, WeenieError.NONE));
      return;
    }
    if (item == null || other == null || !item.weenie.isItem() || trades.isOffered(hero, item)) {
      hero.send(
          new ItemMoveFailed(
              id,
              item == null || other == null
                  ? WeenieError.OBJECT_GONE
                  : item.weenie.isItem()
                      ? WeenieError.TRADE_ITEM_BEING_TRADED
                      : WeenieError.STUCK));
      return;
    }
    Task task =
        hero.begin(
            Task.Sort.AWAITED,
            () -> hero.send(new ItemMoveFailed(id, WeenieError.ACTION_CANCELLED)));
    Runnable finish =
        () -> {
          int error =
              item.equals(hero.find(id)) && other.equals(hero.find(otherId))
                  ? deed.applyAsInt(item, other)
                  : WeenieError.OBJECT_GONE;
          if (error != WeenieError.NONE) {
            hero.send(new ItemMoveFailed(id, error));
          }
        };
    if (isCarried(hero, item)) {
      task.reach(other, finish);
      return;
    }
    task.reach(
        item,
        () -> {
          hero.show(hero.figure.hold(MotionCommand.PICKUP));
          task.after(
              STOOP_SECONDS,
              () -> {
                hero.show(hero.figure.hold(MotionCommand.READY));
                finish.run();
              });
        });
  }

  private static boolean isCarried(Hero hero, Figure item) {
    return item.root().id == hero.id();
  }

  private static boolean has(Figure item, int amount) {
    return amount > 0 && amount <= item.amount;
  }

  /** The whole of an item, or a new stack taken from it. */
  private Figure part(Hero hero, Figure item, int amount) {
    if (amount == item.amount) {
      return item;
    }
    Figure part = belongings.remove(hero, item, amount);
    hero.send(part.description());
    return part;
  }

  private int put(Hero hero, Figure item, int amount, Figure container, int place) {
    if (!has(item, amount)
        || !(isCarried(hero, container) || container.equals(hero.openContainer))) {
      return WeenieError.INVALID_INVENTORY_LOCATION;
    }
    boolean stays = container.equals(item.holder) && item.slot == 0 && amount == item.amount;
    if (!container.hasRoomFor(item.weenie, stays ? 0 : 1)) {
      return WeenieError.FULL_INVENTORY_LOCATION;
    }
    belongings.stow(hero, part(hero, item, amount), container, Math.max(0, place));
    return WeenieError.NONE;
  }

  /** As on ACE, the client has to clear the place first. */
  private int wield(Hero hero, Figure item, int amount, int slot) {
    int slots = item.weenie.slots;
    if (!has(item, amount) || (slot & slots) == 0) {
      return WeenieError.INVALID_INVENTORY_LOCATION;
    }
    int needed = (slots & HANDS) != 0 ? HANDS : slots;
    if (hero.figure.equipment().stream().anyMatch(worn -> (worn.slot & needed) != 0)) {
      return WeenieError.CONFLICTING_INVENTORY_LOCATION;
    }
    belongings.wield(hero, part(hero, item, amount), slots);
    return WeenieError.NONE;
  }

  private int drop(Hero hero, Figure item, int amount) {
    if (!has(item, amount) || !isCarried(hero, item)) {
      return WeenieError.BAD_DROP;
    }
    belongings.drop(hero, part(hero, item, amount));
    return WeenieError.NONE;
  }

  private int merge(Hero hero, Figure item, Figure stack, int amount) {
    if (item.weenie != stack.weenie
        || item.equals(stack)
        || !has(item, amount)
        || stack.amount + amount > stack.weenie.maxStack
        || trades.isOffered(hero, stack)) {
      return WeenieError.YOU_CANNOT_MERGE_DIFFERENT_STACKS;
    }
    belongings.resize(hero, stack, stack.amount + amount);
    belongings.remove(hero, item, amount);
    return WeenieError.NONE;
  }

  private int give(Hero hero, Figure item, Figure recipient, int amount) {
    Hero other = realm.hero(recipient.id);
    boolean wanted =
        other != null
            ? !other.equals(hero)
                && other.has(OptionId.LET_OTHER_PLAYERS_GIVE_YOU_ITEMS)
                && recipient.hasRoomFor(item.weenie, 1)
            : recipient.name.equals(Populace.WARDEN) && item.weenie == Weenie.APPLE;
    if (!wanted || !has(item, amount) || !isCarried(hero, item)) {
      hero.send(
          new ErrorNoticeWithText(
              other != null
                  ? WeenieErrorWithText.IS_NOT_ACCEPTING_GIFTS_RIGHT_NOW
                  : WeenieErrorWithText.DOESNT_KNOW_WHAT_TO_DO_WITH_THAT,
              recipient.name));
      hero.send(new ItemMoveFailed(item.id, WeenieError.NONE));
      return WeenieError.NONE;
    }
    Figure gift = belongings.remove(hero, item, amount);
    hero.say("You give " + recipient.name + " " + gift.name + ".", TextType.BROADCAST);
    if (other != null) {
      belongings.grant(other, gift);
      other.say(hero.name() + " gives you " + gift.name + ".", TextType.BROADCAST);
    } else {
      Talk.tell(hero, recipient, "An apple! You have my thanks.");
      hero.sheet.earn(150L * amount);
      if (!hero.titles.contains(APPLE_LOVER)) {
        hero.titles.add(APPLE_LOVER);
        hero.send(new TitleMessage.TitleGranted(APPLE_LOVER, false));
      }
    }
    return WeenieError.NONE;
  }
}
