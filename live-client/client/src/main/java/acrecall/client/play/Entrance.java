package acrecall.client.play;

import acrecall.client.Player;
import acrecall.client.scenario.Newcomer;
import acrecall.protocol.login.CharacterEntry;
import acrecall.sim.World;
import acrecall.sim.event.Command;
import acrecall.sim.session.Lobby;
import acrecall.sim.session.Phase;
import acrecall.sim.session.Session;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Logs in and enters the world, and is finished once the character has left it or the server has
 * gone.
 */
public final class Entrance implements Player {
  private final Command.Connect login;
  private final @Nullable String name;
  private final boolean creates;
  private boolean connected;
  private boolean created;
  private boolean entered;
  private boolean finished;
  private @Nullable String failure;

  /**
   * Enters as one character.
   *
   * @param name null for the account's first
   * @param creates it makes that character if the account lacks it
   */
  public Entrance(Command.Connect login, @Nullable String name, boolean creates) {
    this.login = login;
    this.name = name;
    this.creates = creates;
  }

  /** Why the play ended, unless the player ended it. */
  public @Nullable String failure() {
    return failure;
  }

  @Override
  public boolean isFinished() {
    return finished;
  }

  @Override
  public List<Command> act(World world) {
    Session session = world.session();
    entered |= session.phase() == Phase.IN_WORLD;
    if (!connected) {
      connected = true;
      return List.of(login);
    }
    return switch (session.phase()) {
      case OFFLINE -> finish(session.ending() == null ? null : session.ending().reason());
      case LOBBY ->
          entered || session.refusal() != null
              ? finish(entered ? null : session.refusal())
              : choose(session.lobby());
      default -> List.of();
    };
  }

  private List<Command> choose(Lobby lobby) {
    for (CharacterEntry entry : lobby.characters()) {
      // ACE lists a character with special powers under a plus sign.
      if (entry.secondsUntilDeleted() == 0
          && (name == null || entry.name().replaceFirst("^\\+", "").equalsIgnoreCase(name))) {
        return List.of(new Command.Enter(entry.id()));
      }
    }
    if (creates && !created && name != null) {
      created = true;
      return List.of(new Command.Create(Newcomer.named(name)));
    }
    return finish(
        "The account has no character"
            + (name == null ? "" : " " + name)
            + ". Make one with 'recall connect --create NAME'.");
  }

  private List<Command> finish(@Nullable String why) {
    finished = true;
    failure = why;
    return List.of();
  }
}
