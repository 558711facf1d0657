package acrecall.sim.physics;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A uniform grid of colliders' circles, in metres from the world's corner. It wraps around. Each
 * square keeps its circles in one array, so a search reads no collider that it does not find.
 */
final class CircleGrid {
  /** Makes every coordinate positive, so that cutting off a fraction rounds down. */
  private static final float OFFSET_METRES = 1 << 16;

  /** Several times a float's rounding at the far corner of the world. */
  private static final float ROUNDING_METRES = 0.05f;

  private final float squaresAMetre;
  private final int bits;
  private final int last;
  private final @Nullable Square[] squares;

  /** For each column, a bit for each of its squares that holds anything. */
  private final long[] occupied;

  private Collider[] found = new Collider[16];
  private float widest;

  /** The colliders whose origin is in one square. */
  static final class Square {
    private final CircleGrid grid;
    private final int index;
    private int count;

    /** East, north and the radius of each. */
    private float[] circles = new float[3 * 2];

    private Collider[] colliders = new Collider[2];

    private Square(CircleGrid grid, int index) {
      this.grid = grid;
      this.index = index;
    }
  }

  /** It has two to the power of {@code bits} squares a side, and at most 64. */
  CircleGrid(float squareMetres, int bits) {
    this.bits = bits;
    squaresAMetre = 1 / squareMetres;
    last = (1 << bits) - 1;
    squares = new Square[1 << (2 * bits)];
    occupied = new long[1 << bits];
  }

  /** Takes the collider out of wherever it was. */
  @SuppressWarnings("ReferenceEquality")
  void place(Collider collider, float east, float north, float radius) {
    if (radius > widest) {
      widest = radius;
    }
    int index = ((square(east) & last) << bits) | (square(north) & last);
    Square square = collider.square;
    if (square == null || square.index != index || square.grid != this) {
      remove(collider);
      square = add(collider, index);
    }
    int at = 3 * collider.slot;
    square.circles[at] = east;
    square.circles[at + 1] = north;
    square.circles[at + 2] = radius;
  }

  private Square add(Collider collider, int index) {
    Square square = squares[index];
    if (square == null) {
      square = new Square(this, index);
      squares[index] = square;
    } else if (square.count == square.colliders.length) {
      square.colliders = Arrays.copyOf(square.colliders, 2 * square.count);
      square.circles = Arrays.copyOf(square.circles, 3 * 2 * square.count);
    }
    collider.square = square;
    collider.slot = square.count++;
    square.colliders[collider.slot] = collider;
    occupied[index >> bits] |= 1L << (index & last);
    return square;
  }

  static void remove(Collider collider) {
    Square square = collider.square;
    if (square == null) {
      return;
    }
    Collider moved = square.colliders[--square.count];
    square.colliders[collider.slot] = moved;
    System.arraycopy(square.circles, 3 * moved.slot, square.circles, 3 * collider.slot, 3);
    moved.slot = collider.slot;
    collider.square = null;
    if (square.count == 0) {
      CircleGrid grid = square.grid;
      grid.occupied[square.index >> grid.bits] &= ~(1L << (square.index & grid.last));
    }
  }

  void clear() {
    Arrays.fill(squares, null);
    Arrays.fill(occupied, 0);
  }

  /** Finds the colliders whose circles overlap this one, in no order, and returns their count. */
  int find(float east, float north, float radius) {
    float most = radius + widest + ROUNDING_METRES;
    int west = square(east - most);
    int lastX = Math.min(square(east + most), west + last);
    long rows = rowBits(square(north - most), square(north + most));
    int count = 0;
    for (int x = west; x <= lastX; x++) {
      for (long left = occupied[x & last] & rows; left != 0; left &= left - 1) {
        Square square =
            requireNonNull(squares[((x & last) << bits) | Long.numberOfTrailingZeros(left)]);
        if (count + square.count > found.length) {
          found = Arrays.copyOf(found, 2 * (count + square.count));
        }
        float[] circles = square.circles;
        for (int i = 0; i < square.count; i++) {
          float across = circles[3 * i] - east;
          float along = circles[3 * i + 1] - north;
          float apart = radius + circles[3 * i + 2];
          if (across * across + along * along < apart * apart) {
            found[count++] = square.colliders[i];
          }
        }
      }
    }
    return count;
  }

  /** One of the last search's results. */
  Collider found(int index) {
    return found[index];
  }

  /** A bit for each row from south to north. Bits past the grid's last row mean nothing. */
  private long rowBits(int south, int north) {
    if (north - south >= last) {
      return -1;
    }
    long run = (2L << (north - south)) - 1;
    int first = south & last;
    return (run << first) | (run >>> (last + 1 - first));
  }

  private int square(float metres) {
    return (int) ((metres + OFFSET_METRES) * squaresAMetre);
  }
}
