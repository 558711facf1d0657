package acrecall.stage.panels;

import static java.util.Objects.requireNonNull;

import acrecall.codec.state.State;
import acrecall.protocol.login.CharacterEntry;
import acrecall.sim.creation.CreationRules;
import acrecall.sim.event.Command;
import acrecall.sim.session.Lobby;
import acrecall.sim.session.Phase;
import acrecall.sim.session.Session;
import acrecall.stage.input.InputActions;
import acrecall.stage.ui.PanelContext;
import acrecall.stage.ui.UiPanel;
import acrecall.stage.widget.ListItem;
import acrecall.stage.widget.UiColours;
import acrecall.stage.widget.WidgetTree;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The character selection screen. */
@State
final class CharactersScreen extends UiPanel {
  int chosenId;

  CharactersScreen() {
    super("characters");
  }

  @Override
  public boolean isShown(PanelContext ui) {
    return isInLobby(ui) && ui.panel(CreationScreen.class).current == null;
  }

  static boolean isInLobby(PanelContext ui) {
    Phase phase = ui.world().session().phase();
    return phase == Phase.LOBBY || phase == Phase.REQUESTING || phase == Phase.ASKING_TO_ENTER;
  }

  @Override
  public void present(WidgetTree widgets, PanelContext ui) {
    Session session = ui.world().session();
    Lobby lobby = session.lobby();
    boolean idle = session.phase() == Phase.LOBBY;
    CharacterEntry chosen = chosen(lobby);
    boolean pendingDeletion = chosen != null && chosen.secondsUntilDeleted() != 0;
    CreationRules creation = CreationRules.of(ui.host().content());
    widgets.text("world", Objects.requireNonNullElse(lobby.worldName(), "Characters"));
    widgets.rows(
        "names",
        lobby.characters(),
        entry ->
            new ListItem(entry.name())
                .highlighted(entry.equals(chosen))
                .value(entry.secondsUntilDeleted() == 0 ? "" : "being deleted")
                .colour(entry.secondsUntilDeleted() == 0 ? 0 : UiColours.DIM)
                .click(() -> chosenId = entry.id())
                .doubleClick(ui.sending(new Command.Enter(entry.id()))));
    String places =
        lobby.characters().isEmpty()
            ? "You have no character yet. Choose New character."
            : lobby.characters().size() + " of " + lobby.slots() + " places are taken.";
    String lack = creation == null ? " The data files lack the tables for making a character." : "";
    ListItem status =
        session.refusal() != null
            ? new ListItem(session.refusal()).colour(UiColours.BAD)
            : new ListItem(places + lack).colour(UiColours.DIM);
    widgets.at("trouble").wrapped(List.of(status));
    int id = chosen == null ? 0 : chosen.id();
    widgets.button("enter", canEnter(session), new Command.Enter(id));
    Runnable create = () -> ui.panel(CreationScreen.class).begin(requireNonNull(creation), ui);
    widgets.button(
        "create", idle && creation != null && lobby.characters().size() < lobby.slots(), create);
    String warning =
        chosen == null
            ? ""
            : "Delete " + chosen.name() + "? It can be restored only for a short time.";
    Runnable delete =
        pendingDeletion
            ? ui.sending(new Command.Restore(id))
            : ui.confirming(warning, new Command.Delete(id));
    widgets
        .button("delete", idle && chosen != null, delete)
        .text(pendingDeletion ? "Restore" : "Delete");
    widgets.at("quit").click(() -> ui.host().hostAction(InputActions.QUIT));
  }

  @Override
  public boolean confirm(PanelContext ui) {
    Session session = ui.world().session();
    if (canEnter(session)) {
      ui.sendCommand(new Command.Enter(requireNonNull(chosen(session.lobby())).id()));
    }
    return true;
  }

  private boolean canEnter(Session session) {
    CharacterEntry chosen = chosen(session.lobby());
    return session.phase() == Phase.LOBBY && chosen != null && chosen.secondsUntilDeleted() == 0;
  }

  private @Nullable CharacterEntry chosen(Lobby lobby) {
    return lobby.characters().isEmpty()
        ? null
        : lobby.characters().get(Math.max(0, lobby.slotOf(chosenId)));
  }
}
