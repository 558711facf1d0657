package acrecall.sandbox.play;

import acrecall.codec.Hex;
import acrecall.protocol.movement.AutonomousPosition;
import acrecall.protocol.movement.ContactFlag;
import acrecall.protocol.movement.HeldMotions;
import acrecall.protocol.movement.HoldKey;
import acrecall.protocol.movement.Jump;
import acrecall.protocol.movement.MotionAction;
import acrecall.protocol.movement.MotionCommand;
import acrecall.protocol.movement.MotionIndex;
import acrecall.protocol.movement.MoveToState;
import acrecall.protocol.movement.Movement;
import acrecall.protocol.movement.MovementFlag;
import acrecall.protocol.movement.MovementOrder;
import acrecall.protocol.movement.MovementType;
import acrecall.protocol.movement.SeenSequences;
import acrecall.protocol.properties.VitalId;
import acrecall.protocol.space.Position;
import acrecall.sandbox.rules.Rule;
import acrecall.sandbox.world.Figure;
import acrecall.sandbox.world.Hero;
import acrecall.sandbox.world.Places;
import acrecall.sandbox.world.Realm;
import acrecall.sandbox.world.Task;
import java.util.List;
import java.util.Objects;

/**
 * What a client reports of its player's movement. Like ACE, the server takes its word for nearly
 * everything.
 */
final class Footwork {
  private static final int CHAT_EMOTE = 0x02000000;
  private static final float HIGHEST_LEAP_METRES = 10;

  private final Realm realm;
  private final Journeys journeys;

  Footwork(Realm realm, Journeys journeys) {
    this.realm = realm;
    this.journeys = journeys;
  }

  void report(Hero hero, AutonomousPosition report) {
    boolean grounded = (report.contact() & ContactFlag.ON_GROUND) != 0;
    if (isBelieved(hero, report.position(), report.sequences())) {
      hero.lastGround = grounded ? report.position() : hero.lastGround;
      move(hero, report.position(), grounded);
    }
  }

  void report(Hero hero, MoveToState report) {
    cancelWalk(hero, report.sequences(), "MoveToState");
    hero.show(hero.figure.move(echo(hero, report), true));
    if (isBelieved(hero, report.position(), report.sequences())) {
      move(hero, report.position(), (report.contact() & ContactFlag.ON_GROUND) != 0);
    }
  }

  void jump(Hero hero, Jump jump) {
    cancelWalk(hero, jump.sequences(), "a jump");
    boolean inRange = jump.extent() >= 0 && jump.extent() <= 1;
    if (!inRange) {
      hero.broke(Rule.R29, "its extent is " + jump.extent());
    }
    hero.lastJumpMicros = realm.micros();
    hero.grounded = false;
    hero.sheet.change(
        VitalId.MAX_STAMINA,
        -(int)
            Math.ceil(
                (hero.sheet.load() + 0.5)
                        * (inRange ? jump.extent() : jump.extent() > 1 ? 1 : 0)
                        * 8
                    + 2));
    hero.show(hero.figure.vector(Places.turned(jump.position(), jump.velocity())));
  }

  /** What was sent before the order arrived cancels the walk too, but is no fault. */
  private static void cancelWalk(Hero hero, SeenSequences seen, String what) {
    if (hero.task != null && hero.task.isWalking()) {
      if (hero.task.sort == Task.Sort.AWAITED
          && seen.serverControl() == hero.figure.stamps().serverControl()) {
        hero.broke(Rule.R33, what + " cancelled the walk");
      }
      hero.interrupt();
    }
  }

  private static boolean isBelieved(Hero hero, Position to, SeenSequences seen) {
    Position from = hero.figure.place();
    if (hero.arrivingSinceMicros != null) {
      // Retail's client reports where it stands while it is still in portal space.
      if (seen.teleport() == hero.figure.stamps().teleport()
          && !(Places.metresApart(from, to) < 1)) {
        hero.broke(Rule.R26, "it moved before sending it, which is ignored");
      }
      return false;
    }
    int landblocks = Places.landblocksApart(from, to);
    if (landblocks > 1
        || (landblocks == 1 && Places.isIndoors(from) && Places.isIndoors(to))
        || !(Places.metresApart(from, to) < 1000)) {
      hero.broke(
          Rule.R27,
          "it went from " + Hex.of(from.cell()) + " to " + Hex.of(to.cell()) + " in one report");
      return false;
    }
    return true;
  }

  private void move(Hero hero, Position to, boolean grounded) {
    Figure figure = hero.figure;
    Position from = figure.place();
    if (!grounded
        && Places.landblocksApart(from, to) == 0
        && to.origin().z() - hero.lastGround.origin().z() > HIGHEST_LEAP_METRES
        && realm.micros() - hero.lastJumpMicros > 1_000_000) {
      hero.broke(Rule.R28, "it is in the air over 10 m above its last contact, and is put back");
      figure.stamps().forcePosition();
      hero.show(figure.moveTo(hero.lastGround, true));
      return;
    }
    hero.grounded = grounded;
    hero.show(figure.moveTo(to, grounded));
    journeys.step(hero, from, to);
  }

  /** The keys that a player holds, as the motions and speeds that others play. */
  private static Movement echo(Hero hero, MoveToState report) {
    HeldMotions held = report.motions();
    List<MotionAction> emotes =
        held.actions().stream()
            .filter(
                action ->
                    (MotionIndex.command(action.index()) & CHAT_EMOTE) != 0 && action.speed() == 1)
            .toList();
    if (emotes.size() < held.actions().size()) {
      hero.broke(Rule.R30, "an action was stripped");
    }
    boolean running = Objects.equals(held.holdKey(), HoldKey.RUN);
    boolean charging = (report.contact() & ContactFlag.STANDING_LONG_JUMP) != 0;
    float rate = running ? hero.sheet.runRate() : 1;
    int stance = Objects.requireNonNullElse(held.stance(), MotionCommand.NON_COMBAT);
    var motions = MovementOrder.Motions.playing(emotes).stance(MotionIndex.of(stance));
    if (held.forward() != null && !charging) {
      switch (held.forward()) {
        case MotionCommand.WALK_FORWARD ->
            motions
                .forward(
                    MotionIndex.of(
                        running ? MotionCommand.RUN_FORWARD : MotionCommand.WALK_FORWARD))
                .forwardSpeed(running ? rate : null);
        case MotionCommand.WALK_BACKWARDS ->
            motions.forward(MotionIndex.of(MotionCommand.WALK_FORWARD)).forwardSpeed(-0.65f * rate);
        default -> motions.forward(MotionIndex.of(held.forward()));
      }
    }
    if (held.sidestep() != null && !charging) {
      motions
          .sidestep(MotionIndex.of(MotionCommand.SIDE_STEP_RIGHT))
          .sidestepSpeed(
              Math.min(3, rate * 3.12f / 1.25f * 0.5f)
                  * (held.sidestep() == MotionCommand.SIDE_STEP_LEFT ? -1 : 1));
    }
    if (held.turn() != null) {
      motions
          .turn(MotionIndex.of(MotionCommand.TURN_RIGHT))
          .turnSpeed((running ? 1.5f : 1) * (held.turn() == MotionCommand.TURN_LEFT ? -1 : 1));
    }
    return new Movement(
        MovementType.MOTIONS,
        charging ? MovementFlag.STANDING_LONG_JUMP : 0,
        MotionIndex.of(stance),
        motions.build(),
        null);
  }
}
