package acrecall.content.terrain;

import org.jspecify.annotations.Nullable;

/** Map coordinates as players give them, in tenths: one tenth is one outdoor cell. */
public record MapCoordinates(int tenthsNorth, int tenthsEast) {
  /** The column and the row that read as zero. */
  private static final int ORIGIN = 1019;

  /** Null for a cell that is not outdoors. */
  public static @Nullable MapCoordinates of(int cell) {
    return CellIds.isOutdoors(cell)
        ? new MapCoordinates(CellIds.row(cell) - ORIGIN, CellIds.column(cell) - ORIGIN)
        : null;
  }

  /** The outdoor cell. */
  public int cell() {
    return CellIds.outdoors((long) tenthsEast + ORIGIN, (long) tenthsNorth + ORIGIN);
  }

  /** Like {@code 42.1N, 33.6E}. */
  @Override
  public String toString() {
    return figure(tenthsNorth, 'N', 'S') + ", " + figure(tenthsEast, 'E', 'W');
  }

  private static String figure(int tenths, char positive, char negative) {
    int size = StrictMath.abs(tenths);
    return size / 10 + "." + size % 10 + (tenths < 0 ? negative : positive);
  }
}
