package acrecall.research;

import acrecall.protocol.link.Link;
import acrecall.protocol.message.Direction;
import acrecall.protocol.message.Kind;
import acrecall.recording.JournalEntry;
import acrecall.replay.Replayer;
import acrecall.sim.SimOutputs;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Counts what a recording holds, whatever this build would send. Give it every entry. */
public final class RecordingStats implements Consumer<JournalEntry> {
  private final Replayer replayer;
  private final TrafficReader trafficReader;
  private final PacketLog packets;
  private final Map<String, KindCount> kinds = new TreeMap<>();
  private final List<Long> marks = new ArrayList<>();
  private final Set<String> overlays = new LinkedHashSet<>();
  private long datagrams;
  private long messages;
  private long undecoded;
  private long digests;
  private long frames;
  private @Nullable Parent parent;

  /** The recording that this one was branched from, and the last tick that they share. */
  public record Parent(String file, long tick) {}

  /** How many messages of one kind there were. */
  public record KindCount(Kind kind, long count) {}

  public RecordingStats(Replayer replayer) {
    this.replayer = replayer;
    trafficReader = new TrafficReader(replayer.recording());
    packets = new PacketLog(trafficReader);
  }

  /** {@code in} or {@code out}. */
  public static String directionOf(Kind kind) {
    return kind.direction() == Direction.IN ? "in" : "out";
  }

  @Override
  public void accept(JournalEntry entry) {
    TrafficReader.Crossing crossing = trafficReader.read(entry, message -> count(message.decode()));
    if (crossing != null) {
      datagrams++;
      packets.add(crossing);
    }
    if (!replayer.sim().world().patch().overlay().isEmpty()) {
      overlays.add(replayer.sim().world().patch().overlay());
    }
    switch (entry) {
      case JournalEntry.StateDigest _ -> digests++;
      case JournalEntry.Frame _ -> frames++;
      case JournalEntry.Mark _ -> marks.add(replayer.tick());
      case JournalEntry.Happened happened
          when happened.event()
              instanceof Event.Commanded(long _, Command.TakeControl(String file)) ->
          parent = new Parent(file, replayer.tick());
      case JournalEntry.Happened _,
          JournalEntry.Sent _,
          JournalEntry.Check _,
          JournalEntry.RawInput _ -> {}
    }
  }

  private void count(SimOutputs.Seen message) {
    messages++;
    undecoded += message.envelope() == null ? 1 : 0;
    Kind kind = message.kind();
    kinds.merge(
        directionOf(kind) + " " + kind.key(),
        new KindCount(kind, 1),
        (old, _) -> new KindCount(kind, old.count() + 1));
  }

  /** Keyed by direction and opcode, like {@code in F7B0:00C9}, and in that order. */
  public Map<String, KindCount> kinds() {
    return Collections.unmodifiableMap(kinds);
  }

  /** For its counts of bad, repeated and incomplete traffic. */
  public Link link() {
    return trafficReader.link();
  }

  public List<PacketLog.Loss> losses() {
    return packets.losses();
  }

  public long datagrams() {
    return datagrams;
  }

  public long messages() {
    return messages;
  }

  public long undecoded() {
    return undecoded;
  }

  /** How many ticks have a recorded digest. */
  public long digests() {
    return digests;
  }

  /** The ticks at which the player marked a bug. */
  public List<Long> marks() {
    return List.copyOf(marks);
  }

  /** The names of the servers' overlays that the run used, in order. */
  public List<String> overlays() {
    return List.copyOf(overlays);
  }

  public long frames() {
    return frames;
  }

  /** Null unless control was taken. Of several times, the last counts. */
  public @Nullable Parent parent() {
    return parent;
  }
}
