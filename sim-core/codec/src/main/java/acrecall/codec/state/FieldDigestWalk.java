package acrecall.codec.state;

import static java.util.Objects.requireNonNull;

import acrecall.codec.Bytes;
import acrecall.codec.EnumNames;
import acrecall.codec.FieldSink;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Follows values and their declarations in step, and adds each value's hash to its field's sum. */
final class FieldDigestWalk implements FieldSink {
  private static final long ODD = 0x9E3779B97F4A7C15L;
  private static final int NO_LIST = -1;

  private final FlatFieldTree tree;
  private final long[] sumsOutsideRows;

  /** Those, or a row's own, and the field that their first element is for. */
  private long[] sums;

  private int firstField;
  private @Nullable RowSumCache rowCache;
  private RowSumCache.@Nullable RowSums row;

  /** How many rows are open. Only the outermost is cached. */
  private int rowDepth;

  /** The node of the next value, and a hash of the keys and indexes that lead to it. */
  private int node;

  private long keys;

  /** The same for the innermost object or list that is open. */
  private int open;

  private long openKeys;

  /** The next index in that list, or {@link #NO_LIST}. */
  private int index;

  /** The field of that object that is likely to come next. */
  private int nextField;

  /** Those four, for each object or list around it. */
  private long[] outer = new long[4 * 16];

  private int depth;

  FieldDigestWalk(FlatFieldTree tree, long[] sums) {
    this.tree = tree;
    this.sums = sums;
    sumsOutsideRows = sums;
  }

  void start(int facet, RowSumCache rowsOfFacet) {
    rowCache = rowsOfFacet;
    node = facet;
    keys = ODD;
    index = NO_LIST;
    depth = 0;
  }

  private void enterEach(long key) {
    node = tree.each[open];
    keys = keysOf(openKeys, key);
  }

  private static long keysOf(long outerKeys, long key) {
    return StateWriter.scramble(outerKeys + (key + 1) * ODD);
  }

  private static long hashOf(long keys, long value) {
    return StateWriter.scramble(keys + value * ODD);
  }

  private void advance() {
    if (index != NO_LIST) {
      enterEach(index++);
    }
  }

  private void add(long value) {
    advance();
    sums[tree.digestIndex[node] - firstField] += hashOf(keys, value);
  }

  private void countPresence() {
    advance();
    if (tree.holdsPresence[node]) {
      sums[tree.digestIndex[node] - firstField] += StateWriter.scramble(keys);
    }
  }

  private void open(int firstIndex) {
    countPresence();
    if (depth == outer.length) {
      outer = Arrays.copyOf(outer, 2 * depth);
    }
    outer[depth] = open;
    outer[depth + 1] = openKeys;
    outer[depth + 2] = index;
    outer[depth + 3] = nextField;
    depth += 4;
    open = node;
    openKeys = keys;
    index = firstIndex;
    nextField = tree.firstField[node];
  }

  private void close() {
    depth -= 4;
    open = (int) outer[depth];
    openKeys = outer[depth + 1];
    index = (int) outer[depth + 2];
    nextField = (int) outer[depth + 3];
  }

  private static long hash(String text) {
    long hash = text.length();
    for (int i = 0; i < text.length(); i++) {
      hash = Long.rotateLeft((hash + text.charAt(i)) * ODD, 31);
    }
    return hash;
  }

  @Override
  public void beginObject() {
    open(NO_LIST);
  }

  @Override
  public void beginList() {
    open(0);
  }

  @Override
  public boolean beginRow(long digest) {
    if (rowDepth == 0) {
      RowSumCache.RowSums changed =
          requireNonNull(rowCache)
              .lookUp(keys + node, digest, tree.firstDigest[node], tree.digestCount[node]);
      if (changed == null) {
        return false;
      }
      row = changed;
      sums = changed.values;
      firstField = changed.firstField;
    }
    rowDepth++;
    return true;
  }

  @Override
  public void endRow() {
    if (--rowDepth == 0) {
      requireNonNull(rowCache).add(requireNonNull(row));
      sums = sumsOutsideRows;
      firstField = 0;
    }
  }

  @Override
  public void endObject() {
    close();
  }

  @Override
  public void endList() {
    close();
  }

  /** Generated code declares a field and shows it with one literal, so a name is that object. */
  @Override
  @SuppressWarnings({"ReferenceEquality", "StringEquality"})
  public void name(String name) {
    if (nextField < tree.endOfFields[open] && tree.names[nextField] == name) {
      node = nextField++;
      keys = openKeys;
    } else {
      findName(name);
    }
  }

  private void findName(String name) {
    if (tree.hasKeys[open]) {
      enterEach(hash(name));
    } else {
      node = tree.field(open, name);
      nextField = node + 1;
      keys = openKeys;
    }
  }

  @Override
  public void name(int key, EnumNames names) {
    hexKey(key);
  }

  @Override
  public void hexKey(int key) {
    key(key);
  }

  /** An int's sign depends on how it is shown, which is not part of its value. */
  @Override
  public void key(long key) {
    enterEach(widened(key));
  }

  private static long widened(long number) {
    return number == (int) number ? Integer.toUnsignedLong((int) number) : number;
  }

  @Override
  public void absent() {
    advance();
  }

  @Override
  public void bool(boolean value) {
    add(value ? 1 : 0);
  }

  @Override
  public void number(long value) {
    add(widened(value));
  }

  @Override
  public void real(float value) {
    add(Float.floatToIntBits(value));
  }

  @Override
  public void real(double value) {
    add(Double.doubleToLongBits(value));
  }

  /** Over half of a crowd's values are in arrays, and this gives the same sums in one loop. */
  @Override
  public void numbers(int[] values) {
    countPresence();
    long sum = 0;
    for (int i = 0; i < values.length; i++) {
      sum += hashOf(keysOf(keys, i), Integer.toUnsignedLong(values[i]));
    }
    sums[tree.digestIndex[tree.each[node]] - firstField] += sum;
  }

  @Override
  public void reals(float[] values) {
    countPresence();
    long sum = 0;
    for (int i = 0; i < values.length; i++) {
      sum += hashOf(keysOf(keys, i), Float.floatToIntBits(values[i]));
    }
    sums[tree.digestIndex[tree.each[node]] - firstField] += sum;
  }

  @Override
  public void text(String value) {
    add(hash(value));
  }

  @Override
  public void bytes(Bytes value) {
    long hash = value.length();
    for (int i = 0; i < value.length(); i++) {
      hash = Long.rotateLeft((hash + value.u8(i)) * ODD, 31);
    }
    add(hash);
  }

  @Override
  public void id(IdKind kind, int id) {
    number(id);
  }

  @Override
  public void bits(int value) {
    number(value);
  }

  @Override
  public void bits(long value) {
    number(value);
  }
}
