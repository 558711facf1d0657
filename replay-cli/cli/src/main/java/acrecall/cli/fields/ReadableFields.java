package acrecall.cli.fields;

import acrecall.cli.terminal.Terminal;
import acrecall.cli.terminal.TextStyle;
import acrecall.cli.terminal.TextStyle.Span;
import acrecall.codec.Bytes;
import acrecall.codec.EnumNames;
import acrecall.codec.FieldSink;
import acrecall.codec.Hex;
import acrecall.fields.PropertyValueNames;
import acrecall.protocol.password.PasswordFilter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Collects fields for display, with names for numbers, and omits absent or empty ones. */
public final class ReadableFields implements FieldSink {
  private static final int MAX_BYTES_SHOWN = 32;

  private final IntFunction<@Nullable String> objectNames;
  private final Deque<ReadableField.Group> open = new ArrayDeque<>();
  private final ReadableField.Group root = new ReadableField.Group("", true, new ArrayList<>());
  private String name = "";
  private @Nullable EnumNames valueNames;

  /** Takes what gives an object's name for its id, or null if there is none. */
  public ReadableFields(IntFunction<@Nullable String> objectNames) {
    this.objectNames = objectNames;
    open.push(root);
  }

  /** Prints the collected object's fields after a heading, on its line if they fit. */
  public void print(Terminal terminal, List<Span> heading, int indent) {
    new FieldLineWrapper(terminal).print(heading, collected(), indent);
  }

  List<ReadableField> collected() {
    return root.fields().size() == 1 && root.fields().getFirst() instanceof ReadableField.Group only
        ? only.fields()
        : root.fields();
  }

  @Override
  public void beginObject() {
    open.push(new ReadableField.Group(takeName(), false, new ArrayList<>()));
  }

  @Override
  public void beginList() {
    open.push(new ReadableField.Group(takeName(), true, new ArrayList<>()));
  }

  @Override
  public void endObject() {
    ReadableField.Group group = open.pop();
    if (!group.fields().isEmpty() || open.getFirst().isList()) {
      open.getFirst().fields().add(group);
    }
  }

  @Override
  public void endList() {
    endObject();
  }

  @Override
  public void name(String next) {
    name = next;
    valueNames = null;
  }

  @Override
  public void name(int key, EnumNames names) {
    name = names.of(key);
    valueNames = PropertyValueNames.of(names, key);
  }

  @Override
  public void absent() {
    if (takeName().isEmpty()) {
      add(TextStyle.FAINT.of("none"));
    }
  }

  @Override
  public void bool(boolean value) {
    add(TextStyle.PLAIN.of(value));
  }

  @Override
  public void number(long value) {
    if (valueNames != null && !name.isEmpty()) {
      named((int) value, valueNames);
    } else {
      add(TextStyle.PLAIN.of(value));
    }
  }

  @Override
  public void real(float value) {
    add(TextStyle.PLAIN.of(value));
  }

  @Override
  public void real(double value) {
    add(TextStyle.PLAIN.of(value));
  }

  @Override
  public void text(String value) {
    // Words of bits arrive as text too.
    add(
        value.startsWith("0x") && value.matches("0x\\p{XDigit}+")
            ? TextStyle.PLAIN.of(value)
            : TextStyle.GOOD.of('"' + PasswordFilter.maskField(value) + '"'));
  }

  @Override
  public void bytes(Bytes unmasked) {
    Bytes value = PasswordFilter.maskField(unmasked);
    if (value.isEmpty()) {
      absent();
    } else if (value.length() <= MAX_BYTES_SHOWN) {
      add(TextStyle.PLAIN.of(value.hex()));
    } else {
      add(
          TextStyle.PLAIN.of(value.slice(0, MAX_BYTES_SHOWN).hex()),
          TextStyle.FAINT.of("… (" + value.length() + " bytes)"));
    }
  }

  @Override
  public void id(IdKind kind, int id) {
    String known = kind == IdKind.OBJECT ? objectNames.apply(id) : null;
    add(TextStyle.PLAIN.of(Hex.of(id)), TextStyle.NAME.of(known == null ? "" : " (" + known + ")"));
  }

  @Override
  public void named(int value, EnumNames names) {
    add(TextStyle.NAME.of(names.of(value)));
  }

  private void add(Span... text) {
    open.getFirst().fields().add(new ReadableField.Value(takeName(), List.of(text)));
  }

  private String takeName() {
    String taken = name;
    name = "";
    return taken;
  }
}
