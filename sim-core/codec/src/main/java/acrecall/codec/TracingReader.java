package acrecall.codec;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** A reader that notes which bytes each field took. */
public final class TracingReader extends ByteReader {
  /**
   * A field's bytes.
   *
   * @param name empty for an element of a list or a table
   */
  public record Extent(String name, int from, int to, List<Extent> parts) {}

  /** Where a text's characters lie: a byte each, or two if it is wide. */
  public record Text(int from, boolean wide, String value) {}

  private final Deque<Extent> open = new ArrayDeque<>();
  private final List<Text> texts = new ArrayList<>();

  public TracingReader(Bytes bytes) {
    super(bytes);
    open.push(new Extent("", 0, bytes.length(), new ArrayList<>()));
  }

  /** The outermost fields that have been read whole. */
  public List<Extent> fields() {
    return open.getLast().parts();
  }

  public List<Text> texts() {
    return texts;
  }

  @Override
  public void beginField(String name) {
    open.push(new Extent(name, position(), 0, new ArrayList<>()));
  }

  @Override
  public void endField() {
    Extent field = open.pop();
    open.getFirst().parts().add(new Extent(field.name(), field.from(), position(), field.parts()));
  }

  @Override
  String read(String text, boolean wide) {
    texts.add(new Text(position() - text.length() * (wide ? 2 : 1), wide, text));
    return text;
  }
}
