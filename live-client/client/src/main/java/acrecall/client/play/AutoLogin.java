package acrecall.client.play;

import acrecall.client.CommandSource;
import acrecall.client.LoginRetry;
import acrecall.client.scenario.DefaultCharacter;
import acrecall.protocol.login.CharacterEntry;
import acrecall.sim.SimOutputs;
import acrecall.sim.World;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.sim.session.Lobby;
import acrecall.sim.session.Phase;
import acrecall.sim.session.Session;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Logs in for an interactive session, and enters the world if a character was named, or was there
 * when the host aborted the connection. Everything else is left to the UI.
 */
public final class AutoLogin implements CommandSource {
  private final boolean creates;
  private final LoginRetry retry = new LoginRetry();
  private Command.@Nullable Connect login;
  private @Nullable String name;

  /** The character that is in the world or on its way there, or 0. */
  private int playing;

  /** The character to enter as again after an aborted connection, or 0. */
  private int resuming;

  private boolean stays;
  private boolean created;
  private boolean finished;
  private @Nullable String failure;

  /**
   * If the first login fails the session ends, so that a launcher or a script can detect it.
   *
   * @param login null to wait for the login screen
   * @param name the character to enter as, or null to wait for the list of characters
   * @param creates it makes that character if the account lacks it
   */
  public AutoLogin(Command.@Nullable Connect login, @Nullable String name, boolean creates) {
    this.login = login;
    this.name = name;
    this.creates = creates;
    stays = login == null;
  }

  public void logIn(Command.Connect next) {
    login = next;
    resuming = 0;
  }

  /** Why the player is not on the server, unless they chose to leave. */
  public @Nullable String failure() {
    return failure;
  }

  @Override
  public void onEvent(World world, Event event, SimOutputs outputs) {
    retry.onEvent(world, event, outputs);
    if (event instanceof Event.Commanded(long _, Command command)) {
      if (command instanceof Command.Enter(int character)) {
        playing = character;
      } else if (command instanceof Command.AbortConnection && playing != 0) {
        resuming = playing;
      }
    }
    Phase phase = world.session().phase();
    if (phase == Phase.OFFLINE
        || phase == Phase.LEAVING
        || (phase == Phase.LOBBY && !retry.isWaiting())) {
      playing = 0;
    }
  }

  @Override
  public boolean isFinished() {
    return finished;
  }

  @Override
  public List<Command> act(World world) {
    Session session = world.session();
    Command.Connect waiting = login;
    login = null;
    if (session.phase() == Phase.OFFLINE && waiting != null) {
      failure = null;
      return List.of(waiting);
    } else if (retry.isWaiting()) {
      return retry.due(world);
    } else if (session.phase() == Phase.OFFLINE) {
      failure = session.ending() == null ? null : session.ending().reason();
      finished = !stays;
    } else if (session.phase() == Phase.LOBBY) {
      stays = true;
      if (resuming != 0) {
        Command enter = new Command.Enter(resuming);
        resuming = 0;
        return List.of(enter);
      }
      return name == null ? List.of() : choose(session.lobby(), name);
    }
    return List.of();
  }

  private List<Command> choose(Lobby lobby, String wanted) {
    for (CharacterEntry entry : lobby.characters()) {
      if (entry.secondsUntilDeleted() == 0 && Lobby.isNamed(entry, wanted)) {
        name = null;
        return List.of(new Command.Enter(entry.id()));
      }
    }
    if (creates && !created) {
      created = true;
      return List.of(new Command.Create(DefaultCharacter.named(wanted)));
    }
    finished = true;
    failure =
        creates
            ? "No character " + wanted + " could be made. Try another name."
            : "The account has no character "
                + wanted
                + ". Leave out --character to choose or make one.";
    return List.of();
  }
}
