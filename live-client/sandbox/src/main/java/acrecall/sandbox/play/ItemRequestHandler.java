package acrecall.sandbox.play;

import acrecall.protocol.character.TitleMessage;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.errors.ErrorNoticeWithText;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.errors.WeenieErrorWithText;
import acrecall.protocol.inventory.EquipSlot;
import acrecall.protocol.inventory.ItemContained;
import acrecall.protocol.inventory.ItemMoveFailed;
import acrecall.protocol.inventory.ItemRequest;
import acrecall.protocol.movement.MotionCommand;
import acrecall.protocol.objects.SoundType;
import acrecall.protocol.options.OptionId;
import acrecall.sandbox.rules.ServerRule;
import acrecall.sandbox.world.ActionChain;
import acrecall.sandbox.world.PlayerEvent;
import acrecall.sandbox.world.ServerObject;
import acrecall.sandbox.world.ServerPlayer;
import acrecall.sandbox.world.ServerWorld;
import acrecall.sandbox.world.Spawner;
import acrecall.sandbox.world.Weenie;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Handles requests to pick up, put away, wield, drop, give, split and merge items. */
final class ItemRequestHandler {
  private static final int HANDS =
      EquipSlot.MELEE_WEAPON | EquipSlot.MISSILE_WEAPON | EquipSlot.HELD;

  /** The length of the sample world's pick-up motion, which is played down and then up. */
  private static final double STOOP_SECONDS = 0.4;

  private static final int APPLE_LOVER = 5;

  /** A move of an item. It returns an error code, or none. */
  private interface Move {
    int apply(ServerObject item, ServerObject other);
  }

  /** Makes the move or reports its failure, and returns whether it was made. */
  private interface Completion {
    boolean tryMove();
  }

  private final ServerWorld world;
  private final InventoryService inventory;
  private final TradeHandler tradeHandler;
  private final CombatModeService combatModes;
  private final Set<ServerPlayer> withQueuedPickUp = new HashSet<>();

  ItemRequestHandler(
      ServerWorld world,
      InventoryService inventory,
      TradeHandler tradeHandler,
      CombatModeService combatModes) {
    this.world = world;
    this.inventory = inventory;
    this.tradeHandler = tradeHandler;
    this.combatModes = combatModes;
  }

  void handle(ServerPlayer player, ItemRequest request) {
    switch (request) {
      // ACE queues one of these while the player straightens up, and refuses a second.
      case ItemRequest.PutInContainer _ when player.isStooped() && withQueuedPickUp.add(player) ->
          world.schedule(
              (player.stoopedUntilMicros - world.micros()) / 1e6,
              () -> {
                withQueuedPickUp.remove(player);
                if (player.isOnline()) {
                  handle(player, request);
                }
              });
      case ItemRequest.PutInContainer(int id, int container, int place) ->
          move(
              player,
              request,
              id,
              container,
              (item, into) -> put(player, item, item.amount, into, place));
      case ItemRequest.SplitToContainer(int id, int container, int place, int amount) ->
          move(
              player,
              request,
              id,
              container,
              (item, into) -> put(player, item, amount, into, place));
      case ItemRequest.Equip(int id, int slot) ->
          move(
              player,
              request,
              id,
              player.id(),
              (item, _) -> wield(player, item, item.amount, slot));
      case ItemRequest.SplitToEquip(int id, int slot, int amount) ->
          move(player, request, id, player.id(), (item, _) -> wield(player, item, amount, slot));
      case ItemRequest.Drop(int id) ->
          move(player, request, id, player.id(), (item, _) -> drop(player, item, item.amount));
      case ItemRequest.SplitToGround(int id, int amount) ->
          move(player, request, id, player.id(), (item, _) -> drop(player, item, amount));
      case ItemRequest.MergeStacks(int id, int into, int amount) ->
          move(player, request, id, into, (item, stack) -> merge(player, item, stack, amount));
      case ItemRequest.Give(int recipient, int id, int amount) ->
          move(player, request, id, recipient, (item, to) -> give(player, item, to, amount));
      default -> throw new IllegalArgumentException(request + " moves no item");
    }
  }

  /**
   * Walks to whichever of the two is out of reach, stoops if one is not carried, and then moves the
   * item.
   */
  private void move(ServerPlayer player, ItemRequest request, int id, int otherId, Move move) {
    ServerObject item = player.find(id);
    ServerObject other = player.find(otherId);
    if (isRefused(player, request, id, item, other) || item == null || other == null) {
      return;
    }
    ActionChain task =
        player.begin(
            ActionChain.Kind.AWAITED,
            () -> player.send(new ItemMoveFailed(id, WeenieError.ACTION_CANCELLED)));
    ServerObject source = item.root();
    Completion finish =
        () -> {
          int error =
              item.equals(player.find(id)) && other.equals(player.find(otherId))
                  ? move.apply(item, other)
                  : WeenieError.OBJECT_GONE;
          if (error != WeenieError.NONE) {
            player.send(new ItemMoveFailed(id, error));
          } else if (source.weenie == Weenie.CORPSE && player.carries(other)) {
            player.raise(PlayerEvent.LOOTED, source);
          }
          return error == WeenieError.NONE;
        };
    boolean dropping =
        request instanceof ItemRequest.Drop || request instanceof ItemRequest.SplitToGround;
    ServerObject outside = player.carries(item) ? other : item;
    if (request instanceof ItemRequest.Give) {
      task.walkTo(other, finish::tryMove);
    } else if (dropping || !player.carries(outside)) {
      Runnable stoop = () -> stoop(player, task, item, finish);
      if (outside.root().equals(player.openContainer) || task.isWithinUseRadius(outside)) {
        stoop.run();
      } else {
        task.walkTo(outside, stoop);
      }
    } else {
      task.after(0, finish::tryMove);
    }
  }

  private boolean isRefused(
      ServerPlayer player,
      ItemRequest request,
      int id,
      @Nullable ServerObject item,
      @Nullable ServerObject other) {
    String what = "a request to move an item";
    boolean needsUpright =
        request instanceof ItemRequest.PutInContainer
            || request instanceof ItemRequest.Drop
            || request instanceof ItemRequest.Give;
    int error = WeenieError.NONE;
    if (needsUpright
        ? player.isTooBusyOrStooped(ServerRule.R34, what)
        : player.isTooBusy(ServerRule.R34, what)) {
      player.sendError(WeenieError.YOURE_TOO_BUSY);
    } else if (item == null || other == null) {
      player.sendTransient("That is not there.");
    } else if (!item.weenie.isItem()) {
      player.sendError(WeenieError.STUCK);
    } else if (!player.carries(item)
        && player.carries(other)
        && !player.sheet.canCarry(item.burden())) {
      player.sendTransient("You are too burdened to carry that.");
    } else if (tradeHandler.isOffered(player, item)) {
      error = WeenieError.TRADE_ITEM_BEING_TRADED;
    } else {
      return false;
    }
    player.send(new ItemMoveFailed(id, error));
    return true;
  }

  private void stoop(ServerPlayer player, ActionChain task, ServerObject item, Completion finish) {
    int sound = player.carries(item) ? SoundType.DROP_ITEM : SoundType.PICK_UP_ITEM;
    player.broadcast(player.entity.hold(MotionCommand.PICKUP));
    task.after(
        STOOP_SECONDS,
        () -> {
          boolean wasLying = world.contains(item);
          ServerObject source = item.holder;
          int amount = item.amount;
          boolean moved = finish.tryMove();
          if (moved) {
            player.playSound(sound);
            if (source != null) {
              showHookedItem(source);
            }
          }
          player.broadcast(player.entity.hold(MotionCommand.READY));
          player.stoopedUntilMicros = world.microsIn(STOOP_SECONDS);
          if (moved && wasLying && item.amount == amount) {
            world.remove(item, item.holder != null ? item.pickedUp() : item.deletion());
          }
        });
  }

  /** A hook takes the name and the model of what hangs on it. Other containers are left alone. */
  private void showHookedItem(ServerObject container) {
    if (container.weenie == Weenie.HOOK) {
      boolean empty = container.contents.isEmpty();
      container.name = empty ? Weenie.HOOK.title : container.contents.getFirst().name;
      container.setup = empty ? Weenie.HOOK.setup : container.contents.getFirst().setup;
      world.broadcast(container, container.redescription());
    }
  }

  private static boolean has(ServerObject item, int amount) {
    return amount > 0 && amount <= item.amount;
  }

  private int put(
      ServerPlayer player, ServerObject item, int amount, ServerObject container, int place) {
    if (!has(item, amount)
        || !(player.carries(container) || container.equals(player.openContainer))) {
      return WeenieError.INVALID_INVENTORY_LOCATION;
    }
    boolean stays = container.equals(item.holder) && item.slot == 0 && amount == item.amount;
    if (!container.hasRoomFor(item.weenie, stays ? 0 : 1)) {
      return WeenieError.FULL_INVENTORY_LOCATION;
    }
    if (amount < item.amount) {
      inventory.splitToContainer(player, item, amount, container, Math.max(0, place));
    } else {
      combatModes.beforeUnwield(player, item);
      inventory.putInContainer(player, item, container, Math.max(0, place));
    }
    showHookedItem(container);
    return WeenieError.NONE;
  }

  /** As on ACE, the client has to clear the place first. */
  private int wield(ServerPlayer player, ServerObject item, int amount, int slot) {
    int slots = item.weenie.slots;
    if (!has(item, amount) || (slot & slots) == 0) {
      return WeenieError.INVALID_INVENTORY_LOCATION;
    }
    int needed = (slots & HANDS) != 0 ? HANDS : slots;
    if (player.entity.equipment().stream().anyMatch(worn -> (worn.slot & needed) != 0)) {
      return WeenieError.CONFLICTING_INVENTORY_LOCATION;
    }
    ServerObject wielded = item;
    if (amount < item.amount) {
      wielded = inventory.remove(player, item, amount);
      player.send(wielded.description());
    }
    inventory.wield(player, wielded, slots);
    combatModes.afterWield(player, wielded);
    return WeenieError.NONE;
  }

  private int drop(ServerPlayer player, ServerObject item, int amount) {
    if (!has(item, amount) || !player.carries(item)) {
      return WeenieError.BAD_DROP;
    }
    combatModes.beforeUnwield(player, item);
    inventory.drop(player, item, amount);
    return WeenieError.NONE;
  }

  private int merge(ServerPlayer player, ServerObject item, ServerObject stack, int amount) {
    if (item.weenie != stack.weenie
        || item.equals(stack)
        || !has(item, amount)
        || stack.amount + amount > stack.weenie.maxStack
        || tradeHandler.isOffered(player, stack)) {
      return WeenieError.YOU_CANNOT_MERGE_DIFFERENT_STACKS;
    }
    inventory.merge(player, item, stack, amount);
    return WeenieError.NONE;
  }

  private int give(ServerPlayer player, ServerObject item, ServerObject recipient, int amount) {
    ServerPlayer other = world.player(recipient.id);
    boolean wanted =
        other != null
            ? !other.equals(player)
                && other.has(OptionId.LET_OTHER_PLAYERS_GIVE_YOU_ITEMS)
                && recipient.hasRoomFor(item.weenie, 1)
            : recipient.name.equals(Spawner.WARDEN) && item.weenie == Weenie.APPLE;
    if (!wanted || !has(item, amount) || !player.carries(item)) {
      player.send(
          new ErrorNoticeWithText(
              other != null
                  ? WeenieErrorWithText.IS_NOT_ACCEPTING_GIFTS_RIGHT_NOW
                  : WeenieErrorWithText.DOESNT_KNOW_WHAT_TO_DO_WITH_THAT,
              recipient.name));
      player.send(new ItemMoveFailed(item.id, WeenieError.NONE));
      return WeenieError.NONE;
    }
    combatModes.beforeUnwield(player, item);
    ServerObject gift = inventory.remove(player, item, amount);
    if (gift.equals(item)) {
      player.send(new ItemContained(gift.id, recipient.id, 0, gift.slotKind()));
      player.send(gift.deletion());
    }
    player.sendText("You give " + recipient.name + " " + gift.name + ".", TextType.BROADCAST);
    if (other != null) {
      inventory.grant(other, gift);
      other.sendText(player.name() + " gives you " + gift.name + ".", TextType.BROADCAST);
      other.playSound(SoundType.RECEIVE_ITEM);
    } else {
      ChatHandler.tell(player, recipient, "An apple! You have my thanks.");
      player.sheet.earn(150L * amount);
      if (!player.titles.contains(APPLE_LOVER)) {
        player.titles.add(APPLE_LOVER);
        player.send(new TitleMessage.TitleGranted(APPLE_LOVER, false));
      }
    }
    return WeenieError.NONE;
  }
}
