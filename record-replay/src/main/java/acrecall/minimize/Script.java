package acrecall.minimize;

import acrecall.codec.Bytes;
import acrecall.codec.MalformedException;
import acrecall.protocol.message.Direction;
import acrecall.protocol.packet.Endpoint;
import acrecall.protocol.packet.Packet;
import acrecall.recording.JournalEntry;
import acrecall.recording.Recording;
import acrecall.recording.RecordingOrigin;
import acrecall.research.LocatedMessage;
import acrecall.research.TrafficReader;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A recording as its messages and commands alone, with their times.
 *
 * @param gameSeconds the server's clock at the recording's start
 * @param endMicros how long it runs
 */
public record Script(
    List<Step> steps, Endpoint server, boolean captured, double gameSeconds, long endMicros) {
  private static final int GAME_EVENT = 0xF7B0;
  static final int EVENT_SEQUENCE_AT = 8;

  /** A message or a command. Those of one kind are likely to matter, or not to, together. */
  public sealed interface Step {
    long micros();

    String kind();

    Step at(long micros);
  }

  /**
   * A message from the server, or from a captured client.
   *
   * @param login counts the times that the server has numbered its game events from the start
   */
  record Delivery(long micros, String kind, Direction direction, int queue, Bytes bytes, int login)
      implements Step {
    @Override
    public Step at(long time) {
      return new Delivery(time, kind, direction, queue, bytes, login);
    }

    boolean isGameEvent() {
      return Script.isGameEvent(direction, bytes);
    }

    long eventSequence() {
      return Integer.toUnsignedLong(bytes.i32(EVENT_SEQUENCE_AT));
    }
  }

  record Order(long micros, Command command) implements Step {
    @Override
    public String kind() {
      return command.getClass().getSimpleName();
    }

    @Override
    public Step at(long time) {
      return new Order(time, command);
    }
  }

  private static boolean isGameEvent(Direction direction, Bytes message) {
    return direction == Direction.IN
        && message.length() >= EVENT_SEQUENCE_AT + Integer.BYTES
        && message.i32(0) == GAME_EVENT;
  }

  /** Reads as far as a time. What a live client sent is left out, since a replay sends it again. */
  public static Script read(Recording recording, long endMicros) {
    boolean captured = recording.header().origin() instanceof RecordingOrigin.Captured;
    TrafficReader traffic = new TrafficReader(recording);
    List<Step> steps = new ArrayList<>();
    List<LocatedMessage> messages = new ArrayList<>();
    Endpoint server = null;
    Double gameSeconds = null;
    int login = 0;
    long lastEvent = 0;
    for (JournalEntry entry = recording.next(); entry != null; entry = recording.next()) {
      if (!(entry instanceof JournalEntry.Happened happened)) {
        continue;
      }
      if (happened.event().micros() > endMicros) {
        break;
      }
      if (happened.event() instanceof Event.Commanded(long micros, Command command)) {
        steps.add(new Order(micros, command));
      }
      messages.clear();
      TrafficReader.Crossing crossing = traffic.read(entry, messages::add);
      if (crossing != null) {
        server = server == null ? crossing.server() : server;
        gameSeconds = gameSeconds == null ? clockAtStart(crossing) : gameSeconds;
      }
      for (LocatedMessage message : messages) {
        if (isGameEvent(message.direction(), message.bytes())) {
          long sequence = Integer.toUnsignedLong(message.bytes().i32(EVENT_SEQUENCE_AT));
          login += sequence <= 1 && lastEvent > 1 ? 1 : 0;
          lastEvent = sequence;
        }
        steps.add(
            new Delivery(
                message.micros(),
                message.direction() + " " + message.kind().key(),
                message.direction(),
                message.queue(),
                message.bytes(),
                login));
      }
    }
    return new Script(
        steps,
        Objects.requireNonNullElse(server, Endpoint.loopback(0)),
        captured,
        Objects.requireNonNullElse(gameSeconds, 0.0),
        endMicros);
  }

  private static @Nullable Double clockAtStart(TrafficReader.Crossing crossing) {
    try {
      Packet packet = Packet.parse(crossing.datagram());
      Double now =
          packet.connectRequest() != null
              ? Double.valueOf(packet.connectRequest().gameSeconds())
              : packet.gameSeconds();
      return now == null || crossing.direction() != Direction.IN
          ? null
          : Double.valueOf(now - crossing.micros() / 1e6);
    } catch (MalformedException _) {
      return null;
    }
  }

  Script with(List<Step> others) {
    return new Script(others, server, captured, gameSeconds, endMicros);
  }

  Script endingAt(long micros) {
    return new Script(
        steps.stream().filter(step -> step.micros() <= micros).toList(),
        server,
        captured,
        gameSeconds,
        micros);
  }

  /** With no pause between two steps longer than this. */
  Script withPausesOf(long maxMicros) {
    List<Step> moved = new ArrayList<>();
    long last = 0;
    long saved = 0;
    for (Step step : steps) {
      saved += Math.max(0, step.micros() - last - maxMicros);
      last = step.micros();
      moved.add(step.at(last - saved));
    }
    return new Script(moved, server, captured, gameSeconds, endMicros - saved);
  }
}
