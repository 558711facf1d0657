package acrecall.research;

import acrecall.fields.Condition;
import acrecall.fields.FieldValue;
import acrecall.protocol.message.Kind;
import acrecall.recording.Recording;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A message search's criteria. A message must meet every part that is not null. */
public record SearchQuery(
    @Nullable String text,
    @Nullable Predicate<Kind> kinds,
    @Nullable Integer object,
    @Nullable Integer weenieClass,
    @Nullable Integer landblock,
    @Nullable Condition condition) {
  /** A field that was found. Its path is empty if the message was found as a whole. */
  public record Hit(LocatedMessage located, Kind kind, String path, @Nullable FieldValue value) {}

  public void run(Recording recording, Consumer<Hit> each) {
    TrafficReader.messages(recording, matcher(each));
  }

  /** For a caller that reads the messages itself, and gives this each one in order. */
  public Consumer<LocatedMessage> matcher(Consumer<Hit> each) {
    return new MessageSearch(this, each);
  }
}
