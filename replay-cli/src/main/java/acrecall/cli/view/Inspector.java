package acrecall.cli.view;

import acrecall.cli.recordings.StateCommand;
import acrecall.cli.terminal.Figures;
import acrecall.codec.Hex;
import acrecall.fields.FieldPattern;
import acrecall.fields.Leaves;
import acrecall.fields.StateFields;
import acrecall.fields.Value;
import acrecall.recording.Recording;
import acrecall.replay.Census;
import acrecall.research.Passage;
import acrecall.research.Query;
import acrecall.sim.Sim;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The panel for one object: the messages that touched it, and its fields as they are now. */
final class Inspector {
  private static final int MAX_MESSAGES = 200_000;
  private static final int MESSAGES_BEFORE = 7;
  private static final int MESSAGES_AFTER = 3;
  private static final List<String> FACETS_FIRST = List.of("positions", "objects");

  /** A message that names the object. Its tick is the first at which it shows. */
  record Touch(long tick, String moment, String name) {}

  final int object;
  private final List<Touch> touches = new ArrayList<>();
  private volatile boolean abandoned;
  private int scrolled;

  Inspector(int object) {
    this.object = object;
  }

  /** Reads the whole recording, so it is for another thread. */
  void search(Recording recording) {
    Passage[] last = new Passage[1];
    new Query(null, null, object, null, null, null)
        .run(
            recording,
            hit -> {
              if (abandoned) {
                throw new java.util.concurrent.CancellationException();
              }
              if (!hit.passage().equals(last[0])) {
                add(
                    new Touch(
                        hit.passage().tick() + 1,
                        hit.passage().moment(),
                        Census.directionOf(hit.kind()) + "  " + hit.kind().name()));
              }
              last[0] = hit.passage();
            });
  }

  private synchronized void add(Touch touch) {
    if (touches.size() < MAX_MESSAGES) {
      touches.add(touch);
    }
  }

  synchronized List<Touch> touches() {
    return List.copyOf(touches);
  }

  void abandon() {
    abandoned = true;
  }

  void scroll(int lines) {
    scrolled = Math.max(0, scrolled + lines);
  }

  /** By facet, each under its path below the object. */
  Map<String, Map<String, Value>> fields(Sim sim) {
    Map<String, Map<String, Value>> facets = new LinkedHashMap<>();
    String id = Hex.of(object);
    FieldPattern pattern = FieldPattern.parse(id);
    Stream.concat(FACETS_FIRST.stream(), StateFields.facets().stream())
        .distinct()
        .filter(facet -> !facet.equals("link"))
        .forEach(
            facet -> {
              boolean all = facet.equals("character") && object == sim.world().player();
              Leaves.of(StateFields.of(sim, facet), at -> all || pattern.matches(at))
                  .forEach(
                      (path, value) ->
                          facets
                              .computeIfAbsent(facet, _ -> new LinkedHashMap<>())
                              .put(
                                  path.replaceFirst(all ? "^\\w+\\." : ".*?" + id + "\\.?", ""),
                                  value));
            });
    return facets;
  }

  void draw(Pen pen, double left, double width, double height, Sim sim, Deck deck) {
    pen.fill(left, 0, width, height, Pen.PANEL);
    double x = left + pen.line / 2;
    double room = width - pen.line;
    double y = pen.line;
    pen.text(
        Objects.requireNonNullElse(StateCommand.nameOf(sim.world(), object), "Not there now")
            + "  "
            + Hex.of(object),
        x,
        y,
        room,
        Pen.TEXT);
    List<Touch> all = touches();
    int passed = (int) all.stream().takeWhile(touch -> touch.tick() <= deck.tick()).count();
    y += 1.5 * pen.line;
    pen.text(
        "messages: " + Figures.count(passed) + " so far, of " + Figures.count(all.size()),
        x,
        y,
        room,
        Pen.ACCENT);
    for (int i = Math.max(0, passed - MESSAGES_BEFORE);
        i < Math.min(all.size(), passed + MESSAGES_AFTER) && y + 2 * pen.line < height;
        i++) {
      Touch touch = all.get(i);
      y += pen.line;
      pen.text(touch.moment(), x, y, room, Pen.MUTED);
      pen.text(
          touch.name(),
          x + 5.5 * pen.line,
          y,
          room - 5.5 * pen.line,
          i < passed ? Pen.TEXT : Pen.MUTED);
      pen.onClick(left, y - pen.line / 2, width, pen.line, () -> deck.goTo(touch.tick()));
    }
    List<Map.Entry<String, Optional<Value>>> rows = new ArrayList<>();
    fields(sim)
        .forEach(
            (facet, values) -> {
              rows.add(Map.entry(facet, Optional.empty()));
              values.forEach((path, value) -> rows.add(Map.entry(path, Optional.of(value))));
            });
    scrolled = Math.min(scrolled, Math.max(0, rows.size() - 1));
    y += pen.line / 2;
    for (int i = scrolled; i < rows.size() && y + 1.5 * pen.line < height; i++) {
      y += pen.line;
      Optional<Value> value = rows.get(i).getValue();
      double end =
          pen.text(
              rows.get(i).getKey(), x, y, 0.72 * room, value.isEmpty() ? Pen.ACCENT : Pen.MUTED);
      if (value.isPresent()) {
        double from = Math.max(end + pen.line / 2, x + room / 2);
        pen.text(value.get().toString(), from, y, x + room - from, Pen.TEXT);
      }
    }
  }
}
