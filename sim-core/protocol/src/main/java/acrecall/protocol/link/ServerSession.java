package acrecall.protocol.link;

import acrecall.codec.Bytes;
import acrecall.codec.state.State;
import acrecall.codec.state.Table;
import acrecall.codec.state.Tracked;
import acrecall.protocol.packet.Endpoint;
import acrecall.protocol.packet.Fragment;
import acrecall.protocol.packet.OptionalHeader;
import acrecall.protocol.packet.Packet;
import org.jspecify.annotations.Nullable;

/**
 * The connections of one session: the one to the login server, and those to the world servers that
 * it refers us to. ACE is both in one.
 */
@State
final class ServerSession extends Tracked {
  private static final int MAX_SERVERS = 16;
  private static final int LOGIN_ORDERING = 0x23;
  private static final int WORLD_ORDERING = 0x03;

  /** Where queues 4, 5 and 8 go. */
  Endpoint loginServer;

  /** Where the others go. */
  Endpoint worldServer;

  final Table<Handshake> dials = new Table<>();
  final Table<Connection> connections = new Table<>();
  int messagesSent;

  ServerSession(Endpoint loginServer, Endpoint worldServer) {
    this.loginServer = loginServer;
    this.worldServer = worldServer;
  }

  static ServerSession to(Endpoint server, String account, int stamp) {
    ServerSession session = new ServerSession(server, server);
    session.dials.append(new Handshake(server, account, stamp));
    return session;
  }

  @Nullable Connection connectionWith(Endpoint sender) {
    for (int i = 0; i < connections.size(); i++) {
      if (connections.valueAt(i).isWith(sender)) {
        return connections.valueAt(i);
      }
    }
    return null;
  }

  @Nullable Handshake handshakeWith(Endpoint server) {
    for (int i = 0; i < dials.size(); i++) {
      if (dials.valueAt(i).server.equals(server)) {
        return dials.valueAt(i);
      }
    }
    return null;
  }

  /** Takes a cleartext packet from a server that we are connecting to. */
  void answered(Handshake attempt, Packet packet, long micros) {
    OptionalHeader.ConnectRequest request = packet.connectRequest();
    Connection earlier = connectionWith(attempt.server);
    if (request != null && (earlier == null || earlier.terms.cookie() != request.cookie())) {
      connections.removeIf(connection -> connection.isWith(attempt.server));
      connections.append(Connection.fromConnectRequest(attempt.server, packet, request, micros));
      attempt.answered(micros);
    }
    if (packet.loginServerAddress() != null && attempt.account != null) {
      attempt.redirect(packet.loginServerAddress().endpoint());
      loginServer = attempt.server;
      worldServer = attempt.server;
      changed();
    }
  }

  /** Handles a packet's connection-control sections. */
  void onControlSections(Connection connection, Packet packet) {
    Endpoint server = connection.terms.server();
    if (connection.established && !dials.isEmpty()) {
      dials.removeIf(attempt -> attempt.server.equals(server));
    }
    OptionalHeader.Referral referral = packet.referral();
    if (referral != null) {
      Endpoint other = referral.address().endpoint();
      if (connectionWith(other) == null
          && handshakeWith(other) == null
          && connections.size() + dials.size() < MAX_SERVERS) {
        dials.append(new Handshake(other, null, referral.cookie()));
      }
    }
    OptionalHeader.ServerSwitch change = packet.serverSwitch();
    if (change != null) {
      if (!change.login() || worldServer.equals(loginServer)) {
        worldServer = server;
      }
      if (change.login()) {
        loginServer = server;
      }
      changed();
    }
  }

  boolean isLoggingIn() {
    return !dials.isEmpty() && dials.valueAt(0).account != null;
  }

  boolean needs(Endpoint server) {
    return server.equals(loginServer) || server.equals(worldServer);
  }

  void leaveWorld() {
    worldServer = loginServer;
    changed();
  }

  void send(int queue, Bytes message, LinkOutput out) {
    boolean toLogin = queue == 4 || queue == 5 || queue == 8;
    Connection connection = connectionWith(toLogin ? loginServer : worldServer);
    if (connection == null) {
      return;
    }
    messagesSent++;
    changed();
    long ordering =
        (long) (toLogin ? LOGIN_ORDERING : WORLD_ORDERING) << 24 | (messagesSent & 0xFFFF);
    Fragment.split(ordering << 32 | Integer.toUnsignedLong(messagesSent), queue, message)
        .forEach(connection.outbound.waiting::append);
    if (connection.outbound.waiting.size() > OutboundStream.MAX_WAITING) {
      out.ending =
          new LinkOutput.Ending(
              "The server at "
                  + connection.terms.server()
                  + " is not taking our messages as fast as they are made.",
              true);
    }
  }

  /** Sends what is due, and detects timeouts. */
  void flush(long micros, GameClock clock, LinkCounters counters, LinkOutput out) {
    for (int i = 0; i < dials.size(); i++) {
      Handshake attempt = dials.valueAt(i);
      if (!attempt.retry(micros, out)) {
        out.ending = new LinkOutput.Ending(unanswered(attempt), true);
      }
    }
    for (int i = 0; i < connections.size(); i++) {
      connections.valueAt(i).flush(micros, clock, counters, out);
    }
    for (int i = connections.size() - 1; i >= 0; i--) {
      Connection connection = connections.valueAt(i);
      if (micros - connection.heardMicros >= Connection.TIME_OUT_MICROS) {
        Endpoint server = connections.removeAt(i).terms.server();
        if (connection.established && needs(server)) {
          out.ending =
              new LinkOutput.Ending(
                  "The connection timed out: nothing has come from " + server + " for 60 seconds.",
                  true);
        }
      }
    }
  }

  private String unanswered(Handshake attempt) {
    if (connectionWith(attempt.server) != null) {
      return "The server at "
          + attempt.server
          + " answered, but the handshake timed out. Check that UDP port "
          + (attempt.server.port() + 1)
          + " is open too.";
    }
    return attempt.account == null
        ? "The world server at " + attempt.server + ", to which we were referred, timed out."
        : "The login timed out: no answer came from "
            + attempt.server
            + ". Check the address and port, and that the server is up.";
  }
}
