package acrecall.sim.rules.inventory;

import acrecall.protocol.appraisal.Appraise;
import acrecall.protocol.books.WritingRequest;
import acrecall.protocol.combat.CombatRequest;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.inventory.ItemMana;
import acrecall.protocol.inventory.ItemRequest;
import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.message.Message;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.sim.InventoryQueries;
import acrecall.sim.activity.PlayerActionState;
import acrecall.sim.chat.ErrorText;
import acrecall.sim.event.ItemCommand;
import acrecall.sim.interaction.Vendor;
import acrecall.sim.objects.GameObject;
import acrecall.sim.objects.ObjectNames;
import acrecall.sim.rules.RuleContext;
import acrecall.sim.rules.Rules;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Handles selecting, using and moving items and other objects. */
public final class ItemRules extends Rules {

  private static final String GONE = ErrorText.of(WeenieError.OBJECT_GONE);

  public ItemRules(RuleContext context) {
    super(context);
  }

  public @Nullable String execute(ItemCommand command) {
    return switch (command) {
      case ItemCommand.Select(int object) -> select(object);
      case ItemCommand.Activate(int object) -> with(object, it -> activate(object, it));
      case ItemCommand.Use(int object) -> with(object, _ -> request(new ItemRequest.Use(object)));
      case ItemCommand.UseOn(int item, int target) ->
          with(item, _ -> with(target, _ -> request(new ItemRequest.UseOn(item, target))));
      case ItemCommand.Examine(int object) -> {
        world.dealings().examine(object);
        yield object == 0 ? null : send(new Appraise(object));
      }
      case ItemCommand.Appraise(int object) ->
          world.dealings().isAppraised(object) ? null : send(new Appraise(object));
      case ItemCommand.PickUp(int item) -> with(item, it -> pickUp(item, it));
      case ItemCommand.Put(int item, int container, int slot, int amount) ->
          container == item
              ? "That does not go into itself."
              : move(
                  item,
                  amount,
                  new ItemRequest.PutInContainer(item, container, slot),
                  new ItemRequest.SplitToContainer(item, container, slot, amount));
      case ItemCommand.Drop(int item, int amount) ->
          owning(
              item,
              () ->
                  move(
                      item,
                      amount,
                      new ItemRequest.Drop(item),
                      new ItemRequest.SplitToGround(item, amount)));
      case ItemCommand.Give(int recipient, int item, int amount) ->
          owning(
              item,
              () ->
                  with(
                      recipient,
                      _ ->
                          move(
                              item,
                              amount,
                              new ItemRequest.Give(recipient, item, own().amountOf(item)),
                              new ItemRequest.Give(recipient, item, amount))));
      case ItemCommand.Merge(int from, int into, int amount) ->
          with(
              from,
              a ->
                  with(
                      into,
                      b ->
                          from == into || a.classId() != b.classId()
                              ? "Those do not stack."
                              : merge(from, into, amount)));
      case ItemCommand.Wield wield -> with(wield.item(), it -> wield(wield, it, true));
      case ItemCommand.CloseContainer(int container) ->
          send(new ItemRequest.CloseContainer(container));
      case ItemCommand.Inscribe(int item, String text) ->
          owning(
              item, () -> withText(text, plain -> send(new WritingRequest.Inscribe(item, plain))));
    };
  }

  private InventoryQueries own() {
    return world.possessions();
  }

  private @Nullable String with(int id, Function<WeenieDescription, @Nullable String> action) {
    WeenieDescription known = own().describe(id);
    return known != null ? action.apply(known) : GONE;
  }

  private @Nullable String owning(int item, Supplier<@Nullable String> action) {
    return own().carries(item) ? action.get() : "You are not carrying that.";
  }

  /** The server sends updates of one creature's health and one item's mana, until we query id 0. */
  private @Nullable String select(int id) {
    GameObject gameObject = world.objects().findPresent(id);
    Vendor vendor = world.dealings().vendor();
    boolean ware = vendor != null && vendor.ware(id) != null;
    if (id != 0
        && !ware
        && (gameObject == null || (!gameObject.isSelectable() && id != world.player()))) {
      return GONE;
    }
    int creature = showsHealth(id) ? id : 0;
    int item = own().carries(id) ? id : 0;
    PlayerActionState activity = world.activity();
    // Retail also sends this on leaving a creature whose updates have already been stopped.
    if ((activity.healthWatched() != 0 && activity.healthWatched() != creature)
        || (creature == 0 && showsHealth(activity.selected()))) {
      send(new CombatRequest.AskHealth(0));
    }
    if (activity.manaWatched() != 0 && activity.manaWatched() != item) {
      send(new ItemRequest.AskItemMana(0));
    }
    if (creature != 0) {
      send(new CombatRequest.AskHealth(creature));
    }
    if (item != 0) {
      send(new ItemRequest.AskItemMana(item));
    }
    activity.select(id);
    return null;
  }

  public void onAskMana(ItemRequest.AskItemMana ask) {
    world.activity().watchMana(ask.item());
    world.activity().select(ask.item() != 0 ? ask.item() : world.activity().selected());
  }

  public void onMana(ItemMana mana) {
    if (mana.hasMana()) {
      world.activity().setMana(mana.item(), mana.fraction());
    } else if (mana.item() == world.activity().manaWatched()) {
      send(new ItemRequest.AskItemMana(0));
    }
  }

  private boolean showsHealth(int id) {
    WeenieDescription it = own().describe(id);
    return it != null
        && (it.type() & ItemType.CREATURE) != 0
        && (it.objectFlags() & (ObjectFlag.ATTACKABLE | ObjectFlag.PLAYER)) != 0;
  }

  private @Nullable String activate(int id, WeenieDescription it) {

    if (own().slotOf(id) != 0 || (InventoryQueries.isPortable(it) && !own().carries(id))) {
      return pickUp(id, it);
    }
    return Objects.requireNonNullElse(it.validSlots(), 0) != 0
        ? wield(new ItemCommand.Wield(id, 0, 0), it, WieldPlanner.swapsOnUse(it))
        : request(new ItemRequest.Use(id));
  }

  private @Nullable String pickUp(int item, WeenieDescription it) {
    if (!InventoryQueries.isPortable(it)) {
      return ObjectNames.fullName(it) + " cannot be picked up.";
    }
    int stack = own().stackWithRoomFor(item);
    return stack != 0 ? merge(item, stack, 0) : putAway(item, it);
  }

  private @Nullable String putAway(int item, WeenieDescription it) {
    int pack =
        own().packs().stream().filter(each -> own().hasRoomIn(each, it)).findFirst().orElse(0);
    return pack == 0
        ? "You have no room for " + ObjectNames.fullName(it) + "."
        : request(new ItemRequest.PutInContainer(item, pack, 0));
  }

  private @Nullable String merge(int from, int into, int asked) {
    int amount = asked != 0 ? asked : Math.min(own().amountOf(from), own().roomOn(into));
    Message merge = new ItemRequest.MergeStacks(from, into, amount);
    return amount == 0 || amount > own().roomOn(into)
        ? "That stack is full."
        : move(from, amount, merge, merge);
  }

  private @Nullable String move(int item, int amount, Message whole, Message part) {
    int all = own().amountOf(item);
    return with(
        item,
        it ->
            amount < 0 || amount > all
                ? "There are only " + all + " of " + ObjectNames.fullName(it) + "."
                : request(amount == 0 || amount == all ? whole : part));
  }

  private @Nullable String wield(ItemCommand.Wield command, WeenieDescription it, boolean swaps) {
    int item = command.item();
    return switch (new WieldPlanner(world).plan(item, it, command.slot())) {
      case WieldPlanner.Refuse(String reason) -> reason;
      case WieldPlanner.Stay _ -> null;
      case WieldPlanner.Merge(int stack) ->
          merge(item, stack, Math.min(command.amount(), own().roomOn(stack)));
      case WieldPlanner.Equip(int slot) ->
          move(
              item,
              command.amount(),
              new ItemRequest.Equip(item, slot),
              new ItemRequest.SplitToEquip(item, slot, command.amount()));
      case WieldPlanner.Remove(int blocker) ->
          with(
              blocker,
              other ->
                  swaps
                      ? putAwayThen(blocker, other, command)
                      : "You must remove your " + ObjectNames.fullName(other) + " to wear that.");
    };
  }

  private @Nullable String putAwayThen(int blocker, WeenieDescription it, ItemCommand.Wield next) {
    String refusal = putAway(blocker, it);
    if (refusal == null) {
      world.activity().thenWield(next);
    }
    return refusal;
  }

  /** A capture has no commands, so there each request stands for the player examining. */
  public void onAppraise(Appraise request) {
    if (!world.canSend()) {
      world.dealings().examine(request.object());
    }
  }
}
