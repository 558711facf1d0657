package acrecall.codec.state;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Values in the order of their keys. Its digest is the sum of its rows' digests, so a change costs
 * one row, and the order in which the rows came leaves no trace. An {@code int} key is unsigned.
 *
 * <p>A value is either immutable or {@link Tracked}. The owner keeps the size bounded.
 */
public final class Table<V> extends Tracked implements Iterable<V> {
  private static final long[] NO_KEYS = {};

  private long[] keys = NO_KEYS;
  private final ArrayList<Row<V>> rows = new ArrayList<>();
  private final ArrayList<Row<V>> unhashed = new ArrayList<>();
  private long sum;

  private static final class Row<V> extends Tracked {
    final long key;
    V value;
    boolean removed;

    Row(long key, V value) {
      this.key = key;
      this.value = value;
    }
  }

  public int size() {
    return rows.size();
  }

  public boolean isEmpty() {
    return rows.isEmpty();
  }

  public long keyAt(int index) {
    return rows.get(index).key;
  }

  public V valueAt(int index) {
    return rows.get(index).value;
  }

  public @Nullable V get(int key) {
    return get(Integer.toUnsignedLong(key));
  }

  public @Nullable V get(long key) {
    int index = find(key);
    return index < 0 ? null : valueAt(index);
  }

  public void put(int key, V value) {
    put(Integer.toUnsignedLong(key), value);
  }

  public void put(long key, V value) {
    int index = find(key);
    if (index >= 0) {
      Row<V> row = rows.get(index);
      row.value = value;
      row.changed();
      return;
    }
    int at = -index - 1;
    if (size() == keys.length) {
      keys = Arrays.copyOf(keys, Math.max(4, size() * 2));
    }
    System.arraycopy(keys, at, keys, at + 1, size() - at);
    keys[at] = key;
    Row<V> row = new Row<>(key, value);
    row.owner = this;
    rows.add(at, row);
    partChanged(row);
  }

  /** Adds a value after all the others, which makes the table a queue. */
  public void append(V value) {
    put(isEmpty() ? 0 : keys[size() - 1] + 1, value);
  }

  public @Nullable V remove(int key) {
    return remove(Integer.toUnsignedLong(key));
  }

  public @Nullable V remove(long key) {
    int index = find(key);
    return index < 0 ? null : removeAt(index);
  }

  public V removeAt(int index) {
    Row<V> row = rows.remove(index);
    System.arraycopy(keys, index + 1, keys, index, size() - index);
    drop(row);
    return row.value;
  }

  public void removeIf(Predicate<V> unwanted) {
    int kept = 0;
    for (int i = 0; i < size(); i++) {
      Row<V> row = rows.get(i);
      if (unwanted.test(row.value)) {
        drop(row);
      } else {
        keys[kept] = row.key;
        rows.set(kept++, row);
      }
    }
    if (size() > kept) {
      while (size() > kept) {
        rows.removeLast();
      }
      changed();
    }
  }

  public void clear() {
    removeIf(_ -> true);
  }

  /** A copy, so the table may change while it is walked. */
  public List<V> values() {
    return rows.stream().map(row -> row.value).toList();
  }

  @Override
  public Iterator<V> iterator() {
    return rows.stream().map(row -> row.value).iterator();
  }

  private int find(long key) {
    int size = size();
    return size == 0 || key > keys[size - 1] ? -size - 1 : Arrays.binarySearch(keys, 0, size, key);
  }

  private void drop(Row<V> row) {
    sum -= row.digest;
    row.removed = true;
    row.owner = null;
    // A table that nobody digests must not accumulate removed rows.
    if (unhashed.size() > 2 * size() + 64) {
      unhashed.removeIf(other -> other.removed);
    }
    changed();
  }

  @Override
  @SuppressWarnings("unchecked")
  void partChanged(Tracked part) {
    unhashed.add((Row<V>) part);
    changed();
  }

  /** Hashes the rows that have changed. */
  long digest(StateWriter out, Serializer<V> schema) {
    for (int i = 0; i < unhashed.size(); i++) {
      Row<V> row = unhashed.get(i);
      if (!row.removed) {
        sum -= row.digest;
        row.digest = out.hash(row, row.key, row.value, schema);
        row.stale = false;
        sum += row.digest;
      }
    }
    unhashed.clear();
    stale = false;
    return sum;
  }
}
