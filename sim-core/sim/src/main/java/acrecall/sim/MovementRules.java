package acrecall.sim;

import acrecall.protocol.movement.SeenSequences;
import acrecall.protocol.movement.ServerPosition;
import acrecall.protocol.space.Position;
import acrecall.sim.movement.Body;
import acrecall.sim.movement.Positions;
import acrecall.sim.objects.Thing;

/** Who the player is, and where the server and the player's own reports put things. */
final class MovementRules {
  private MovementRules() {}

  static void place(World world, int id, ServerPosition update) {
    Body body = world.positions.require(id);
    int landblock = body.landblock();
    body.update(update, id == world.player() && world.positions.lastReport() != null);
    if (body.landblock() != landblock) {
      Expiry.moved(world, id);
    }
  }

  /** The client is the authority on its own position. */
  static void report(World world, Position position, SeenSequences seen) {
    if (Body.isPlace(position)) {
      world.positions.report(new Positions.Report(position, seen));
      followReport(world);
    }
  }

  /** A capture that starts in mid-play names its player only in passing. */
  static void identifyPlayer(World world, int id) {
    if (world.player() == 0 && id != 0) {
      world.session.identify(id);
      followReport(world);
    }
  }

  private static void followReport(World world) {
    int player = world.player();
    Positions.Report report = world.positions.lastReport();
    if (player == 0 || report == null) {
      return;
    }
    if (world.objects.find(player) == null) {
      world.objects.add(new Thing(player, report.seen().instance()));
      world.positions.add(player, Body.reportedWith(report.seen()));
    }
    Body body = world.positions.require(player);
    int landblock = body.landblock();
    body.moveTo(report.position());
    if (body.landblock() != landblock) {
      Expiry.moved(world, player);
    }
  }
}
