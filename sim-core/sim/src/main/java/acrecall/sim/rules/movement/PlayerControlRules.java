package acrecall.sim.rules.movement;

import acrecall.codec.Hex;
import acrecall.protocol.combat.CombatRequest;
import acrecall.protocol.movement.AutonomousPosition;
import acrecall.protocol.movement.ContactFlag;
import acrecall.protocol.movement.Jump;
import acrecall.protocol.movement.MotionAction;
import acrecall.protocol.movement.MotionCommand;
import acrecall.protocol.movement.MotionIndex;
import acrecall.protocol.movement.MoveToState;
import acrecall.protocol.movement.Movement;
import acrecall.protocol.movement.MovementOrder;
import acrecall.protocol.movement.PlayerSequences;
import acrecall.protocol.space.Position;
import acrecall.sim.animation.MotionKinds;
import acrecall.sim.animation.MotionState;
import acrecall.sim.event.Command;
import acrecall.sim.movement.Body;
import acrecall.sim.movement.MovementManager;
import acrecall.sim.movement.PlayerControl;
import acrecall.sim.movement.Positions;
import acrecall.sim.objects.GameObject;
import acrecall.sim.rules.ObjectExpiry;
import acrecall.sim.rules.RuleContext;
import acrecall.sim.rules.Rules;
import acrecall.sim.session.Phase;
import acrecall.sim.teleport.PortalSpace;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Handles the player's own movement: turns input into reports, and applies reports (ours or a
 * captured client's) to the body.
 */
public final class PlayerControlRules extends Rules {
  private static final float LEAST_EXTENT = 0.001f;

  public PlayerControlRules(RuleContext context) {
    super(context);
  }

  /**
   * Keys that are pressed on the way through a portal count from the arrival. While the server's
   * order stands, a press takes control back and a release does not.
   */
  public void steer(Command.Steer pressed) {
    PlayerControl control = world.motion().playerControl();
    Command.Steer keys = world.session().phase() == Phase.LEAVING ? Command.Steer.NONE : pressed;
    boolean beginsCharge = keys.charging() && !control.keys().charging();
    boolean releases = control.held() == null && keys.onlyReleases(control.keys());
    control.press(keys);
    if (canReport() && (!releases || isOrderedOnward()) && !isDead()) {
      MovementManager controller = world.motion().require(world.player());
      boolean standing =
          controller.intent().isStill() && world.positions().require(world.player()).isGrounded();
      boolean longJump = beginsCharge ? standing : keys.charging() && controller.isChargingJump();
      if (keys.moves() || beginsCharge) {
        cancelAttack();
      }
      send(MovementReports.motions(world, MovementReports.held(world, keys, List.of()), longJump));
    }
  }

  /** Casting lets go of the movement keys, unless the server is in control. */
  public void stopForCast() {
    PlayerControl control = world.motion().playerControl();
    if (control.held() != null && control.keys().moves()) {
      steer(Command.Steer.NONE);
    }
  }

  public @Nullable String jump(float extent) {
    PlayerControl control = world.motion().playerControl();
    control.press(control.keys().withCharging(false));
    if (!canReport() || !world.teleport().showsWorld()) {
      return "You cannot jump in portal space.";
    }
    MovementManager controller = world.motion().require(world.player());
    String refusal =
        !world.positions().require(world.player()).isGrounded()
            ? "You cannot jump while in the air."
            : MotionKinds.forbidsJump(controller.intent().forward())
                    || controller.animator().forbidsJump()
                ? "You cannot jump from this position."
                : world.character().isDescribed()
                        && world.character().effectiveStats().burden() >= 2
                    ? "You are carrying too much to jump."
                    : null;
    if (refusal == null) {
      cancelAttack();
      send(MovementReports.jump(world, extent > LEAST_EXTENT ? Math.min(extent, 1) : LEAST_EXTENT));
    } else if (controller.isChargingJump()) {
      steer(control.keys());
    }
    return refusal;
  }

  /**
   * The server repeats an attack, and pulls the player back to its target, until it is cancelled.
   */
  private void cancelAttack() {
    if (world.activity().attackTarget() != 0 || world.waits().isAttacking()) {
      send(new CombatRequest.CancelAttack());
    }
  }

  /** Call it when the player has been given a motion or a move-to by the server. */
  void onServerOrder() {
    MovementManager controller = world.motion().require(world.player());
    PlayerControl control = world.motion().playerControl();
    control.hold(null);
    control.press(control.keys().withoutAutoRun());
    updateRunRate();
    if (MotionKinds.isPickup(controller.intent().forward())) {
      world.waits().beginPickup(world.clock().tick());
    } else {
      world.waits().endPickup(world.clock().tick());
    }
    if (controller.hasMoveToOrder()) {
      world.waits().awaitMoveTo(deadline());
    }
  }

  /** The server says nothing when it gives up on a walk whose way is blocked. */
  public void stopMoveToIfOverdue() {
    if (world.waits().isMoveToOverdue(world.clock().tick())) {
      world.waits().endMoveTo();
      if (world.canSend()
          && canReport()
          && world.motion().require(world.player()).hasMoveToOrder()) {
        steer(world.motion().playerControl().keys());
      }
    }
  }

  /** An emote plays once, and a posture lasts until a key is pressed. */
  public @Nullable String perform(int motion) {
    PlayerControl control = world.motion().playerControl();
    if (motion == 0
        || MotionIndex.command(MotionIndex.of(motion)) != motion
        || MotionKinds.isStance(motion)) {
      return Hex.of(motion) + " is no emote or posture.";
    }
    if (!canReport()
        || !world.positions().require(world.player()).isGrounded()
        || control.keys().moves()) {
      return "You must stand still to do that.";
    }
    send(
        MovementReports.motions(
            world,
            MotionKinds.isAction(motion)
                ? MovementReports.held(
                    world,
                    control.keys(),
                    List.of(new MotionAction(MotionIndex.of(motion), control.nextActionStamp(), 1)))
                : MovementReports.held(world, control.keys(), List.of()).forward(motion),
            false));
    return null;
  }

  public void face(float heading) {
    if (canReport() && Float.isFinite(heading) && !isDead()) {
      world.positions().require(world.player()).face(heading);
      world.movement().wake(world.player());
    }
  }

  /**
   * Keys that are still held take over again once the server's order has played, even from a pose
   * that it holds, such as a cast's.
   */
  public void tick() {
    if (!world.canSend()
        || world.session().phase() != Phase.IN_WORLD
        || world.teleport().stage() != PortalSpace.Stage.OFF
        || !canReport()) {
      return;
    }
    PlayerControl control = world.motion().playerControl();
    MovementManager controller = world.motion().require(world.player());
    control.learnPlane(world.positions().require(world.player()));
    if (control.held() == null
        && control.keys().moves()
        && !controller.hasMoveToOrder()
        && !controller.animator().isBusy()
        && !isDead()) {
      steer(control.keys());
    } else if (control.isReportDue(
        world.positions().require(world.player()), world.clock().tick(), world.content() != null)) {
      send(MovementReports.position(world));
    }
  }

  /** A player who logs off stops. */
  public void onLogOff(boolean ours) {
    if (ours && world.motion().playerControl().keys().moves()) {
      steer(Command.Steer.NONE);
    }
  }

  /** A teleport ends auto-run, so that the player does not arrive running. */
  void teleported() {
    PlayerControl control = world.motion().playerControl();
    control.press(control.keys().withoutAutoRun().withCharging(false));
    MovementManager controller = world.motion().of(world.player());
    if (controller != null) {
      controller.steer(
          MovementReports.held(world, Command.Steer.NONE, List.of()).build(),
          false,
          world.motionTableOf(world.player()));
      control.hold(null);
    }
  }

  public void onPositionReport(AutonomousPosition report, boolean ours) {
    applyReportedPosition(report.position(), report.sequences(), report.contact(), ours);
  }

  public void onMotionReport(MoveToState report, boolean ours) {
    if (applyReportedPosition(report.position(), report.sequences(), report.contact(), ours)
        && appliesMotion(ours)) {
      world.motion().playerControl().hold(report.motions());
      world
          .motion()
          .require(world.player())
          .steer(
              report.motions(),
              (report.contact() & ContactFlag.STANDING_LONG_JUMP) != 0,
              world.motionTableOf(world.player()));
    }
  }

  public void onJumpReport(Jump jump, boolean ours) {
    if (locate(jump.position(), jump.sequences(), ContactFlag.ON_GROUND, ours)
        && appliesMotion(ours)) {
      world.motion().require(world.player()).interrupt(world.motionTableOf(world.player()));
      world.positions().require(world.player()).launch(jump.velocity());
    }
  }

  /**
   * After {@code Command.Rehearse}, only the position is taken from a captured client's report, and
   * we simulate the movement from there.
   */
  private boolean appliesMotion(boolean ours) {
    return ours || !world.session().isRehearsing();
  }

  /** Call it when anything has changed that the run rate depends on. */
  public void updateRunRate() {
    if (world.character().isDescribed()) {
      setRunRate(world.character().effectiveStats().runRate());
    }
  }

  /**
   * A capture that starts in mid-play lacks the player's skills, so the server's echo must tell the
   * run rate.
   */
  void onMovementEcho(Movement echo) {
    if (!world.character().isDescribed()
        && echo.order() instanceof MovementOrder.Motions motions
        && motions.forward() != null
        && motions.forward() == MotionIndex.of(MotionCommand.RUN_FORWARD)) {
      setRunRate(MotionState.sanitised(motions.forwardSpeed()));
    }
    if (world.motion().playerControl().held() == null
        && !world.objects().require(world.player()).isDescribed()
        && MotionKinds.isStance(MotionIndex.command(echo.stance()))) {
      world.motion().require(world.player()).assumeStance(MotionIndex.command(echo.stance()));
    }
  }

  /** A capture that starts in mid-play identifies its player only indirectly. */
  public void identifyPlayer(int id) {
    if (world.player() == 0 && id != 0) {
      world.session().identify(id);
      Positions.Report report = world.positions().swapUnclaimed(null);
      if (report != null) {
        applyReportedPosition(report.position(), report.seen(), ContactFlag.ON_GROUND, false);
      }
    }
  }

  private void setRunRate(float rate) {
    MovementManager controller = world.motion().of(world.player());
    if (controller != null && rate != controller.runRate()) {
      controller.setRunRate(
          rate, world.motion().playerControl().held(), world.motionTableOf(world.player()));
      world.movement().wake(world.player());
    }
  }

  private boolean applyReportedPosition(
      Position position, PlayerSequences seen, int contact, boolean ours) {
    boolean located = locate(position, seen, contact, ours);
    if (located) {
      world
          .motion()
          .playerControl()
          .noteReport(world.positions().require(world.player()), world.clock().tick());
    }
    return located;
  }

  private boolean locate(Position position, PlayerSequences seen, int contact, boolean ours) {
    int player = world.player();
    if (!ours) {
      if (!world.physicsWorld().admits(player, position)) {
        return false;
      }
      if (player == 0) {
        world.positions().swapUnclaimed(new Positions.Report(position, seen));
        return false;
      }
      if (world.objects().find(player) == null) {
        world.objects().add(new GameObject(player, seen.instance()));
        world.positions().add(player, Body.reportedWith(seen));
        world.motion().controllerFor(player).assumeControlSequence(seen.serverControl());
      } else if (world.motion().of(player) == null) {
        world.motion().controllerFor(player).assumeControlSequence(seen.serverControl());
      }
      Body body = world.positions().require(player);
      int cell = body.spot().cell();
      body.applyReport(position, (contact & ContactFlag.ON_GROUND) != 0);
      if (body.spot().cell() != cell) {
        ObjectExpiry.moved(world, player);
      }
    }
    world.movement().wake(player);
    return true;
  }

  /**
   * Whether the server's order has the player move or turn with no goal, which only a report ends.
   */
  private boolean isOrderedOnward() {
    MovementManager controller = world.motion().require(world.player());
    return !controller.hasMoveToOrder() && controller.intent().isMovingOrTurning();
  }

  private boolean isDead() {
    return world.motion().isDead(world.player());
  }

  private boolean canReport() {
    return world.session().phase().hasCharacter()
        && !world.teleport().isAwaitingPosition()
        && world.positions().spotOf(world.player()) != null
        && world.motion().of(world.player()) != null;
  }
}
