package acrecall.client.scenario;

import acrecall.client.CommandSource;
import acrecall.client.LoginRetry;
import acrecall.protocol.login.CharacterEntry;
import acrecall.protocol.login.LoginRefused;
import acrecall.protocol.packet.Endpoint;
import acrecall.protocol.patching.FileIterations;
import acrecall.sim.SimOutputs;
import acrecall.sim.World;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.sim.session.Lobby;
import acrecall.sim.session.Phase;
import acrecall.sim.session.RefusalText;
import acrecall.sim.session.Session;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A scripted session: logs in, manages the account's characters, enters the world with one, says
 * its lines, and logs off.
 */
public final class SessionScript implements CommandSource {
  private static final int FIRST_BACK_OFF_SECONDS = 3;
  private static final int LONGEST_BACK_OFF_SECONDS = 60;

  /**
   * What to do at the character list, in this order. Each name may be null.
   *
   * @param create is created unless the account has it
   * @param enter if null, the session ends at the list
   */
  public record LobbyActions(
      @Nullable String delete,
      @Nullable String restore,
      @Nullable String create,
      @Nullable String enter) {
    /** In place of a name: the account's first character that is not being deleted. */
    public static final String FIRST = "at all";

    public static LobbyActions playAs(String name) {
      return new LobbyActions(null, null, name, name);
    }
  }

  /**
   * The whole session.
   *
   * @param lines are said at even intervals over the stay
   * @param reconnects how often to try again after losing the connection
   */
  public record Plan(
      Command.Connect login,
      LobbyActions lobbyActions,
      List<String> lines,
      int staySeconds,
      int reconnects) {
    /** The default session for the sandbox. */
    public static Plan ofSandbox(Endpoint server) {
      return new Plan(
          new Command.Connect(server, "visitor", FileIterations.LAST_RETAIL),
          LobbyActions.playAs("Wanderer"),
          List.of("Good morning, Warden.", "Is it true that every step here is remembered?"),
          9,
          0);
    }
  }

  private final Plan plan;
  private final Set<Command> tried = new HashSet<>();
  private final LoginRetry retry = new LoginRetry();
  private int connects;
  private boolean refusedForNow;
  private Session.@Nullable Ending ownEnding;
  private long nextConnectTick;
  private final InWorldScript script;
  private boolean away;
  private boolean leaving;
  private boolean finished;
  private @Nullable String failure;

  public SessionScript(Plan plan) {
    this(plan, new SpeechScript(plan.lines(), plan.staySeconds()));
  }

  /** A session that runs the given script in the world, instead of saying the plan's lines. */
  public SessionScript(Plan plan, InWorldScript script) {
    this.plan = plan;
    this.script = script;
  }

  /** Why the session failed. */
  public @Nullable String failure() {
    return failure;
  }

  @Override
  public void onEvent(World world, Event event, SimOutputs outputs) {
    script.onEvent(world, event, outputs);
    retry.onEvent(world, event, outputs);
    if (event instanceof Event.Commanded(long _, Command.AbortConnection _)) {
      away = true;
      tried.clear();
    }
    for (int i = 0; i < outputs.messages().size(); i++) {
      var envelope = outputs.messages().get(i).envelope();
      if (envelope != null && envelope.body() instanceof LoginRefused(int error)) {
        refusedForNow = RefusalText.isTemporary(error);
      }
    }
  }

  @Override
  public boolean isFinished() {
    return finished;
  }

  @Override
  public List<Command> act(World world) {
    Session session = world.session();
    if (session.phase() == Phase.IN_WORLD) {
      return inWorld(world);
    }
    if (retry.isWaiting()) {
      return retry.due(world);
    }
    // The in-world script can log the character off too.
    leaving |= session.phase() == Phase.LEAVING;
    away |= connects > 1;
    Command next =
        switch (session.phase()) {
          case OFFLINE -> connect(session, world.clock().tick());
          case LOBBY ->
              leaving
                  // What logging off cancelled is refused too, and is no failure.
                  ? finish(null)
                  : session.refusal() != null
                      ? onRefusal(session.refusal())
                      : inLobby(session.lobby());
          case IN_WORLD, CONNECTING, REQUESTING, ASKING_TO_ENTER, ENTERING, LEAVING -> null;
        };
    return next == null ? List.of() : List.of(next);
  }

  /** A world that is full or closed is tried again as a lost connection is. */
  private Command onRefusal(String refusal) {
    if (!refusedForNow) {
      return finish(refusal);
    }
    ownEnding = new Session.Ending(refusal, true);
    return new Command.Disconnect();
  }

  private @Nullable Command connect(Session session, long tick) {
    Session.Ending ending = ownEnding != null ? ownEnding : session.ending();
    if (ending != null && (leaving || !ending.worthRetrying() || connects > plan.reconnects())) {
      return finish(ending.reason());
    }
    if (ending != null && nextConnectTick == 0) {
      long seconds =
          Math.min(
              LONGEST_BACK_OFF_SECONDS, (long) FIRST_BACK_OFF_SECONDS << Math.min(connects - 1, 8));
      nextConnectTick = tick + seconds * Event.TICKS_PER_SECOND;
    }
    if (tick < nextConnectTick) {
      return null;
    }
    nextConnectTick = 0;
    connects++;
    tried.clear();
    ownEnding = null;
    refusedForNow = false;
    return plan.login();
  }

  private Command inLobby(Lobby lobby) {
    refusedForNow = false;
    LobbyActions actions = plan.lobbyActions();
    for (String name :
        Stream.of(actions.delete(), actions.restore(), actions.enter())
            .filter(Objects::nonNull)
            .toList()) {
      if (find(lobby, name) == null && !name.equals(actions.create())) {
        return finish("The account has no character " + name + ".");
      }
    }
    CharacterEntry toDelete = find(lobby, actions.delete());
    if (toDelete != null
        && toDelete.secondsUntilDeleted() == 0
        && tried.add(new Command.Delete(toDelete.id()))) {
      return new Command.Delete(toDelete.id());
    }
    CharacterEntry toRestore = find(lobby, actions.restore());
    if (toRestore != null
        && toRestore.secondsUntilDeleted() != 0
        && tried.add(new Command.Restore(toRestore.id()))) {
      return new Command.Restore(toRestore.id());
    }
    if (actions.create() != null && find(lobby, actions.create()) == null) {
      Command create = new Command.Create(DefaultCharacter.named(actions.create()));
      return tried.add(create)
          ? create
          : finish("The server made " + actions.create() + " under another name.");
    }
    CharacterEntry chosen = find(lobby, actions.enter());
    return chosen != null ? new Command.Enter(chosen.id()) : finish(null);
  }

  private static @Nullable CharacterEntry find(Lobby lobby, @Nullable String name) {
    return lobby.characters().stream()
        .filter(
            entry ->
                (LobbyActions.FIRST.equals(name) && entry.secondsUntilDeleted() == 0)
                    || (name != null && Lobby.isNamed(entry, name)))
        .findFirst()
        .orElse(null);
  }

  private List<Command> inWorld(World world) {
    String refusal = world.session().refusal();
    if (refusal != null && leaving) {
      return List.of(finish(refusal));
    }
    if (refusal != null && script instanceof SpeechScript) {
      failure = refusal;
    }
    if (away) {
      away = false;
      script.resume();
    }
    leaving = script.isOver();
    if (leaving && script.failure() != null) {
      failure = script.failure();
    }
    return leaving ? List.of(new Command.Leave()) : script.act(world);
  }

  private Command finish(@Nullable String why) {
    finished = true;
    if (why != null) {
      failure = why;
    }
    return new Command.Disconnect();
  }
}
