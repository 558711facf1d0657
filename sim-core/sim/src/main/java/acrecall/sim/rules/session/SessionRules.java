package acrecall.sim.rules.session;

import acrecall.protocol.login.AccountBanned;
import acrecall.protocol.login.AccountBooted;
import acrecall.protocol.login.CharacterList;
import acrecall.protocol.login.CreationResult;
import acrecall.protocol.login.EnterWorld;
import acrecall.protocol.login.LogOff;
import acrecall.protocol.login.LoggedOff;
import acrecall.protocol.login.LoginComplete;
import acrecall.protocol.login.LoginRefused;
import acrecall.protocol.login.WorldReady;
import acrecall.protocol.patching.DataFilesDone;
import acrecall.protocol.patching.DataFilesQuery;
import acrecall.protocol.patching.DataFilesReport;
import acrecall.sim.SimOutputs;
import acrecall.sim.chat.AsciiTransliterator;
import acrecall.sim.event.Command;
import acrecall.sim.rules.RuleContext;
import acrecall.sim.rules.Rules;
import acrecall.sim.session.Lobby;
import acrecall.sim.session.PatchState;
import acrecall.sim.session.Phase;
import acrecall.sim.session.RefusalText;
import acrecall.sim.session.Session;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Handles the session: login, the character list, entering the world and logging off. */
public final class SessionRules extends Rules {
  /** ACE answers some bad requests with silence. A log-off after combat takes it 26 s. */
  static final int ANSWER_SECONDS = 60;

  private static final int ENGLISH = 1;
  private static final int MAX_ACCOUNT_CHARS = 50;

  public SessionRules(RuleContext context) {
    super(context);
  }

  public @Nullable String connect(Command.Connect connect, long micros) {
    String account = connect.account();
    if (account.isEmpty()
        || account.length() > MAX_ACCOUNT_CHARS
        || !AsciiTransliterator.isPlain(account)) {
      String why = "An account's name has 1 to " + MAX_ACCOUNT_CHARS + " ASCII characters.";
      if (!world.link().isOpen()) {
        world.session().end(new Session.Ending(why, false));
      }
      return why;
    }
    world
        .link()
        .connect(
            connect.server(),
            account.toLowerCase(Locale.ROOT),
            (int) (world.clock().seed() + micros / 1_000_000),
            linkOutput());
    world.session().connect(connect.files());
    world.patch().resetForLogin();
    await(Phase.CONNECTING);
    return null;
  }

  public @Nullable String disconnect(Command.Disconnect command) {
    world.link().disconnect(linkOutput());
    world.session().enter(Phase.OFFLINE);
    world.patch().stop();
    return null;
  }

  public @Nullable String leave(Command.Leave command) {
    return send(new LogOff(world.player()));
  }

  public void onCharacterList(CharacterList list) {
    Session session = world.session();
    session.lobby().list(list);
    if (session.phase() == Phase.REQUESTING || session.phase() == Phase.LEAVING) {
      session.enter(Phase.LOBBY);
    }
    openLobbyIfReady();
  }

  public void onDataFilesQuery(DataFilesQuery query) {
    send(DataFilesReport.of(ENGLISH, world.session().lobby().files()));
  }

  public void onDataFilesDone(DataFilesDone done) {
    Lobby lobby = world.session().lobby();
    if (lobby.fileCheck() != Lobby.FileCheck.AGREED) {
      lobby.check(Lobby.FileCheck.AGREED);
      if (!world.patch().isAcknowledged()) {
        send(done);
      }
      openLobbyIfReady();
    }
  }

  public void onCreation(CreationResult result) {
    if (result.character() != null) {
      world.session().lobby().add(result.character());
    }
    if (!world.session().phase().hasCharacter()) {
      backToLobby(result.character() == null ? RefusalText.ofCreation(result.outcome()) : null);
    }
  }

  public void onWorldReady(WorldReady ready) {
    Lobby lobby = world.session().lobby();
    if (world.session().phase() == Phase.ASKING_TO_ENTER) {
      send(new EnterWorld(lobby.chosen(), lobby.account()));
    }
  }

  /** Two servers give out the same ids, so the name counts too. */
  private boolean isLastCharacter(int id) {
    String name = world.objects().nameOf(id);
    return id == world.player()
        && name != null
        && world.session().lobby().characters().stream()
            .allMatch(listed -> listed.id() != id || Lobby.isNamed(listed, name));
  }

  public void onEnterWorld(EnterWorld enter) {
    if (world.player() != 0 && !isLastCharacter(enter.character())) {
      world.chat().clearForNextCharacter(world.clock().tick());
    }
    world.reset();
    world.session().begin(enter.character());
    world.teleport().logIn();
    await(Phase.ENTERING);
  }

  /** After {@code Command.Rehearse} our own arrival counts, and not the captured client's. */
  public void onLoginComplete(LoginComplete complete, boolean ours) {
    if (ours || !world.session().isRehearsing()) {
      world.session().arrived();
      world.teleport().close();
    }
  }

  public void onLoggedOff(LoggedOff off) {
    world.link().leaveWorld();
    world.patch().stop();
    await(Phase.LEAVING);
  }

  public void onBooted(AccountBooted booted) {
    end(RefusalText.ofBoot(booted, world.session().lobby(), !world.patch().overlay().isEmpty()));
  }

  public void onBanned(AccountBanned banned) {
    end(RefusalText.ofBan(banned));
  }

  public void tick() {
    Session session = world.session();
    if (!world.link().isOpen() || world.patch().step() != PatchState.Step.IDLE) {
      return;
    }

    if (session.phase() == Phase.ENTERING || session.phase() == Phase.IN_WORLD) {
      checkPortalSpace();
    } else if (session.isOverdue(world.clock().tick())) {
      String silence = silence(RefusalText.awaited(session));
      if (session.phase() == Phase.REQUESTING) {
        backToLobby(silence);
      } else {
        end(new Session.Ending(silence, true));
      }
    }
  }

  /** Only the wait for the server has a limit. Our own loading may take as long as it needs. */
  private void checkPortalSpace() {
    if (!world.teleport().hasWaited(ANSWER_SECONDS)
        || (world.session().phase() == Phase.ENTERING
            && !world.session().isOverdue(world.clock().tick()))) {
      return;
    }
    String missing =
        world.teleport().isAwaitingPosition()
            ? "it began a teleport, and sent no destination."
            : world.objects().find(world.player()) == null || !world.character().isDescribed()
                ? "it never described the character."
                : world.positions().spotOf(world.player()) == null
                    ? "it put the character in no place that our data files have." + overlayAdvice()
                    : null;
    if (missing != null) {
      String doing =
          world.session().phase() == Phase.ENTERING
              ? Phase.ENTERING.description()
              : "in portal space";
      end(new Session.Ending(silence("we were " + doing + ": " + missing), true));
    }
  }

  private String overlayAdvice() {
    String overlay = world.patch().overlay();
    return overlay.isEmpty()
        ? ""
        : " The server's patch may be bad. To be sent it again, move the overlay "
            + overlay
            + " out of your overlays folder.";
  }

  private static String silence(String during) {
    return "The server did not answer within " + ANSWER_SECONDS + " seconds while " + during;
  }

  /** Ends our connection at once. A captured client's is only noted as ended. */
  public void end(Session.Ending ending) {
    if (world.link().isOpen()) {
      world.link().disconnect(linkOutput());
    } else if (world.session().ending() != null) {
      return;
    }
    world.session().end(ending);
    world.patch().stop();
    outputs().notice(SimOutputs.Topic.ENDING, ending.reason());
  }

  public void await(Phase phase) {
    world.session().await(phase, world.clock().after(ANSWER_SECONDS));
  }

  private void openLobbyIfReady() {
    Phase phase = world.session().phase();
    if (world.session().lobby().isReady()
        && (phase == Phase.CONNECTING || phase == Phase.OFFLINE)) {
      world.session().enter(Phase.LOBBY);
    }
  }

  public void onRefused(LoginRefused refused) {
    int error = refused.error();
    Phase phase = world.session().phase();
    if (RefusalText.isFatal(error) || phase == Phase.CONNECTING) {
      end(RefusalText.ending(error));
    } else if (phase == Phase.IN_WORLD || phase == Phase.LEAVING) {
      world.session().enter(Phase.IN_WORLD);
      refuse(RefusalText.ofLogin(error));
    } else {
      backToLobby(RefusalText.ofLogin(error));
    }
  }

  private void backToLobby(@Nullable String refusal) {
    world.patch().stop();
    world.session().enter(Phase.LOBBY);
    if (refusal != null) {
      refuse(refusal);
    }
  }
}
