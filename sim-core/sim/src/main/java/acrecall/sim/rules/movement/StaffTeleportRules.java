package acrecall.sim.rules.movement;

import acrecall.content.math.Quaternions;
import acrecall.content.terrain.CellIds;
import acrecall.protocol.admin.TeleportPlayer;
import acrecall.protocol.space.Position;
import acrecall.sim.event.StaffCommand;
import acrecall.sim.rules.RuleContext;
import acrecall.sim.rules.Rules;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Teleports a member of the server's staff. */
public final class StaffTeleportRules extends Rules {
  private static final float CELL_METRES = 24;
  private static final int CELLS_A_SIDE = 8;

  public StaffTeleportRules(RuleContext context) {
    super(context);
  }

  public @Nullable String teleport(StaffCommand.TeleportToCell command) {
    int cell = command.cell();
    if (!CellIds.isOutdoors(cell)) {
      return "That is no outdoor cell.";
    }
    Vector3f middle =
        new Vector3f(
                CellIds.column(cell) % CELLS_A_SIDE + 0.5f,
                CellIds.row(cell) % CELLS_A_SIDE + 0.5f,
                0)
            .mul(CELL_METRES);
    return send(
        new TeleportPlayer(
            world.possessions().nameOf(world.player()),
            new Position(cell, middle, Quaternions.IDENTITY)));
  }
}
