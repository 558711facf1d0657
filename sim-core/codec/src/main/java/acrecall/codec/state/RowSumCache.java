package acrecall.codec.state;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What each row of one facet's tables adds to the sums of the fields. A walk visits the rows in the
 * order of the walk before, so only those that have changed need be read again.
 */
final class RowSumCache {
  /** After more rows than this were removed together, those behind them are read again. */
  private static final int LOOK_AHEAD = 64;

  /** The rows that a walk visited, in its order. */
  private static final class Rows {
    /** A hash of the way to each row, and then that row's digest. */
    long[] identities = new long[2 * 8];

    @Nullable RowSums[] sums = new RowSums[8];
    int count;

    void add(long pathHash, long digest, RowSums row) {
      if (count == sums.length) {
        sums = Arrays.copyOf(sums, 2 * count);
        identities = Arrays.copyOf(identities, 2 * 2 * count);
      }
      identities[2 * count] = pathHash;
      identities[2 * count + 1] = digest;
      sums[count++] = row;
    }

    RowSums remove(int index) {
      RowSums row = requireNonNull(sums[index]);
      sums[index] = null;
      return row;
    }
  }

  /** One row's share of a run of fields. */
  static final class RowSums {
    final int firstField;
    final long[] values;

    private RowSums(int firstField, int fields) {
      this.firstField = firstField;
      values = new long[fields];
    }
  }

  private final long[] totals;
  private Rows last = new Rows();
  private Rows current = new Rows();
  private int next;

  /** It keeps the sum of all its rows in these totals, which have an element for each field. */
  RowSumCache(long[] totals) {
    this.totals = totals;
  }

  /**
   * Null if the row is as it was. Otherwise the caller fills in its sums, and calls {@link #add}.
   */
  @Nullable RowSums lookUp(long pathHash, long digest, int firstField, int fields) {
    int found = next;
    int end = Math.min(last.count, next + LOOK_AHEAD);
    while (found < end && last.identities[2 * found] != pathHash) {
      found++;
    }
    if (found == end) {
      RowSums fresh = new RowSums(firstField, fields);
      current.add(pathHash, digest, fresh);
      return fresh;
    }
    dropUpTo(found);
    RowSums row = last.remove(next++);
    current.add(pathHash, digest, row);
    if (last.identities[2 * found + 1] == digest) {
      return null;
    }
    subtract(row);
    Arrays.fill(row.values, 0);
    return row;
  }

  void add(RowSums row) {
    for (int i = 0; i < row.values.length; i++) {
      totals[row.firstField + i] += row.values[i];
    }
  }

  /** The rows that this walk did not visit are gone. */
  void endWalk() {
    dropUpTo(last.count);
    Rows visited = current;
    current = last;
    current.count = 0;
    last = visited;
    next = 0;
  }

  private void dropUpTo(int end) {
    while (next < end) {
      subtract(last.remove(next++));
    }
  }

  private void subtract(RowSums row) {
    for (int i = 0; i < row.values.length; i++) {
      totals[row.firstField + i] -= row.values[i];
    }
  }
}
