package acrecall.codec.state;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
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

  private static final Object[] NO_VALUES = {};
  private static final Row[] NO_ROWS = {};

  /** These four run in step. Reading a value or its digest touches no row. */
  private long[] keys = NO_KEYS;

  private @Nullable Object[] values = NO_VALUES;
  private long[] digests = NO_KEYS;
  private @Nullable Row[] rows = NO_ROWS;
  private int size;

  /** Where the last search ended. The next is mostly for the same key, or the one after it. */
  private int lastFound;

  /** The first of a list of the rows that have changed since the last digest. */
  private @Nullable Row unhashed;

  /** The row that was removed last. A table that is a queue would otherwise make one each time. */
  private @Nullable Row spare;

  private int removedUnhashed;
  private long sum;

  private static final class Row extends Tracked {
    long key;

    /** Its index when it was last hashed, which it mostly still has. */
    int lastIndex;

    /** Null once it has been removed. */
    @Nullable Object value;

    @Nullable Row nextUnhashed;

    /** What it held before it was removed may still report to it. */
    @Override
    void partChanged(Tracked part) {
      if (value != null) {
        changed();
      }
    }

    Row() {
      stale = false;
    }
  }

  public int size() {
    return size;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  public long keyAt(int index) {
    return keys[Objects.checkIndex(index, size)];
  }

  /** A row's digest, as of the last digest of the state. */
  public long digestAt(int index) {
    return digests[Objects.checkIndex(index, size)];
  }

  @SuppressWarnings("unchecked")
  public V valueAt(int index) {
    return (V) requireNonNull(values[index]);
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
      values[index] = value;
      Row row = requireNonNull(rows[index]);
      row.value = value;
      row.changed();
      return;
    }
    int at = -index - 1;
    if (size == keys.length) {
      keys = Arrays.copyOf(keys, Math.max(4, size * 2));
      values = Arrays.copyOf(values, keys.length);
      digests = Arrays.copyOf(digests, keys.length);
      rows = Arrays.copyOf(rows, keys.length);
    }
    shift(at, at + 1);
    size++;
    keys[at] = key;
    values[at] = value;
    digests[at] = 0;
    rows[at] = rowFor(key, value);
    changed();
  }

  /** A row that is stale is in the list of the unhashed. */
  private Row rowFor(long key, Object value) {
    Row row = spare == null ? new Row() : spare;
    spare = null;
    row.key = key;
    row.value = value;

    row.owner = this;
    if (row.stale) {
      removedUnhashed--;
    } else {
      row.stale = true;
      partChanged(row);
    }
    return row;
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
    V value = valueAt(index);
    drop(index);
    shift(index + 1, index);
    truncate(size - 1);
    return value;
  }

  public void removeIf(Predicate<V> unwanted) {
    int kept = 0;
    for (int i = 0; i < size; i++) {
      if (unwanted.test(valueAt(i))) {
        drop(i);
      } else {
        keys[kept] = keys[i];
        values[kept] = values[i];
        digests[kept] = digests[i];
        rows[kept++] = rows[i];
      }
    }
    if (size > kept) {
      truncate(kept);
    }
  }

  public void clear() {
    removeIf(_ -> true);
  }

  /** A copy, so the table may change while it is walked. */
  @SuppressWarnings("unchecked")
  public List<V> values() {
    return size == 0 ? List.of() : List.of((V[]) Arrays.copyOf(values, size));
  }

  @Override
  public Iterator<V> iterator() {
    return values().iterator();
  }

  private int find(long key) {
    if (size == 0 || key > keys[size - 1]) {
      return -size - 1;
    }

    int last = lastFound;
    if (last < size && keys[last] == key) {
      return last;
    }
    int index =
        last + 1 < size && keys[last + 1] == key
            ? last + 1
            : Arrays.binarySearch(keys, 0, size, key);
    lastFound = Math.max(index, 0);
    return index;
  }

  /** Moves the rows from one index on, so that they start at another. */
  private void shift(int from, int to) {
    if (from < size) {
      System.arraycopy(keys, from, keys, to, size - from);
      System.arraycopy(values, from, values, to, size - from);
      System.arraycopy(digests, from, digests, to, size - from);
      System.arraycopy(rows, from, rows, to, size - from);
    }
  }

  private void truncate(int kept) {
    while (size > kept) {
      values[--size] = null;
      rows[size] = null;
    }
    // A table that nobody digests must not accumulate removed rows.
    if (removedUnhashed > size + 16) {
      unlinkRemoved();
    }
    changed();
  }

  private void drop(int index) {
    Row row = requireNonNull(rows[index]);
    sum -= digests[index];
    row.value = null;
    row.owner = null;
    if (row.stale) {
      removedUnhashed++;
    }
    spare = row;
  }

  private void unlinkRemoved() {
    Row row = unhashed;
    unhashed = null;
    spare = null;
    removedUnhashed = 0;
    while (row != null) {
      Row next = row.nextUnhashed;
      if (row.value != null) {
        row.nextUnhashed = unhashed;
        unhashed = row;
      }
      row = next;
    }
  }

  @Override
  void partChanged(Tracked part) {
    Row row = (Row) part;
    row.nextUnhashed = unhashed;
    unhashed = row;
    changed();
  }

  /** Hashes the rows that have changed. */
  @SuppressWarnings("unchecked")
  long digest(StateWriter out, Serializer<V> schema) {
    while (unhashed != null) {
      Row row = unhashed;
      unhashed = row.nextUnhashed;
      row.nextUnhashed = null;
      if (row.value != null) {
        if (row.lastIndex >= size || keys[row.lastIndex] != row.key) {
          row.lastIndex = find(row.key);
        }
        long digest = out.hash(row, row.key, (V) row.value, schema);
        sum += digest - digests[row.lastIndex];
        digests[row.lastIndex] = digest;
      }
      row.stale = false;
    }
    removedUnhashed = 0;
    stale = false;
    return sum;
  }
}
