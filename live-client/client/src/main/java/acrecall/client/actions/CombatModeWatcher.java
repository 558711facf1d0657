package acrecall.client.actions;

import acrecall.plugin.Action.Reason;
import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.inventory.EquipSlot;
import acrecall.protocol.message.Message;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.properties.IntUpdate;
import acrecall.sim.InventoryQueries;
import acrecall.sim.World;
import acrecall.sim.event.Command;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Waits for the server to confirm a combat mode. ACE enters missile mode without ammunition, and
 * leaves it again when the motion has played.
 */
final class CombatModeWatcher extends ResultWatcher {
  /** ACE passes through peace when a weapon changes, so another mode is not yet a refusal. */
  private static final double REVERSAL_SECONDS = 3;

  private final int wanted;
  private final boolean mayBeReversed;
  private boolean confirmed;
  private boolean answered;
  private double answeredSeconds;
  private @Nullable ActionResult failure;

  CombatModeWatcher(World world, int wanted) {
    this.wanted = wanted;
    InventoryQueries own = world.possessions();
    WeenieDescription weapon = own.describe(own.equippedAt(EquipSlot.MISSILE_WEAPON));
    mayBeReversed =
        wanted == CombatMode.MISSILE
            && weapon != null
            && Objects.requireNonNullElse(weapon.ammoType(), 0) != 0
            && own.equippedAt(EquipSlot.MISSILE_AMMO) == 0;
    confirmed = world.activity().combatMode() == wanted;
    answered = confirmed;
  }

  @Override
  public boolean onServerMessage(Message message) {
    if (message instanceof IntUpdate.SetOwnInt update && update.key() == IntProperty.COMBAT_MODE) {
      confirmed = update.value() == wanted;
      answered = true;
      answeredSeconds = seconds();
    }
    return false;
  }

  @Override
  public boolean onFailure(ActionResult next) {
    failure = next.reason() == Reason.NO_AMMUNITION ? next : failure;
    return false;
  }

  @Override
  @Nullable ActionResult poll(World world, List<Command> commands) {
    boolean settled = answered && seconds() - answeredSeconds >= REVERSAL_SECONDS;
    if (confirmed) {
      return !mayBeReversed || settled ? ActionResult.SUCCESS : null;
    }
    return failure != null || !settled
        ? failure
        : new ActionResult(Reason.REFUSED, "The server did not keep that combat mode.");
  }
}
