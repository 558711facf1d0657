package acrecall.codec;

/** Receives a value as a tree of named fields, for JSON, text and diffs. */
public interface FieldSink {
  /** What an id refers to. */
  enum IdKind {
    OBJECT,
    CELL,
    DATA
  }

  void beginObject();

  /** The name of the field whose value comes next. */
  void name(String name);

  /** A table's key that may have a name, in place of {@link #name(String)}. */
  default void name(int key, EnumNames names) {
    name(Integer.toUnsignedString(key));
  }

  /** A table's key that is shown as a number. */
  default void key(long key) {
    name(Long.toString(key));
  }

  /** A table's key that is an id or a word of bits. */
  default void hexKey(int key) {
    name(Hex.of(key));
  }

  /**
   * Comes between the key of a state table's row and its value, which is left out if this returns
   * false.
   *
   * @param digest that of the row, as of the state's last digest
   */
  default boolean beginRow(long digest) {
    return true;
  }

  /** Follows the value of a row that was not left out. */
  default void endRow() {}

  void endObject();

  void beginList();

  void endList();

  /** A field that is not there. */
  void absent();

  void bool(boolean value);

  void number(long value);

  void real(float value);

  void real(double value);

  void text(String value);

  /** A list of plain numbers, at once. */
  default void numbers(int[] values) {
    beginList();
    for (int value : values) {
      number(value);
    }
    endList();
  }

  default void reals(float[] values) {
    beginList();
    for (float value : values) {
      real(value);
    }
    endList();
  }

  default void bytes(Bytes value) {
    text(value.hex());
  }

  default void id(IdKind kind, int id) {
    text(Hex.of(id));
  }

  default void bits(int value) {
    text(Hex.of(value));
  }

  default void bits(long value) {
    text(Hex.of(value));
  }

  /** A number that may have a name. */
  default void named(int value, EnumNames names) {
    number(Integer.toUnsignedLong(value));
  }
}
