package acrecall.viewer;

import acrecall.codec.Hex;
import acrecall.fields.FieldPattern;
import acrecall.fields.FieldValue;
import acrecall.fields.FieldValues;
import acrecall.fields.StateFields;
import acrecall.protocol.login.EnterWorld;
import acrecall.protocol.message.DecodedMessage;
import acrecall.protocol.message.Direction;
import acrecall.protocol.message.Wrapper;
import acrecall.recording.Recording;
import acrecall.research.LocatedMessage;
import acrecall.research.RecordingStats;
import acrecall.research.SearchQuery;
import acrecall.research.TrafficReader;
import acrecall.sim.core.Sim;
import acrecall.text.NumberText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The panel for one object: the messages that touched it, and its fields as they are now. */
public final class ObjectInspector {
  private static final int MAX_MESSAGES = 200_000;
  private static final int MESSAGES_BEFORE = 7;
  private static final int MESSAGES_AFTER = 3;
  private static final List<String> FACETS_FIRST = List.of("positions", "objects");

  /** A message that names the object, or that it sent. Its tick is the first at which it shows. */
  record Touch(long tick, String moment, String name) {}

  public final int object;
  private final List<Touch> touches = new ArrayList<>();
  private volatile boolean abandoned;
  private int scrolled;
  private int sender;
  private @Nullable LocatedMessage lastListed;

  ObjectInspector(int object) {
    this.object = object;
  }

  /**
   * Reads the whole recording, so it is for another thread. A game action does not name its sender,
   * who is the character that last entered the world.
   *
   * @param player the sender in a capture that begins in mid-play
   */
  void search(Recording recording, int player) {
    sender = player;
    Consumer<LocatedMessage> naming =
        new SearchQuery(null, null, object, null, null, null).matcher(hit -> list(hit.located()));
    TrafficReader.messages(
        recording,
        located -> {
          if (abandoned) {
            throw new CancellationException();
          }
          naming.accept(located);
          if (located.direction() == Direction.OUT) {
            onSent(located);
          }
        });
  }

  private void onSent(LocatedMessage located) {
    DecodedMessage envelope = located.decode().envelope();
    if (envelope != null && envelope.body() instanceof EnterWorld enter) {
      sender = enter.character();
    } else if (sender == object && located.kind().wrapper() == Wrapper.ACTION) {
      list(located);
    }
  }

  private void list(LocatedMessage located) {
    if (!located.equals(lastListed)) {
      lastListed = located;
      add(
          new Touch(
              located.tick() + 1,
              located.moment(),
              RecordingStats.directionOf(located.kind()) + "  " + located.kind().name()));
    }
  }

  private synchronized void add(Touch touch) {
    if (touches.size() < MAX_MESSAGES) {
      touches.add(touch);
    }
  }

  public synchronized List<Touch> touches() {
    return List.copyOf(touches);
  }

  void abandon() {
    abandoned = true;
  }

  void scroll(int lines) {
    scrolled = Math.max(0, scrolled + lines);
  }

  /** The part of a field's path that is below the object. */
  String labelOf(String path) {
    String id = Hex.of(object);
    return path.replaceFirst(path.startsWith("character.") ? "^\\w+\\." : ".*?" + id + "\\.?", "");
  }

  /** By facet, each under its whole path. */
  public Map<String, Map<String, FieldValue>> fields(Sim sim) {
    Map<String, Map<String, FieldValue>> facets = new LinkedHashMap<>();
    String id = Hex.of(object);
    FieldPattern pattern = FieldPattern.parse(id);
    Stream.concat(FACETS_FIRST.stream(), StateFields.facets().stream())
        .distinct()
        .filter(facet -> !facet.equals("link"))
        .forEach(
            facet -> {
              boolean all = facet.equals("character") && object == sim.world().player();
              FieldValues.of(StateFields.of(sim, facet), at -> all || pattern.matches(at))
                  .forEach(
                      (path, value) ->
                          facets
                              .computeIfAbsent(facet, _ -> new LinkedHashMap<>())
                              .put(path, value));
            });
    return facets;
  }

  void draw(
      ViewerPainter painter,
      double left,
      double width,
      double height,
      Sim sim,
      PlaybackControl playbackControl,
      Consumer<String> onFieldClick) {
    painter.fill(left, 0, width, height, ViewerPainter.PANEL);
    double x = left + painter.line / 2;
    double room = width - painter.line;
    double y = painter.line;
    painter.text(
        Objects.requireNonNullElse(sim.world().objects().nameOf(object), "Not there now")
            + "  "
            + Hex.of(object),
        x,
        y,
        room,
        ViewerPainter.TEXT);
    List<Touch> all = touches();
    int passed =
        (int) all.stream().takeWhile(touch -> touch.tick() <= playbackControl.tick()).count();
    y += 1.5 * painter.line;
    painter.text(
        "messages: " + NumberText.count(passed) + " so far, of " + NumberText.count(all.size()),
        x,
        y,
        room,
        ViewerPainter.ACCENT);
    for (int i = Math.max(0, passed - MESSAGES_BEFORE);
        i < Math.min(all.size(), passed + MESSAGES_AFTER) && y + 2 * painter.line < height;
        i++) {
      Touch touch = all.get(i);
      y += painter.line;
      painter.text(touch.moment(), x, y, room, ViewerPainter.MUTED);
      painter.text(
          touch.name(),
          x + 5.5 * painter.line,
          y,
          room - 5.5 * painter.line,
          i < passed ? ViewerPainter.TEXT : ViewerPainter.MUTED);
      painter.onClick(
          left,
          y - painter.line / 2,
          width,
          painter.line,
          () -> playbackControl.goTo(touch.tick()));
    }
    List<Map.Entry<String, Optional<FieldValue>>> rows = new ArrayList<>();
    fields(sim)
        .forEach(
            (facet, values) -> {
              rows.add(Map.entry(facet, Optional.empty()));
              values.forEach((path, value) -> rows.add(Map.entry(path, Optional.of(value))));
            });
    scrolled = Math.min(scrolled, Math.max(0, rows.size() - 1));
    y += painter.line / 2;
    for (int i = scrolled; i < rows.size() && y + 1.5 * painter.line < height; i++) {
      y += painter.line;
      Optional<FieldValue> value = rows.get(i).getValue();
      String path = rows.get(i).getKey();
      double end =
          painter.text(
              value.isEmpty() ? path : labelOf(path),
              x,
              y,
              0.72 * room,
              value.isEmpty() ? ViewerPainter.ACCENT : ViewerPainter.MUTED);
      if (value.isPresent()) {
        painter.onClick(
            left, y - painter.line / 2, width, painter.line, () -> onFieldClick.accept(path));
        double from = Math.max(end + painter.line / 2, x + room / 2);
        painter.text(value.get().toString(), from, y, x + room - from, ViewerPainter.TEXT);
      }
    }
  }
}
