package acrecall.sim.rules.inventory;

import acrecall.codec.Bytes;
import acrecall.protocol.catalogue.Messages;
import acrecall.protocol.combat.CombatRequest;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.inventory.ItemMoveFailed;
import acrecall.protocol.inventory.ItemRequest;
import acrecall.protocol.inventory.UseDone;
import acrecall.protocol.message.Direction;
import acrecall.protocol.message.Message;
import acrecall.protocol.objects.DeleteObject;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.trade.VendorMessage;
import acrecall.sim.activity.PlayerActionState;
import acrecall.sim.chat.ErrorText;
import acrecall.sim.event.ItemCommand;
import acrecall.sim.interaction.Vendor;
import acrecall.sim.objects.ObjectKind;
import acrecall.sim.rules.RuleContext;
import acrecall.sim.rules.Rules;
import org.jspecify.annotations.Nullable;

/**
 * Allows one pending request at a time, until the server answers or refuses it, or it times out.
 */
public final class BusyRules extends Rules {
  /** ACE shows the stock once the vendor has turned to the player, which takes up to about 1 s. */
  private static final int STOCK_WAIT_SECONDS = 5;

  private final ItemRules items;

  public BusyRules(RuleContext context, ItemRules items) {
    super(context);
    this.items = items;
  }

  /** Waits for a {@link UseDone}. The subject is 0 for a spell. */
  public void awaitUse(int subject) {
    await(PlayerActionState.Answer.USE_DONE, subject);
  }

  public void awaitDeal(int vendor, boolean sale) {
    world.waits().setSelling(sale);
    awaitUse(vendor);
  }

  public void awaitMove(int item) {
    await(PlayerActionState.Answer.ITEM_MOVED, item);
  }

  private void await(PlayerActionState.Answer answer, int subject) {
    world.waits().setAwaitingStock(false);
    world.activity().await(new PlayerActionState.Request(answer, subject, deadline()));
  }

  public void onUseDone(UseDone done) {
    PlayerActionState.Request request = pending(PlayerActionState.Answer.USE_DONE);
    if (request != null) {
      world.activity().endRequest();
      if (done.error() == WeenieError.NONE
          && isVendor(request.subject())
          && !isServing(request.subject())) {
        world.waits().setAwaitingStock(true);
        world
            .activity()
            .await(
                new PlayerActionState.Request(
                    PlayerActionState.Answer.USE_DONE,
                    request.subject(),
                    world.clock().after(STOCK_WAIT_SECONDS)));
      }
    }
    refuse(done.error());
  }

  public void onStock(VendorMessage.VendorStock stock) {
    PlayerActionState.Request request = world.activity().request();
    if (request != null && world.waits().isAwaitingStock() && request.subject() == stock.vendor()) {
      world.activity().endRequest();
    }
  }

  private boolean isVendor(int id) {
    WeenieDescription it = world.possessions().describe(id);
    return it != null && ObjectKind.of(it) == ObjectKind.VENDOR;
  }

  private boolean isServing(int id) {
    Vendor vendor = world.dealings().vendor();
    return vendor != null && vendor.id() == id;
  }

  /**
   * A failure names the player for a purchase or a sale, and in some of ACE's other refusals
   * nothing.
   */
  public void onMoveFailed(ItemMoveFailed failed) {
    boolean namesItem = failed.item() != 0 && failed.item() != world.player();
    PlayerActionState.Request use = pending(PlayerActionState.Answer.USE_DONE);
    PlayerActionState.Request move = pending(PlayerActionState.Answer.ITEM_MOVED);
    String why;
    if (!namesItem && use != null && isVendor(use.subject())) {
      // The UseDone that follows ends the request. It would otherwise end the next one.
      why =
          world.possessions().nameOf(use.subject())
              + (world.waits().isSelling() ? " refused the sale." : " refused the purchase.");
    } else {
      int item = namesItem ? failed.item() : move != null ? move.subject() : 0;
      why =
          item == 0 && failed.item() != 0
              ? "The purchase or sale was refused."
              : world.possessions().nameOf(item) + " could not be moved.";
      if (isMoving(item) || (!namesItem && use != null)) {
        world.activity().endRequest();
      }
    }
    refuse(failed.error() == WeenieError.NONE ? why : ErrorText.of(failed.error()));
  }

  /** Null also for a request that has not been sent yet, or has had this answer. */
  private PlayerActionState.@Nullable Request pending(PlayerActionState.Answer answer) {
    PlayerActionState.Request request = world.activity().request();
    return request != null
            && request.answer() == answer
            && !world.waits().isAwaitingStock()
            && world.waits().delayedRequest() == null
        ? request
        : null;
  }

  /** Sends the request that waited for the player to stand up, unless it is no longer needed. */
  public void tick() {
    Bytes delayed = world.waits().delayedRequest();
    if (delayed == null) {
      return;
    }
    Message request = Messages.decode(Direction.OUT, delayed).body();
    boolean needed =
        switch (request) {
          case CombatRequest _ -> world.activity().attackTarget() != 0;
          case ItemRequest.Drop drop -> world.possessions().carries(drop.item());
          default -> true;
        };
    if (!needed || !world.waits().isStandingUp(world.clock().tick())) {
      world.waits().setDelayedRequest(null);
      world.activity().endRequest();
      if (needed) {
        send(request);
      }
    }
  }

  private boolean isMoving(int item) {
    PlayerActionState.Request request = pending(PlayerActionState.Answer.ITEM_MOVED);
    return request != null && request.subject() == item;
  }

  public void onItemMoved(int item) {
    ItemCommand.Wield next = isMoving(item) ? world.activity().endRequest() : null;
    String refusal = next == null ? null : items.execute(next);
    if (refusal != null) {
      refuse(refusal);
    }
  }

  /** A chest or a corpse can go just as it opens, and then no answer need come. */
  public void onDeleted(DeleteObject deletion) {
    int id = deletion.object();
    PlayerActionState.Request request = world.activity().request();
    if (request != null && request.subject() == id && world.objects().find(id) == null) {
      world.activity().endRequest();
    }
  }

  public void giveUpIfOverdue() {
    PlayerActionState.Request request = world.activity().request();
    if (request != null && world.clock().tick() >= request.deadline()) {
      world.activity().endRequest();
      if (isAwaitingAnswers()) {
        refuse(
            world.waits().isAwaitingStock()
                ? world.possessions().nameOf(request.subject()) + " showed no wares."
                : NO_ANSWER);
      }
    }
  }
}
