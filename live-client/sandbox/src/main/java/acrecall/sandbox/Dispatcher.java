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
import acrecall.sandbox.rules.Rule;
import acrecall.sandbox.transport.Channel;
import acrecall.sandbox.visitors.Avatar;
import acrecall.sandbox.visitors.Visitor;
import acrecall.sandbox.world.Realm;

/** Checks each of a client's messages against the stage that it is in, and hands it on. */
final class Dispatcher {
  /** The least that ACE takes over a log-off. */
  private static final long LOG_OFF_MICROS = 6_000_000;

  private final LobbyDesk desk;
  private final Realm realm;

  Dispatcher(LobbyDesk desk, Realm realm) {
    this.desk = desk;
    this.realm = realm;
  }

  /** The client has shown its cookie. */
  void connect(Visitor visitor) {
    if (visitor.stage() == Visitor.Stage.HANDSHAKE) {
      visitor.channel().connect();
      visitor.news("logged in");
      desk.showList(visitor, realm.population());
      desk.askForFiles(visitor);
    }
  }

  void handle(Visitor visitor, Channel.Arrival arrival, long micros) {
    Envelope envelope;
    try {
      envelope = Messages.decode(Direction.OUT, arrival.bytes());
    } catch (MalformedException e) {
      visitor.news(
          "sent a "
              + Messages.kindOf(Direction.OUT, arrival.bytes()).key()
              + " that cannot be read: "
              + e.getMessage());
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
        Avatar entering = desk.handle(visitor, message, realm.population(), micros);
        if (entering != null) {
          realm.enter(visitor, entering, micros);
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
      realm.handle(visitor, message, micros);
    }
  }

  void logOff(Visitor visitor, long micros) {
    if (visitor.stage() == Visitor.Stage.WORLD) {
      visitor.beginLeaving(micros + LOG_OFF_MICROS);
    }
  }

  void advance(Visitor visitor, long micros) {
    if (visitor.stage() == Visitor.Stage.WORLD && realm.isStuckArriving(visitor, micros)) {
      visitor.broke(Rule.R26, "five minutes have passed without it");
      logOff(visitor, micros);
    }
    if (visitor.hasLeft(micros)) {
      realm.leave(visitor);
      visitor.news("logged off");
      visitor.send(new LoggedOff());
      desk.showList(visitor, realm.population());
    }
  }
}
