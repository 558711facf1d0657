package acrecall.sandbox.sample.craft;

import static acrecall.sandbox.sample.craft.Space.place;

import acrecall.content.records.world.Placed;
import java.util.ArrayList;
import java.util.List;

/**
 * One cell of an interior.
 *
 * @param fittings built into its room, measured from the middle of its floor
 * @param objects standing in it, measured likewise
 */
public record Chamber(
    Kind kind,
    Box box,
    Paint floor,
    Paint walls,
    Paint ceiling,
    Shape fittings,
    List<Placed> objects) {
  /** How it joins its neighbours. */
  public enum Kind {
    ROOM,
    /**
     * Its portals face away from it, as some of retail's do, so that both settings of the side flag
     * occur.
     */
    PASSAGE,
    /** It is seen through, and the wall around it stays solid. */
    WINDOW
  }

  public static Chamber of(Kind kind, Box box, Paint floor, Paint walls, Paint ceiling) {
    return new Chamber(kind, box, floor, walls, ceiling, new Shape(), new ArrayList<>());
  }

  public Chamber put(int model, double x, double y, double z, double degrees) {
    objects.add(new Placed(model, place(x, y, z, degrees)));
    return this;
  }
}
