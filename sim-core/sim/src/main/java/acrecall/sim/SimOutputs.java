package acrecall.sim;

import acrecall.codec.Bytes;
import acrecall.protocol.link.Datagram;
import acrecall.protocol.message.DecodedMessage;
import acrecall.protocol.message.Kind;
import acrecall.protocol.message.Message;
import acrecall.sim.animation.HookEvents;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The core's output buffers. The host owns them, reads them after an event, and clears them. */
public final class SimOutputs {
  /**
   * A whole message, to or from the server.
   *
   * @param envelope null where it could not be decoded
   * @param failure why not
   */
  public record Seen(
      Kind kind,
      int queue,
      Bytes bytes,
      @Nullable DecodedMessage envelope,
      @Nullable String failure) {}

  /** Something to tell the user. */
  public record Notice(Topic topic, String text) {}

  /** What a notice is about. */
  public enum Topic {
    /** A datagram or a message was skipped. */
    BAD_INPUT,
    /** The server, or the core itself, would not do what was asked. */
    REFUSAL,
    /** The connection is over, and the player did not ask for that. */
    ENDING,
    /** How far a patch has come. */
    PROGRESS
  }

  private final List<Datagram> datagrams = new ArrayList<>();
  private final List<Seen> messages = new ArrayList<>();
  private final List<Notice> notices = new ArrayList<>();
  private final List<Message> effects = new ArrayList<>();
  private final List<Message> patchMessages = new ArrayList<>();
  private final HookEvents hookEvents = new HookEvents();

  /** To be sent, in this order. */
  public List<Datagram> datagrams() {
    return datagrams;
  }

  /** In the order in which they were reassembled. */
  public List<Seen> messages() {
    return messages;
  }

  public List<Notice> notices() {
    return notices;
  }

  /**
   * The server's {@link PlayEffect}, {@link PlayScript} and {@link PlaySound}, each once its object
   * exists, and its fogs and sounds for everyone.
   */
  public List<Message> effects() {
    return effects;
  }

  /** The parts of a patch that the core has accepted, for the host to save. */
  public List<Message> patchMessages() {
    return patchMessages;
  }

  /** The animation hooks that fired during a tick. */
  public HookEvents hookEvents() {
    return hookEvents;
  }

  public void clear() {
    effects.clear();
    patchMessages.clear();
    hookEvents.clear();
    datagrams.clear();
    messages.clear();
    notices.clear();
  }

  public void notice(Topic topic, String text) {
    notices.add(new Notice(topic, text));
  }
}
