package acrecall.replay;

import acrecall.codec.Bytes;
import acrecall.codec.Hex;
import acrecall.codec.MalformedException;
import acrecall.fields.Leaves;
import acrecall.fields.StateFields;
import acrecall.fields.Value;
import acrecall.protocol.packet.Packet;
import acrecall.recording.Entry;
import acrecall.research.Passage;
import acrecall.sim.Machine;
import acrecall.sim.Outputs;
import acrecall.sim.Sim;
import acrecall.sim.event.Event;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Plays two recordings side by side, a tick at a time, until their states or their messages differ.
 */
public final class Lockstep {
  public static final int MESSAGES_KEPT = 20;

  /** Many a change shows in the link's counts too, which explain nothing. */
  private static final String LISTED_LAST = "link";

  /** One of the two. */
  public static final class Side {
    private final Replayer replayer;
    private final Consumer<Entry> follower;
    private final List<Outputs.Seen> ofTick = new ArrayList<>();
    private final List<Entry.Happened> datagrams = new ArrayList<>();
    private final Deque<Passage> recent = new ArrayDeque<>();

    public Side(Replayer replayer, Consumer<Entry> follower) {
      this.replayer = replayer;
      this.follower = follower;
    }

    /** The last messages that it played. */
    public List<Passage> recent() {
      return List.copyOf(recent);
    }

    private void playTo(long tick) {
      ofTick.clear();
      datagrams.clear();
      Moment moment = new Moment.AtTick(tick);
      for (Entry entry = replayer.step(moment); entry != null; entry = replayer.step(moment)) {
        follower.accept(entry);
        if (entry instanceof Entry.Happened happened) {
          datagrams.add(happened);
          replayer.outputs().messages().forEach(this::hear);
        }
      }
    }

    /** What the tick's datagrams hold that is whole in one, whatever their checksums. */
    private List<Outputs.Seen> onTheWire() {
      List<Outputs.Seen> messages = new ArrayList<>();
      for (Entry.Happened happened : datagrams) {
        Bytes datagram =
            switch (happened.event()) {
              case Event.Received in -> in.datagram();
              case Event.Overheard out -> out.datagram();
              default -> Bytes.EMPTY;
            };
        acrecall.protocol.message.Direction direction =
            happened.event() instanceof Event.Received
                ? acrecall.protocol.message.Direction.IN
                : acrecall.protocol.message.Direction.OUT;
        try {
          Packet.parse(datagram).fragmentsOrNone().stream()
              .filter(fragment -> fragment.count() == 1)
              .forEach(
                  fragment ->
                      messages.add(
                          new Passage(0, 0, 0, direction, fragment.queue(), fragment.data())
                              .decode()));
        } catch (MalformedException _) {
          // The link's counts will tell of it.
        }
      }
      return messages;
    }

    private void hear(Outputs.Seen message) {
      ofTick.add(message);
      recent.add(Passage.of(replayer, message));
      if (recent.size() > MESSAGES_KEPT) {
        recent.removeFirst();
      }
    }
  }

  /** Where two replays part. */
  public record Parting(long tick, List<Leaves.Change> changes) {}

  private Lockstep() {}

  /**
   * Null if they never part. Both replays are left at that tick.
   *
   * @param only the one facet to compare, or null for all of them and the messages
   */
  public static @Nullable Parting run(Side a, Side b, @Nullable String only) {
    for (long tick = 1; !a.replayer.hasEnded() || !b.replayer.hasEnded(); tick++) {
      a.playTo(tick);
      b.playTo(tick);
      if (a.replayer.tick() != b.replayer.tick()) {
        return new Parting(
            tick,
            List.of(
                new Leaves.Change(
                    "clock.tick", Value.of(a.replayer.tick()), Value.of(b.replayer.tick()))));
      }
      List<Leaves.Change> changes =
          new ArrayList<>(ofState(a.replayer.sim(), b.replayer.sim(), only));
      if (only == null) {
        int player = a.replayer.sim().world().player();
        // A number that was changed by hand spoils the checksum, and its message is never
        // delivered.
        List<Leaves.Change> dropped =
            a.ofTick.size() == b.ofTick.size()
                ? List.of()
                : ofMessages(a.onTheWire(), b.onTheWire(), player);
        changes.addAll(0, dropped.isEmpty() ? ofMessages(a.ofTick, b.ofTick, player) : dropped);
      }
      if (!changes.isEmpty()) {
        changes.sort(Comparator.comparing(change -> change.path().startsWith(LISTED_LAST + ".")));
        return new Parting(tick, changes);
      }
    }
    return null;
  }

  private static List<Leaves.Change> ofState(Sim a, Sim b, @Nullable String only) {
    if (a.digest() == b.digest()) {
      return List.of();
    }
    List<Machine.FacetDigest> same = b.facets();
    return a.facets().stream()
        .filter(facet -> !same.contains(facet) && (only == null || only.equals(facet.name())))
        .flatMap(
            facet ->
                Leaves.changes(
                    Leaves.of(StateFields.of(a, facet.name())),
                    Leaves.of(StateFields.of(b, facet.name())))
                    .stream())
        .toList();
  }

  /** The first pair that differs, since a message need not leave a trace in the state. */
  private static List<Leaves.Change> ofMessages(
      List<Outputs.Seen> a, List<Outputs.Seen> b, int player) {
    for (int i = 0; i < Math.max(a.size(), b.size()); i++) {
      Outputs.Seen inA = i < a.size() ? a.get(i) : null;
      Outputs.Seen inB = i < b.size() ? b.get(i) : null;
      if (inA == null || inB == null || !inA.kind().equals(inB.kind())) {
        return List.of(new Leaves.Change("message", nameOf(inA), nameOf(inB)));
      }
      if (!inA.bytes().equals(inB.bytes())) {
        Map<String, Value> fields = Leaves.of(sink -> Passage.show(sink, inA));
        Value object = fields.get("object");
        String prefix =
            "message."
                + inA.kind().name()
                + "."
                + (object != null ? object.toString() : Hex.of(player))
                + ".";
        List<Leaves.Change> changes =
            Leaves.changes(fields, Leaves.of(sink -> Passage.show(sink, inB)));
        return changes.isEmpty()
            ? List.of(
                new Leaves.Change(
                    prefix + "bytes", Value.of(inA.bytes().hex()), Value.of(inB.bytes().hex())))
            : changes.stream()
                .map(change -> new Leaves.Change(prefix + change.path(), change.a(), change.b()))
                .toList();
      }
    }
    return List.of();
  }

  private static @Nullable Value nameOf(Outputs.@Nullable Seen message) {
    return message == null ? null : Value.of(message.kind().name());
  }
}
