package acrecall.cli.view;

import acrecall.cli.terminal.Figures;
import acrecall.sim.event.Event;
import acrecall.stage.draw.Quad;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The track at the bottom of the window, with its notes and the place that is shown. */
final class TimelineBar {
  private final Timeline timeline;
  private final Deck deck;
  private double left;
  private double width = 1;

  TimelineBar(Timeline timeline, Deck deck) {
    this.timeline = timeline;
    this.deck = deck;
  }

  long tickAt(double x) {
    return Math.round((x - left) / width * deck.lastTick());
  }

  private double xOf(long tick) {
    return left + width * Math.min(1, tick / (double) Math.max(1, deck.lastTick()));
  }

  /** To the next note, or the one before. */
  void skip(int direction) {
    long now = deck.tick();
    timeline.notes().stream()
        .mapToLong(note -> direction * (note.tick() - now))
        .filter(ahead -> ahead > 0)
        .min()
        .ifPresent(ahead -> deck.goTo(now + direction * ahead));
  }

  /** Takes two lines. It names the note under the pointer, or else the last that has passed. */
  void draw(Pen pen, double top, double across, @Nullable Double pointerX) {
    left = pen.line;
    width = Math.max(1, across - 2 * pen.line);
    double middle = top + 0.8 * pen.line;
    pen.fill(left, middle - pen.line / 8, width, pen.line / 4, Pen.RAISED);
    pen.fill(left, middle - pen.line / 8, xOf(deck.tick()) - left, pen.line / 4, Pen.ACCENT);
    List<Timeline.Note> notes = timeline.notes();
    for (Timeline.Topic topic : Timeline.Topic.values()) {
      double reach = pen.line * (topic == Timeline.Topic.CHAT ? 0.3 : 0.55);
      notes.stream()
          .filter(note -> note.topic() == topic)
          .mapToDouble(note -> Math.rint(xOf(note.tick())))
          .distinct()
          .forEach(x -> pen.fill(x - 1, middle - reach, 2, 2 * reach, topic.colour));
    }
    pen.quads.add(Quad.disc(xOf(deck.tick()), middle, pen.line / 3, Pen.TEXT));

    double below = middle + 1.2 * pen.line;
    String clock =
        Figures.clock(Event.Tick.microsOf(deck.tick()))
            + " / "
            + Figures.clock(Event.Tick.microsOf(deck.lastTick()))
            + "   tick:"
            + deck.tick()
            + (deck.isSeeking() ? "   seeking" : "");
    pen.text(clock, left, below, width, Pen.TEXT);
    double right = left + width;
    for (Timeline.Topic topic : List.of(Timeline.Topic.values())) {
      String name = topic.name().toLowerCase(Locale.ROOT);
      right -= pen.font.width(name);
      pen.text(name, right, below, width, topic.colour);
      right -= pen.line / 2;
    }
    Optional<Timeline.Note> named =
        pointerX == null
            ? notes.stream().filter(note -> note.tick() <= deck.tick()).reduce((_, later) -> later)
            : notes.stream()
                .min(Comparator.comparingDouble(note -> Math.abs(xOf(note.tick()) - pointerX)));
    double from = left + 17 * pen.line;
    double room = right - from;
    named.ifPresent(
        note ->
            pen.text(
                Figures.clock(Event.Tick.microsOf(note.tick())) + "  " + note.text(),
                from,
                below,
                room,
                note.topic().colour));
  }
}
