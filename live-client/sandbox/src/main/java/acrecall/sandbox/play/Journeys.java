package acrecall.sandbox.play;

import acrecall.protocol.chat.SystemText;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.movement.MotionCommand;
import acrecall.protocol.objects.PlayerTeleport;
import acrecall.protocol.space.Position;
import acrecall.sandbox.world.Figure;
import acrecall.sandbox.world.Hero;
import acrecall.sandbox.world.Places;
import acrecall.sandbox.world.Realm;
import acrecall.sandbox.world.Task;
import acrecall.sandbox.world.Weenie;
import org.jspecify.annotations.Nullable;

/** Teleports, by portal, recall or death. */
final class Journeys {
  private static final double RECALL_SECONDS = 3;

  private final Realm realm;

  Journeys(Realm realm) {
    this.realm = realm;
  }

  void teleport(Hero hero, Position destination) {
    Figure figure = hero.figure;
    hero.interrupt();
    hero.arrivingSinceMicros = realm.micros();
    hero.lastGround = destination;
    hero.grounded = true;
    figure.hidden = true;
    hero.send(new PlayerTeleport(figure.stamps().nextTeleport()));
    hero.show(figure.moveTo(destination, true));
    hero.show(figure.state());
    realm.look(hero);
  }

  static void arrive(Hero hero) {
    if (hero.arrivingSinceMicros != null) {
      hero.arrivingSinceMicros = null;
      hero.figure.hidden = false;
      hero.show(hero.figure.state());
    }
  }

  /** Takes a portal that a step went through. */
  void step(Hero hero, Position from, Position to) {
    for (Figure portal : realm.landscape()) {
      if (portal.destination != null
          && Places.landblocksApart(to, portal.place()) <= 1
          && Places.nearestOnTheWay(from, to, portal.place()) < Weenie.PORTAL.radius + 0.48) {
        teleport(hero, portal.destination);
        return;
      }
    }
  }

  void recall(Hero hero, @Nullable Position destination) {
    if (destination == null) {
      hero.error(WeenieError.YOU_FAIL_TO_TELEPORT);
    } else if (hero.arrivingSinceMicros != null || hero.task != null) {
      hero.error(WeenieError.YOURE_TOO_BUSY);
    } else {
      Fights.setMode(hero, CombatMode.PEACE);
      hero.show(hero.figure.act(MotionCommand.LIFESTONE_RECALL));
      hero.show(new SystemText(hero.name() + " is recalling.", TextType.RECALL));
      hero.begin(Task.Sort.RITE, () -> {}).after(RECALL_SECONDS, () -> teleport(hero, destination));
    }
  }
}
