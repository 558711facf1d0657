package acrecall.stage.panels;

import static java.util.Objects.requireNonNull;

import acrecall.protocol.login.CharacterEntry;
import acrecall.sim.creation.Creation;
import acrecall.sim.event.Command;
import acrecall.sim.session.Lobby;
import acrecall.sim.session.Phase;
import acrecall.sim.session.Session;
import acrecall.stage.input.Actions;
import acrecall.stage.ui.Panel;
import acrecall.stage.ui.Stagehand;
import acrecall.stage.widget.Inks;
import acrecall.stage.widget.Sheet;
import acrecall.stage.widget.Tile;
import java.util.List;
import java.util.Objects;

/** The account's characters. */
final class CharactersScreen implements Panel {
  static final String CHOSEN = "characters.chosen";

  @Override
  public String name() {
    return "characters";
  }

  @Override
  public boolean isShown(Stagehand ui) {
    return isAtTheList(ui) && ui.hud().draft() == null;
  }

  static boolean isAtTheList(Stagehand ui) {
    Phase phase = ui.world().session().phase();
    return phase == Phase.LOBBY || phase == Phase.REQUESTING || phase == Phase.ASKING_TO_ENTER;
  }

  @Override
  public void present(Sheet sheet, Stagehand ui) {
    Session session = ui.world().session();
    Lobby lobby = session.lobby();
    boolean idle = session.phase() == Phase.LOBBY;
    CharacterEntry chosen =
        lobby.characters().isEmpty()
            ? null
            : lobby.characters().get(Math.max(0, lobby.slotOf(ui.notes().number(CHOSEN))));
    boolean doomed = chosen != null && chosen.secondsUntilDeleted() != 0;
    Creation creation = Creation.of(ui.desk().content());
    sheet.at("world").text(Objects.requireNonNullElse(lobby.worldName(), "Characters"));
    sheet
        .at("names")
        .rows(
            lobby.characters().stream()
                .map(
                    entry ->
                        new Tile(entry.name())
                            .lit(entry.equals(chosen))
                            .value(entry.secondsUntilDeleted() == 0 ? "" : "being deleted")
                            .colour(entry.secondsUntilDeleted() == 0 ? 0 : Inks.DIM)
                            .click(() -> ui.notes().set(CHOSEN, entry.id()))
                            .doubleClick(() -> ui.give(new Command.Enter(entry.id()))))
                .toList());
    sheet
        .at("trouble")
        .prose(
            List.of(
                session.refusal() != null
                    ? new Tile(session.refusal()).colour(Inks.BAD)
                    : new Tile(
                            lobby.characters().size()
                                + " of "
                                + lobby.slots()
                                + " places are taken."
                                + (creation == null
                                    ? " The data files lack the tables for making a character."
                                    : ""))
                        .colour(Inks.DIM)));
    sheet
        .at("enter")
        .enabled(idle && chosen != null && !doomed)
        .click(() -> ui.give(new Command.Enter(requireNonNull(chosen).id())));
    sheet
        .at("create")
        .enabled(idle && creation != null && lobby.characters().size() < lobby.slots())
        .click(() -> CreationScreen.begin(requireNonNull(creation), ui));
    sheet
        .at("delete")
        .enabled(idle && chosen != null)
        .text(doomed ? "Restore" : "Delete")
        .click(
            () -> {
              int id = requireNonNull(chosen).id();
              if (doomed) {
                ui.give(new Command.Restore(id));
              } else {
                ui.confirm(
                    "Delete " + chosen.name() + "? It can be restored only for a short time.",
                    new Command.Delete(id));
              }
            });
    sheet.at("quit").click(() -> ui.desk().request(Actions.QUIT));
  }
}
