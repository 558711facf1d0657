package acrecall.fields;

import acrecall.codec.state.FieldDigester;
import acrecall.codec.state.FieldNode;
import acrecall.content.arrays.Ints;
import acrecall.recording.JournalEntry;
import acrecall.sim.World;
import acrecall.sim.WorldSchema;
import acrecall.sim.core.Sim;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;

/** The digest of each field of a core's state, by its number in {@link #FIELDS}. */
public final class StateDigests {
  /** Every field that this build declares. */
  public static final List<JournalEntry.FieldName> FIELDS =
      StateFields.declared().digested().stream().map(StateDigests::nameOf).toList();

  /**
   * Stands for the names, types and order of the fields, on all of which a tick's digest depends.
   */
  public static final long FINGERPRINT =
      WorldSchema.FACETS.stream()
          .mapToLong(facet -> facet.fingerprint() + facet.name().hashCode())
          .reduce(0, (all, next) -> 31 * all + next);

  private final Sim sim;
  private final FieldDigester<World> digester =
      new FieldDigester<>(StateFields.declared(), WorldSchema.FACETS);
  private final int[] reported = new int[FIELDS.size()];

  public StateDigests(Sim sim) {
    this.sim = sim;
  }

  private static JournalEntry.FieldName nameOf(FieldNode node) {
    return new JournalEntry.FieldName(node.path(), node.signature());
  }

  /** Digests the state as it is now. */
  public void update() {
    sim.digest();
    digester.update(sim.world());
  }

  /** As of the last update; 0 for a field with no value. */
  public int of(int field) {
    return digester.digestOf(field);
  }

  /** Updates, and returns what has changed since this was last asked. */
  public JournalEntry.FieldDigests changes() {
    update();
    IntArrayList changed = new IntArrayList();
    for (int i = 0; i < reported.length; i++) {
      if (reported[i] != of(i)) {
        changed.add(i);
      }
    }
    int[] fields = changed.toIntArray();
    int[] digests = new int[fields.length];
    for (int i = 0; i < fields.length; i++) {
      digests[i] = of(fields[i]);
      reported[fields[i]] = digests[i];
    }
    return new JournalEntry.FieldDigests(Ints.wrap(fields), Ints.wrap(digests));
  }
}
