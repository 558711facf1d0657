package acrecall.sandbox;

import acrecall.codec.MalformedException;
import acrecall.protocol.login.AskToEnterWorld;
import acrecall.protocol.login.EnterWorld;
import acrecall.protocol.login.LogOff;
import acrecall.protocol.login.LoggedOff;
import acrecall.protocol.message.Direction;
import acrecall.protocol.message.Envelope;
import acrecall.protocol.message.Message;
import acrecall.protocol.message.Messages;
import acrecall.protocol.message.Wrapper;
import acrecall.protocol.objects.RequestObject;
import acrecall.sandbox.lobby.LobbyDesk;
import acrecall.sandbox.play.Game;
import acrecall.sandbox.rules.Rule;
import acrecall.sandbox.transport.Channel;
import acrecall.sandbox.visitors.Avatar;
import acrecall.sandbox.visitors.Visitor;

/** Checks each of a client's messages against the stage that it is in, and hands it on. */
final class Dispatcher {
  /** The least that ACE takes over a log-off. */
  private static final long LOG_OFF_MICROS = 6_000_000;

  private static final String JUMP = "F7B1:F61B";

  private final LobbyDesk desk;
  private final Game game;

  Dispatcher(LobbyDesk desk, Game game) {
    this.desk = desk;
    this.game = game;
  }

  /** The client has shown its cookie. */
  void connect(Visitor visitor) {
    if (visitor.stage() == Visitor.Stage.HANDSHAKE) {
      visitor.channel().connect();
      visitor.news("logged in");
      desk.showList(visitor, game.population());
      desk.askForFiles(visitor);
    }
  }

  void handle(Visitor visitor, Channel.Arrival arrival, long micros) {
    Envelope envelope;
    try {
      envelope = Messages.decode(Direction.OUT, arrival.bytes());
    } catch (MalformedException e) {
      String kind = Messages.kindOf(Direction.OUT, arrival.bytes()).key();
      if (kind.equals(JUMP)) {
        visitor.broke(Rule.R29, "a jump was ignored: " + e.getMessage());
      } else {
        visitor.news("sent a " + kind + " that cannot be read: " + e.getMessage());
      }
      return;
    }
    Manners.check(visitor, envelope, arrival.queue());
    Message message = envelope.body();
    boolean forWorld =
        envelope.kind().wrapper() == Wrapper.ACTION
            || message instanceof LogOff
            || message instanceof RequestObject;
    String name = envelope.kind().name();
    switch (visitor.stage()) {
      case TURNED_AWAY -> visitor.noteTalkingBack(name, micros);
      case HANDSHAKE -> visitor.broke(Rule.R5, name + " came before the connect response");
      case LOBBY -> {
        if (forWorld) {
          visitor.broke(Rule.R19, name + " came before entering the world");
          return;
        }
        Avatar entering = desk.handle(visitor, message, game.population(), micros);
        if (entering != null) {
          game.enter(visitor, entering, micros);
        }
      }
      case WORLD, LEAVING -> inWorld(visitor, message, name, forWorld, micros);
    }
  }

  private void inWorld(
      Visitor visitor, Message message, String name, boolean forWorld, long micros) {
    boolean leaving = visitor.stage() == Visitor.Stage.LEAVING;
    if (leaving && (message instanceof AskToEnterWorld || message instanceof EnterWorld)) {
      visitor.broke(Rule.R36, name + " came before the log-off was over");
    } else if (!forWorld && LobbyDesk.isLobbyOnly(message)) {
      visitor.broke(Rule.R19, name + " came after entering the world");
    } else if (message instanceof LogOff) {
      logOff(visitor, micros);
    } else if (!leaving) {
      game.handle(visitor, message, micros);
    }
  }

  void logOff(Visitor visitor, long micros) {
    if (visitor.stage() == Visitor.Stage.WORLD) {
      game.logOff(visitor);
      visitor.beginLeaving(micros + LOG_OFF_MICROS);
    }
  }

  void advance(Visitor visitor, long micros) {
    if (visitor.stage() == Visitor.Stage.WORLD && game.isStuckArriving(visitor, micros)) {
      visitor.broke(Rule.R26, "five minutes have passed without it");
      logOff(visitor, micros);
    }
    if (visitor.hasLeft(micros)) {
      game.leave(visitor);
      visitor.news("logged off");
      visitor.send(new LoggedOff());
      desk.showList(visitor, game.population());
    }
  }
}
