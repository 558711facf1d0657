package acrecall.cli.fields;

import acrecall.codec.FieldSink;
import acrecall.codec.Hex;
import java.util.function.Consumer;

/** Finds out whether some fields name an object. */
public final class Mentions implements FieldSink {
  private final int object;
  private boolean found;
  private int first;

  private Mentions(int object) {
    this.object = object;
  }

  public static boolean of(int object, Consumer<FieldSink> fields) {
    Mentions mentions = new Mentions(object);
    fields.accept(mentions);
    return mentions.found;
  }

  /** The first object that the fields name, or 0. */
  public static int first(Consumer<FieldSink> fields) {
    Mentions mentions = new Mentions(0);
    fields.accept(mentions);
    return mentions.first;
  }

  @Override
  public void id(IdKind kind, int id) {
    first = first == 0 && kind == IdKind.OBJECT ? id : first;
    found |= kind == IdKind.OBJECT && id == object;
  }

  /** A table keyed by object has its ids as names. */
  @Override
  public void name(String name) {
    found |= name.startsWith("0x") && name.equals(Hex.of(object));
  }

  @Override
  public void beginObject() {}

  @Override
  public void endObject() {}

  @Override
  public void beginList() {}

  @Override
  public void endList() {}

  @Override
  public void absent() {}

  @Override
  public void bool(boolean value) {}

  @Override
  public void number(long value) {}

  @Override
  public void real(float value) {}

  @Override
  public void real(double value) {}

  @Override
  public void text(String value) {}
}
