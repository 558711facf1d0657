package acrecall.sandbox;

import acrecall.codec.Bytes;
import acrecall.codec.MalformedException;
import acrecall.protocol.login.LoginError;
import acrecall.protocol.login.LoginRefused;
import acrecall.protocol.packet.Checksum;
import acrecall.protocol.packet.Endpoint;
import acrecall.protocol.packet.OptionalHeader;
import acrecall.protocol.packet.Packet;
import acrecall.sandbox.lobby.DataFileCheck;
import acrecall.sandbox.lobby.LobbyHandler;
import acrecall.sandbox.lobby.LoginCheck;
import acrecall.sandbox.play.GameplayDispatcher;
import acrecall.sandbox.play.ProgressSaver;
import acrecall.sandbox.rules.ServerRule;
import acrecall.sandbox.rules.ViolationLog;
import acrecall.sandbox.save.SavedCharacter;
import acrecall.sandbox.save.SavedProgress;
import acrecall.sandbox.sessions.AccountCharacter;
import acrecall.sandbox.sessions.Accounts;
import acrecall.sandbox.sessions.ConnectedClient;
import acrecall.sandbox.sessions.ServerOutput;
import acrecall.sandbox.transport.ClientConnection;
import acrecall.sandbox.world.Dice;
import acrecall.sandbox.world.ServerWorld;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.SplittableRandom;

/**
 * The server, with no I/O: it takes datagrams and time, and outputs datagrams, rule violations and
 * log lines. It is deterministic for a given seed.
 */
public final class SandboxServer {
  private static final int MAX_SESSIONS = 1024;

  private final SplittableRandom random;
  private final ServerOutput output = new ServerOutput();
  private final Map<Endpoint, ConnectedClient> sessions = new LinkedHashMap<>();

  /**
   * A client that was answered late sends these until the next answer comes, and breaks no rule.
   */
  private final Deque<Long> cookiesOfEndedHandshakes = new ArrayDeque<>();

  private final Accounts accounts;
  private final LoginCheck loginCheck;
  private final MessageDispatcher dispatcher;
  private final GameplayDispatcher game;
  private int lastId;

  public SandboxServer(SandboxSettings settings) {
    random = new SplittableRandom(settings.seed());
    accounts = new Accounts(settings.passwords());
    game =
        new GameplayDispatcher(
            random.split(),
            settings.crowd(),
            settings.tour(),
            settings.quest(),
            settings.padding(),
            settings.reportsASecond());
    loginCheck = new LoginCheck(accounts);
    dispatcher =
        new MessageDispatcher(
            new LobbyHandler(
                accounts,
                new DataFileCheck(settings.files(), settings.patches(), settings.patchSource())),
            game);
  }

  /** Every character as it is now. */
  public List<SavedCharacter> characters() {
    ProgressSaver saver = game.progressSaver();
    List<SavedCharacter> characters = new ArrayList<>();
    for (AccountCharacter character : accounts.characters()) {
      SavedProgress progress = saver.save(character);
      characters.add(
          new SavedCharacter(character.creation, character.deleted, progress != null, progress));
    }
    return characters;
  }

  /**
   * Brings back the characters of an earlier run, before anyone logs in. Deleted ones stay gone.
   */
  public void restore(List<SavedCharacter> characters) {
    SequencedMap<AccountCharacter, SavedProgress> entered = new LinkedHashMap<>();
    for (SavedCharacter saved : characters) {
      if (!saved.deleted() && !accounts.isTaken(saved.creation().name())) {
        AccountCharacter character = accounts.create(saved.creation());
        if (saved.progress() != null) {
          entered.put(character, saved.progress());
        }
      }
    }
    game.progressSaver().restore(entered);
  }

  /** For a test that sets a scene. */
  ServerWorld world() {
    return game.world();
  }

  /** Replaces chance in fights, so that a client's test can have a spell fizzle. */
  public void useDice(Dice dice) {
    world().dice = dice;
  }

  /** The pending output, which the host drains. */
  public ServerOutput output() {
    return output;
  }

  public void receive(boolean atSecondPort, Endpoint from, Bytes datagram, long micros) {
    output.setTime(micros);
    ConnectedClient session = sessions.get(from);
    ViolationLog violationLog =
        session != null
            ? session
            : (rule, detail) -> output.addViolation(rule, from.toString(), detail);
    Packet packet;
    try {
      packet = Packet.parse(datagram);
    } catch (MalformedException e) {
      violationLog.reportViolation(ServerRule.R7, "a datagram was dropped: " + e.getMessage());
      return;
    }
    if (!packet.isKeyed() && Checksum.keyOf(datagram, packet) != Checksum.NO_KEY) {
      violationLog.reportViolation(ServerRule.R7, "a cleartext packet has a wrong checksum");
    } else if (atSecondPort) {
      receiveAtSecondPort(from, packet, violationLog);
    } else if (packet.loginRequest() != null) {
      logIn(from, packet.loginRequest(), micros);
    } else if (packet.connectCookie() != null) {
      violationLog.reportViolation(ServerRule.R5, "the connect response came to the first port");
    } else if (session == null || session.connection().id() != packet.id()) {
      violationLog.reportViolation(
          ServerRule.R6, "no connection from this socket has the id " + packet.id());
    } else {
      receiveOnConnection(session, datagram, packet, micros);
    }
  }

  /** Advances the world, sends queued messages, and drops closed connections. */
  public void advance(long micros) {
    output.setTime(micros);
    game.advance(micros);
    for (ConnectedClient session : List.copyOf(sessions.values())) {
      dispatcher.advance(session, micros);
      session.flush(micros);
      if (session.isOver(micros)) {
        drop(session, "was turned away");
      } else if (session.connection().hasTimedOut(micros)) {
        session.reportViolation(ServerRule.R8, "it fell silent");
        if (session.isConnected()) {
          session.reportViolation(ServerRule.R37, "its account stayed in use until the time-out");
        }
        drop(session, "timed out");
      }
    }
  }

  private void receiveAtSecondPort(Endpoint from, Packet packet, ViolationLog violationLog) {
    Long cookie = packet.connectCookie();
    if (cookie != null) {
      sessions.values().stream()
          .filter(
              session ->
                  session.connection().cookie() == cookie && session.endpoint().sameHost(from))
          .findFirst()
          .ifPresentOrElse(
              dispatcher::connect,
              () -> {
                if (!cookiesOfEndedHandshakes.contains(cookie)) {
                  violationLog.reportViolation(
                      ServerRule.R5, "its cookie is not one that was given out");
                }
              });
    } else if (packet.loginRequest() != null) {
      violationLog.reportViolation(ServerRule.R1, "the login request came to the second port");
    } else if (packet.keepAlive() == null) {
      violationLog.reportViolation(ServerRule.R6, "a packet came to the second port");
    }
  }

  private void logIn(Endpoint from, OptionalHeader.LoginRequest request, long micros) {
    ConnectedClient earlier = sessions.get(from);
    if (earlier != null) {
      if (request.equals(earlier.request())) {
        earlier.reportViolation(ServerRule.R4, "it repeated its login request");
      }
      if (earlier.stage() == ConnectedClient.Stage.HANDSHAKE) {
        if (cookiesOfEndedHandshakes.size() == MAX_SESSIONS) {
          cookiesOfEndedHandshakes.remove();
        }
        cookiesOfEndedHandshakes.add(earlier.connection().cookie());
        drop(earlier, "began again, which ends its handshake");
      }
      return;
    }
    ConnectedClient session = new ConnectedClient(from, request, freeId(), random, output, micros);
    if (sessions.size() < MAX_SESSIONS) {
      sessions.put(from, session);
      loginCheck.validate(session, micros);
    } else {
      session.connection().sendConnectRequest(micros);
      session.reject(new LoginRefused(LoginError.SERVER_FULL), micros);
    }
    session.flush(micros);
  }

  private int freeId() {
    do {
      lastId = lastId % 0xFFFF + 1;
    } while (sessions.values().stream().anyMatch(session -> session.connection().id() == lastId));
    return lastId;
  }

  private void receiveOnConnection(
      ConnectedClient session, Bytes datagram, Packet packet, long micros) {
    List<ClientConnection.ReceivedMessage> arrivals = new ArrayList<>();
    ClientConnection.Outcome outcome =
        session.connection().receive(datagram, packet, micros, arrivals);
    for (ClientConnection.ReceivedMessage arrival : arrivals) {
      output.messagesHandled.add(arrival.bytes());
      dispatcher.handle(session, arrival, micros);
    }
    switch (outcome) {
      case CONTINUE -> {}
      case DISCONNECTED -> {
        session.holdAccount(micros);
        drop(session, "disconnected");
      }
      case PROTOCOL_ERROR -> drop(session, "was disconnected");
      case SPEED_HACK -> {
        if (session.stage() == ConnectedClient.Stage.WORLD) {
          session.reportViolation(
              ServerRule.R17, "its clock has drifted further on ten echoes in a row");
          dispatcher.logOff(session, micros);
        }
      }
    }
  }

  private void drop(ConnectedClient session, String how) {
    sessions.remove(session.endpoint());
    game.onConnectionLost(session);
    session.release();
    session.log(how);
  }
}
