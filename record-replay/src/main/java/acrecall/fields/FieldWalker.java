package acrecall.fields;

import acrecall.codec.Bytes;
import acrecall.codec.EnumNames;
import acrecall.codec.FieldSink;
import acrecall.codec.Hex;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Walks a tree of fields, and tracks the path to each value. It allocates nothing for a value that
 * is not wanted. A path is its steps with dots between them, as in {@code
 * goods.0.description.name}.
 */
public abstract class FieldWalker implements FieldSink {
  private static final int IN_OBJECT = -2;

  /** A table's key is kept as a number, and looked up only if it is asked for. */
  private static final class Step {
    int index;
    String name = "";
    int key;
    @Nullable EnumNames names;
  }

  private final List<Step> steps = new ArrayList<>();
  private int depth;

  /** Whether the value at the present path is to be given to {@link #onValue}. */
  protected boolean wants() {
    return true;
  }

  protected abstract void onValue(FieldValue value);

  public final int depth() {
    return depth;
  }

  public final boolean isIndex(int step) {
    return steps.get(step).index != IN_OBJECT;
  }

  public final String step(int number) {
    Step step = steps.get(number);
    if (step.index != IN_OBJECT) {
      return Integer.toString(step.index);
    }
    return step.names == null ? step.name : step.names.of(step.key);
  }

  /** A key that has a name answers to its number too. */
  final boolean isStep(int number, String wanted) {
    Step step = steps.get(number);
    return step(number).equalsIgnoreCase(wanted)
        || (step.names != null && Integer.toUnsignedString(step.key).equals(wanted));
  }

  public final String path() {
    return path(0, depth);
  }

  public final String path(int from, int to) {
    StringJoiner path = new StringJoiner(".");
    for (int i = from; i < to; i++) {
      path.add(step(i));
    }
    return path.toString();
  }

  /** Moves on to the next value. */
  protected final void advance() {
    if (depth > 0 && isIndex(depth - 1)) {
      steps.get(depth - 1).index++;
    }
  }

  private boolean advanceAndAsk() {
    advance();
    return wants();
  }

  private void open(int index) {
    advance();
    if (depth == steps.size()) {
      steps.add(new Step());
    }
    Step step = steps.get(depth++);
    step.index = index;
    step.names = null;
  }

  @Override
  public final void beginObject() {
    open(IN_OBJECT);
  }

  @Override
  public final void beginList() {
    open(-1);
  }

  @Override
  public final void endObject() {
    depth--;
  }

  @Override
  public final void endList() {
    depth--;
  }

  @Override
  public void name(String name) {
    Step step = steps.get(depth - 1);
    step.name = name;
    step.names = null;
  }

  @Override
  public final void name(int key, EnumNames names) {
    Step step = steps.get(depth - 1);
    step.key = key;
    step.names = names;
  }

  @Override
  public void absent() {
    advance();
  }

  @Override
  public final void bool(boolean value) {
    if (advanceAndAsk()) {
      onValue(FieldValue.of(value));
    }
  }

  @Override
  public final void number(long value) {
    if (advanceAndAsk()) {
      Step step = depth == 0 ? null : steps.get(depth - 1);
      EnumNames names = step == null ? null : PropertyValueNames.of(step.names, step.key);
      onValue(new FieldValue(value, names == null ? null : names.of((int) value), null));
    }
  }

  @Override
  public final void real(float value) {
    if (advanceAndAsk()) {
      onValue(FieldValue.of(value));
    }
  }

  @Override
  public final void real(double value) {
    if (advanceAndAsk()) {
      onValue(FieldValue.of(value));
    }
  }

  @Override
  public void text(String value) {
    if (advanceAndAsk()) {
      onValue(FieldValue.ofText(value));
    }
  }

  @Override
  public void bytes(Bytes value) {
    if (advanceAndAsk()) {
      onValue(FieldValue.ofBytes(value));
    }
  }

  @Override
  public void id(IdKind kind, int id) {
    if (advanceAndAsk()) {
      onValue(FieldValue.of(Hex.of(id)));
    }
  }

  @Override
  public final void named(int value, EnumNames names) {
    if (advanceAndAsk()) {
      onValue(new FieldValue(Integer.toUnsignedLong(value), names.of(value), null));
    }
  }
}
