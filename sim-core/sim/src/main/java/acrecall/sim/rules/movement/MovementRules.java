package acrecall.sim.rules.movement;

import acrecall.codec.Hex;
import acrecall.protocol.movement.Movement;
import acrecall.protocol.movement.MovementUpdate;
import acrecall.protocol.movement.PositionAndMovement;
import acrecall.protocol.movement.PositionUpdate;
import acrecall.protocol.movement.ServerPosition;
import acrecall.protocol.movement.StampedMovement;
import acrecall.protocol.movement.VectorUpdate;
import acrecall.protocol.objects.PhysicsDescription;
import acrecall.protocol.objects.PlayEffect;
import acrecall.protocol.objects.StartingMovement;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.options.OptionId;
import acrecall.protocol.space.Position;
import acrecall.sim.event.Event;
import acrecall.sim.math.CellTransformView;
import acrecall.sim.movement.Body;
import acrecall.sim.movement.MovementManager;
import acrecall.sim.movement.MovementSystem;
import acrecall.sim.movement.PositionUpdateAction;
import acrecall.sim.movement.SimulationProfile;
import acrecall.sim.objects.GameObject;
import acrecall.sim.rules.ObjectExpiry;
import acrecall.sim.rules.RuleContext;
import acrecall.sim.rules.Rules;
import org.jspecify.annotations.Nullable;

/** Applies the server's position, velocity and motion messages to objects. */
public final class MovementRules extends Rules {
  private static final float KEEPS_SELECTION_METRES = 10;

  private static final int BARRIER_EFFECT_TICKS = Event.TICKS_PER_SECOND / 3;

  private final PlayerControlRules playerControl;
  private final MovementSystem.CellListener crossings = id -> ObjectExpiry.moved(world, id);

  public MovementRules(RuleContext context, PlayerControlRules playerControl) {
    super(context);
    this.playerControl = playerControl;
  }

  public void onPosition(PositionUpdate update) {
    place(update.object(), update.position());
  }

  public void onMovement(MovementUpdate update) {
    order(update.object(), update.movement());
  }

  public void onPositionAndMovement(PositionAndMovement both) {
    place(both.object(), both.position());
    order(both.object(), both.movement());
  }

  public void describe(GameObject gameObject, PhysicsDescription physics) {
    int id = gameObject.id();
    boolean own = id == world.player();
    Position position =
        physics.position() != null
                && physics.position().cell() != 0
                && world.physicsWorld().admits(id, physics.position())
            ? physics.position()
            : null;
    world.deadReckoning().resume(id);
    Body body = world.positions().bodyFor(id);
    body.describe(physics, position, own && world.motion().playerControl().hasReported());

    boolean isNew = world.motion().of(id) == null;
    StartingMovement start = physics.movement();
    Movement movement = start == null ? null : start.movement();
    if (movement != null || own) {
      MovementManager controller = world.motion().controllerFor(id);
      boolean fresh =
          controller.accepts(
              physics.sequences().movement(), physics.sequences().serverControl(), true);
      if (fresh && movement != null && (isNew || !own)) {
        controller.applyOrder(
            movement, body.spot(), world.physicsWorld().motionTableOf(gameObject));
      }
    }
    if (isNew) {
      world.physicsWorld().animate(gameObject, world.motion());
    }
    world.movement().invalidate(id);
    if (own) {
      playerControl.updateRunRate();
    }
  }

  public void tick() {
    world.deadReckoning().tick();
    world
        .movement()
        .tick(
            world.objects(),
            world.positions(),
            world.motion(),
            world.distant(),
            world.player(),
            world.clock().tick(),
            outputs().hookEvents(),
            crossings);
    if (world.movement().barredBy() != 0 && world.clock().tick() % BARRIER_EFFECT_TICKS == 0) {
      playBarrierEffect(world.possessions().describe(world.movement().barredBy()));
    }
  }

  /** Retail plays a dwelling's effect on the one whom it keeps out. */
  private void playBarrierEffect(@Nullable WeenieDescription house) {
    Integer effect = house == null ? null : house.effect();
    if (effect != null && !world.character().has(OptionId.DISABLE_HOUSE_RESTRICTION_EFFECTS)) {
      outputs().effects().add(new PlayEffect(world.player(), effect, 1));
    }
  }

  private void place(int id, ServerPosition update) {
    Position told = update.position();
    if (!world.physicsWorld().admits(id, told)) {
      return;
    }
    Body body = world.positions().require(id);
    boolean own = id == world.player();
    PositionUpdateAction action =
        own
            ? PositionUpdateAction.ofOwn(body, update)
            : PositionUpdateAction.of(body, update, metresFromPlayer(body));
    int cell = body.spot().cell();
    boolean wasPlaced = body.spot().isSomewhere();
    if (!isTakenByDeadReckoning(id, body, update, told, action)) {
      MovementManager controller =
          action == PositionUpdateAction.TELEPORT ? world.motion().of(id) : null;
      if (controller != null) {
        controller.interrupt(world.motionTableOf(id));
      }
      body.applyUpdate(update, told, action);
      world.movement().wake(id);
    }
    if (body.spot().cell() != cell || world.objects().isAsleep(id)) {
      ObjectExpiry.moved(world, id);
    }
    if (own && action == PositionUpdateAction.TELEPORT && wasPlaced) {
      world.teleport().placed();
      playerControl.teleported();
      deselectIfLeftBehind(body);
    } else if (action == PositionUpdateAction.FORCE) {
      send(MovementReports.position(world));
    }
  }

  private boolean isTakenByDeadReckoning(
      int id, Body body, ServerPosition update, Position told, PositionUpdateAction action) {
    if (world.profile() == SimulationProfile.FULL || action == PositionUpdateAction.STALE) {
      return false;
    }
    if (action == PositionUpdateAction.WAYPOINT
        && world.deadReckoning().onReport(id, body, update, told)) {
      return true;
    }
    world.deadReckoning().resume(id);
    return false;
  }

  private void order(int id, StampedMovement order) {
    ObjectExpiry.onServerUpdate(world, id);
    boolean isNew = world.motion().of(id) == null;
    MovementManager controller = world.motion().controllerFor(id);
    if (isNew) {
      world.movement().invalidate(id);
    }
    if (!controller.accepts(order.movementSequence(), order.serverControlSequence(), false)) {
      return;
    }
    if (id == world.player() && order.autonomous()) {
      playerControl.onMovementEcho(order.movement());
      return;
    }
    Body body = world.positions().require(id);
    world.deadReckoning().catchUp(id);
    controller.applyOrder(order.movement(), body.spot(), world.motionTableOf(id));
    if (world.deadReckoning().onOrder(id, body)) {
      return;
    }
    if (id == world.player()) {
      playerControl.onServerOrder();
    } else if (metresFromPlayer(body) > PositionUpdateAction.ACTIVE_METRES) {
      controller.appear(world.motionTableOf(id));
    }
    world.movement().wake(id);
  }

  public void onVelocity(VectorUpdate update) {
    ObjectExpiry.onServerUpdate(world, update.object());
    // Our own jump has already been made by the time that the server repeats it.
    if (update.object() == world.player() && world.motion().playerControl().held() != null) {
      return;
    }
    world.deadReckoning().resume(update.object());
    if (!world
        .positions()
        .require(update.object())
        .setVector(update.velocity(), update.omega(), update.vectorSequence())) {
      world
          .physicsWorld()
          .report("object " + Hex.of(update.object()) + " was given a velocity that is no number");
    }
    world.movement().wake(update.object());
  }

  private float metresFromPlayer(Body body) {
    CellTransformView player = world.positions().spotOf(world.player());
    return player == null ? 0 : player.distance(body.spot());
  }

  /** The server's objects outlast a teleport by many seconds, and so would the selection. */
  private void deselectIfLeftBehind(Body player) {
    int selected = world.activity().selected();
    CellTransformView there = world.positions().spotOf(selected);
    if (selected != world.player()
        && !world.possessions().carries(selected)
        && (there == null
            || !there.isSomewhere()
            || player.spot().distance(there) > KEEPS_SELECTION_METRES)) {
      world.activity().select(0);
    }
  }
}
