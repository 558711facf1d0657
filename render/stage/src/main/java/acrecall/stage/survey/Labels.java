package acrecall.stage.survey;

import acrecall.stage.camera.Projection;
import acrecall.stage.draw.Colours;
import acrecall.stage.draw.Quad;
import acrecall.stage.text.Font;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Names the figures. The most telling go first, and one with no room goes without. */
final class Labels {
  private static final int MOST_LABELS = 40;

  /** How many figures of one name are labelled: a pack of wasps needs no more. */
  private static final int MOST_ALIKE = 3;

  private Labels() {}

  private record Seen(Figure figure, Box bounds) {}

  /** Draws the labels, and gives the room that each took. */
  static List<Box> draw(Sheet sheet, List<Figure> figures, Projection projection) {
    List<Seen> seen = new ArrayList<>();
    for (Figure figure : figures) {
      Box bounds = figure.bounds(projection);
      if (bounds != null
          && !figure.dimmed()
          && !sheet.isCovered(bounds.middleX(), bounds.middleY()))
        seen.add(new Seen(figure, bounds));
    }
    seen.sort(
        Comparator.comparingDouble(
            each -> each.figure().kind().reticence * (each.figure().metresAway() + 5)));
    List<Box> placed = new ArrayList<>();
    List<String> names = new ArrayList<>();
    List<Quad> plates = new ArrayList<>();
    Theme theme = sheet.theme;
    for (Seen each : seen) {
      if (placed.size() == MOST_LABELS) break;
      MarkerKind kind = each.figure().kind();
      boolean self = kind == MarkerKind.PLAYER;
      Font font = self ? theme.strong() : theme.body();
      String name = font.shorten(each.figure().marker().name().strip(), theme.px(210));
      if (name.isEmpty() || Collections.frequency(names, name) >= MOST_ALIKE) continue;
      Box box = place(sheet, each, Math.ceil(font.width(name)) + 2 * theme.px(6), seen);
      if (box == null) continue;
      sheet.take(box);
      placed.add(box);
      names.add(name);
      leader(sheet, each.bounds(), box, kind.colour);
      plates.add(box.filled(theme.px(5), self ? kind.colour : 0xC8080C16));
      font.draw(
          plates,
          name,
          box.left() + theme.px(6),
          box.middleY(),
          self ? Diorama.BACKGROUND : Colours.mix(kind.colour, Colours.WHITE, 0.4));
    }
    sheet.quads.addAll(plates);
    return placed;
  }

  /** The best free place near a figure that hides no other figure. */
  private static @Nullable Box place(Sheet sheet, Seen own, double width, List<Seen> seen) {
    Box at = own.bounds();
    double height = sheet.theme.px(19);
    double gap = sheet.theme.px(8);
    double centred = at.middleX() - width / 2;
    double above = at.top() - gap - height;
    double level = at.middleY() - height / 2;
    double[][] corners = {
      {centred, above},
      {at.right() + gap, level},
      {at.left() - gap - width, level},
      {at.middleX() - gap, above},
      {at.middleX() + gap - width, above},
      {centred, at.bottom() + gap},
      {at.right() + gap, level + gap},
      {at.left() - gap - width, level + gap},
      {centred, above - height - gap},
      {at.right() + gap, above - height},
      {at.left() - gap - width, above - height}
    };
    Box firstFree = null;
    for (double[] corner : corners) {
      var box = new Box(Math.rint(corner[0]), Math.rint(corner[1]), width, height);
      if (!sheet.hasRoom(box)) continue;
      if (seen.stream().noneMatch(other -> other.bounds().overlaps(box))) return box;
      if (firstFree == null) firstFree = box;
    }
    return own.figure().kind() == MarkerKind.PLAYER ? firstFree : null;
  }

  private static void leader(Sheet sheet, Box figure, Box label, int colour) {
    double toX = Math.clamp(figure.middleX(), label.left(), label.right());
    double toY = Math.clamp(figure.middleY(), label.top(), label.bottom());
    double fromX =
        Math.clamp(
            toX, figure.middleX() - figure.width() / 4, figure.middleX() + figure.width() / 4);
    double fromY = Math.clamp(toY, figure.top(), figure.bottom());
    sheet.quads.add(
        Quad.line(fromX, fromY, toX, toY, sheet.theme.px(1), Colours.faded(colour, 0.65)));
  }
}
