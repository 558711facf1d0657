package acrecall.sim.physics;

import acrecall.content.terrain.CellIds;
import acrecall.sim.space.Spot;
import acrecall.sim.space.Vector;
import java.util.Arrays;

/** The objects that the server has placed, in a grid, so that a sweep meets only those near it. */
public final class Crowd {
  static final int MAX_NEAR = 64;

  private static final float SQUARE_METRES = 4;
  private static final int SQUARES_A_BLOCK = 48;

  /** Allows for what an object moves between being listed and being met, within one tick. */
  private static final float MARGIN_METRES = 1;

  private static final float MAX_REACH_METRES = 48;
  private static final int SIDE = 128;

  /** One more than the first entry of each square, so that 0 is none. The grid wraps around. */
  private final int[] firsts = new int[SIDE * SIDE];

  private int[] nexts = new int[64];
  private int[] squares = new int[64];
  private Obstacle[] entries = new Obstacle[64];
  private int size;
  private int marked;
  private long searches;
  private final Vector point = new Vector();

  public void clear() {
    marked = 0;
    rewind();
  }

  /** Keeps those listed so far through each {@link #rewind}. */
  public void mark() {
    marked = size;
  }

  public void rewind() {
    while (size > marked) {
      size--;
      firsts[squares[size]] = nexts[size];
    }
  }

  public void add(Obstacle thing) {
    Spot spot = thing.spot;
    float reach = Math.min(thing.reach, MAX_REACH_METRES) + MARGIN_METRES;
    for (int x = square(spot.origin.x - reach); x <= square(spot.origin.x + reach); x++) {
      for (int y = square(spot.origin.y - reach); y <= square(spot.origin.y + reach); y++) {
        if (size == entries.length) {
          nexts = Arrays.copyOf(nexts, size * 2);
          squares = Arrays.copyOf(squares, size * 2);
          entries = Arrays.copyOf(entries, size * 2);
        }
        int square = index(spot.cell, x, y);
        entries[size] = thing;
        squares[size] = square;
        nexts[size] = firsts[square];
        firsts[square] = ++size;
      }
    }
  }

  /** Fills a list with those within reach of a point that would stop a mover, and counts them. */
  int near(Site from, Vector centre, float radius, Traits mover, Obstacle[] into) {
    searches++;
    int count = 0;
    float reach = Math.min(radius, MAX_REACH_METRES);
    for (int x = square(centre.x - reach); x <= square(centre.x + reach); x++) {
      for (int y = square(centre.y - reach); y <= square(centre.y + reach); y++) {
        for (int link = firsts[index(from.id, x, y)];
            link != 0 && count < MAX_NEAR;
            link = nexts[link - 1]) {
          Obstacle thing = entries[link - 1];
          if (thing.searched == searches) {
            continue;
          }
          thing.searched = searches;
          float apart = radius + thing.reach;
          if (thing.spot.seenFrom(from.id, point).distanceSquared(centre) < apart * apart
              && sharesSpace(from, thing.spot)
              && mover.isStoppedBy(thing.traits)) {
            into[count++] = thing;
          }
        }
      }
    }
    return count;
  }

  private static boolean sharesSpace(Site from, Spot other) {
    return from.id >>> 16 == other.cell >>> 16 || !(from.isIndoors() || other.isIndoors());
  }

  private static int square(float metres) {
    return (int) Math.floor(metres / SQUARE_METRES);
  }

  private static int index(int cell, int x, int y) {
    return ((CellIds.blockX(cell) * SQUARES_A_BLOCK + x) & (SIDE - 1)) * SIDE
        + ((CellIds.blockY(cell) * SQUARES_A_BLOCK + y) & (SIDE - 1));
  }
}
