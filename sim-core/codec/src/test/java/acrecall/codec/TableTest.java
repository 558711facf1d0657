package acrecall.codec;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.codec.state.Serializer;
import acrecall.codec.state.StateReader;
import acrecall.codec.state.StateWriter;
import acrecall.codec.state.Table;
import acrecall.codec.state.Tracked;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableTest {
  private static final class Counter extends Tracked {
    int count;

    void add() {
      count++;
      changed();
    }
  }

  private static final class Owner extends Tracked {
    final Table<Counter> table = new Table<>();
  }

  private static final class Saver<T> extends Serializer<T> {
    private final BiConsumer<StateWriter, T> fields;

    Saver(BiConsumer<StateWriter, T> fields) {
      this.fields = fields;
    }

    @Override
    public void save(StateWriter out, T value) {
      fields.accept(out, value);
    }

    @Override
    public T load(StateReader in) {
      throw new UnsupportedOperationException();
    }
  }

  private static final Serializer<Counter> COUNTER = new Saver<>((out, it) -> out.i32(it.count));
  private static final Serializer<Counter> ROW = new Saver<>((out, it) -> out.part(it, COUNTER));
  private static final Serializer<Owner> OWNER = new Saver<>((out, it) -> out.table(it.table, ROW));

  /** Values that have been removed go on changing, and rows are used again. */
  @ParameterizedTest
  @ValueSource(ints = {1, 3, 400})
  void itHoldsWhatASortedMapDoesAndItsCachedDigestIsRight(int changesADigest) {
    SplittableRandom random = new SplittableRandom(changesADigest);
    StateWriter digests = StateWriter.forDigests();
    Owner owner = new Owner();
    TreeMap<Long, Counter> map = new TreeMap<>();
    List<Counter> ever = new ArrayList<>(List.of(new Counter()));
    for (int change = 0; change < 12_000; change++) {
      long key = random.nextInt(change % 2000 < 1000 ? 4 : 40);
      switch (random.nextInt(40) / 10 + (change % 97 == 0 ? 4 : 0)) {
        case 0 -> {
          ever.add(new Counter());
          map.put(key, ever.getLast());
          owner.table.put(key, ever.getLast());
        }
        case 1 -> assertThat(owner.table.remove(key)).isSameAs(map.remove(key));
        case 2 -> ever.get(Math.max(0, ever.size() - 1 - random.nextInt(20))).add();
        case 3 -> assertThat(owner.table.get(key)).isSameAs(map.get(key));
        default -> {
          owner.table.removeIf(counter -> counter.count % 2 == 1);
          map.values().removeIf(counter -> counter.count % 2 == 1);
        }
      }
      if (change % changesADigest == 0) {
        assertThat(owner.table.values()).isEqualTo(List.copyOf(map.values()));
        assertThat(digests.digest(owner, OWNER)).isEqualTo(StateWriter.digestAfresh(owner, OWNER));
      }
    }
  }
}
