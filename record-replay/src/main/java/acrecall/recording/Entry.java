package acrecall.recording;

import acrecall.codec.Bytes;
import acrecall.protocol.packet.Endpoint;
import acrecall.sim.Machine.FacetDigest;
import acrecall.sim.event.Event;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One item of a recording: an event, or something that the run gave. What the run gave describes
 * the state after the last event before it.
 */
public sealed interface Entry {
  default boolean isTick() {
    return this instanceof Happened happened && happened.event() instanceof Event.Tick;
  }

  /**
   * An event for the core.
   *
   * @param record its record in a capture, counted from 1, or 0 in a live run. A capture's tick has
   *     the number of the record that it leads up to.
   * @param clockOffsetMicros what to add to the event's time to get the capture's own, which
   *     differs once that clock has jumped
   */
  record Happened(Event event, long record, long clockOffsetMicros) implements Entry {
    public static Happened live(Event event) {
      return new Happened(event, 0, 0);
    }
  }

  /** A key, a move of the mouse or the like, as the stage encodes it. The core never sees it. */
  record RawInput(long micros, Bytes encoded) implements Entry {}

  /** The player says "this is the bug". */
  record Mark(long micros) implements Entry {}

  /** A datagram that the core sent, before any password was put in. */
  record Sent(Endpoint to, Bytes datagram) implements Entry {}

  /** The digest of the whole state, after a tick. */
  record StateDigest(long digest) implements Entry {}

  /** The digest of each part of the state, at the start, once a second and at the end. */
  record Facets(List<FacetDigest> facets) implements Entry {}

  /**
   * A frame sampled for checking.
   *
   * @param camera as {@code --camera} takes it
   * @param resident the landblocks that had been streamed in; null for all that were in range
   * @param pixels null if the frame was composed but not drawn
   */
  record Frame(
      float tickFraction,
      int width,
      int height,
      String camera,
      @Nullable List<Integer> resident,
      long sceneDigest,
      @Nullable Pixels pixels)
      implements Entry {
    public Frame(
        float tickFraction,
        int width,
        int height,
        String camera,
        long sceneDigest,
        @Nullable Pixels pixels) {
      this(tickFraction, width, height, camera, null, sceneDigest, pixels);
    }
  }

  /** A frame's digest, which is exact only on the driver that drew it. */
  record Pixels(long digest, String driver) {}
}
