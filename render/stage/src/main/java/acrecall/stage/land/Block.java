package acrecall.stage.land;

import acrecall.content.terrain.CellIds;
import acrecall.content.terrain.Terrain;
import acrecall.stage.draw.Piece;
import acrecall.stage.draw.Shape;
import acrecall.stage.looks.Form;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A landblock, ready to draw. Its key is the landblock's id for the outdoors and the cells that can
 * be seen from there, and one less for that and every other cell.
 */
public final class Block {
  public final int key;

  /** Null where the world has no such landblock. */
  public final @Nullable Shape ground;

  public final Scatter scatter;

  /** The outdoor fixtures that are not in the scatter. */
  public final List<Fixture> lively;

  /** Around the ground and all that stands on it. */
  public final Ball bounds;

  /** The chambers that have a way outside. */
  public final List<Chamber> porches;

  /** By their numbers from the first indoor cell. */
  private final @Nullable Chamber[] chambers;

  Block(
      int key,
      @Nullable Terrain terrain,
      @Nullable Shape ground,
      List<Fixture> fixtures,
      @Nullable Chamber[] chambers) {
    this.key = key;
    this.ground = ground;
    scatter = new Scatter(fixtures.stream().filter(fixture -> !fixture.lively).toList());
    lively = fixtures.stream().filter(fixture -> fixture.lively).toList();
    this.chambers = chambers;
    porches =
        chambers()
            .filter(chamber -> chamber.portals.stream().anyMatch(Portal::leadsOutside))
            .toList();
    bounds =
        Ball.around(
            Stream.concat(
                    fixtures.stream().map(fixture -> fixture.bounds),
                    terrain == null
                        ? Stream.empty()
                        : IntStream.range(0, Terrain.VERTICES)
                            .mapToObj(i -> Ball.at(terrain.vertex(i), 0)))
                .toList());
  }

  public static int outsideKey(int cell) {
    return CellIds.landblock(cell);
  }

  public static int wholeKey(int cell) {
    return CellIds.landblock(cell) - 1;
  }

  /** A cell of this landblock, by its id or the low half of that. */
  public @Nullable Chamber chamber(int cell) {
    int number = (cell & 0xFFFF) - CellIds.FIRST_INDOORS;
    return number >= 0 && number < chambers.length ? chambers[number] : null;
  }

  /**
   * The chamber that holds a point. In a dungeon, which has no outside, it is otherwise the
   * nearest.
   */
  public @Nullable Chamber chamberAt(float x, float y, float z) {
    Chamber nearest = null;
    for (Chamber chamber : chambers) {
      if (chamber != null && chamber.holds(x, y, z)) {
        return chamber;
      }
      if (chamber != null
          && (nearest == null
              || chamber.bounds.distanceSquared(x, y, z)
                  < nearest.bounds.distanceSquared(x, y, z))) {
        nearest = chamber;
      }
    }
    return porches.isEmpty() ? nearest : null;
  }

  Stream<Chamber> chambers() {
    return Arrays.stream(chambers).flatMap(Stream::ofNullable);
  }

  /** All that a renderer needs for it. */
  public List<Piece> pieces() {
    Stream<Shape> shapes =
        Stream.concat(
            Stream.ofNullable(ground),
            chambers()
                .flatMap(
                    chamber ->
                        Stream.concat(
                            Stream.of(chamber.shape),
                            chamber.portals.stream()
                                .flatMap(portal -> Stream.ofNullable(portal.pane())))));
    Stream<Form> furniture =
        Stream.concat(lively.stream(), chambers().flatMap(chamber -> chamber.fixtures.stream()))
            .flatMap(fixture -> fixture.costume.parts().stream());
    Stream<Piece> standing =
        Stream.concat(scatter.forms(), furniture).distinct().flatMap(Form::pieces);
    return Stream.concat(shapes.distinct().flatMap(shape -> shape.pieces().stream()), standing)
        .toList();
  }
}
