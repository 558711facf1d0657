package acrecall.protocol.packet;

import java.util.Arrays;

/**
 * Bob Jenkins's ISAAC generator as the game seeds it: the memory is mixed from zeros, and the seed
 * goes into the three accumulators.
 */
public final class Isaac {
  private static final int SIZE = 256;
  private static final int GOLDEN_RATIO = 0x9E3779B9;

  /** The shifts of the mixing steps; a negative one goes right. */
  private static final int[] MIX_SHIFTS = {11, -2, 8, -16, 10, -4, 8, -9};

  private static final int[] ROUND_SHIFTS = {13, -6, 2, -16};
  private static final int[] UNSEEDED = unseeded();

  private final int[] memory = UNSEEDED.clone();
  private final int[] results = new int[SIZE];
  private int accumulator;
  private int last;
  private int rounds;
  private int unread;

  public Isaac(int seed) {
    accumulator = seed;
    last = seed;
    rounds = seed;
  }

  /** Each round's results are given from the last to the first. */
  public int next() {
    if (unread == 0) {
      round();
      unread = SIZE;
    }
    return results[--unread];
  }

  private void round() {
    last += ++rounds;
    for (int i = 0; i < SIZE; i++) {
      int old = memory[i];
      accumulator =
          (accumulator ^ shift(accumulator, ROUND_SHIFTS[i % 4])) + memory[(i + SIZE / 2) % SIZE];
      memory[i] = memory[(old >>> 2) % SIZE] + accumulator + last;
      last = memory[(memory[i] >>> 10) % SIZE] + old;
      results[i] = last;
    }
  }

  private static int[] unseeded() {
    int[] words = new int[8];
    Arrays.fill(words, GOLDEN_RATIO);
    for (int i = 0; i < 4; i++) {
      mix(words);
    }
    int[] memory = new int[SIZE];
    for (int block = 0; block < 2 * SIZE; block += 8) {
      for (int i = 0; i < 8; i++) {
        words[i] += memory[block % SIZE + i];
      }
      mix(words);
      System.arraycopy(words, 0, memory, block % SIZE, 8);
    }
    return memory;
  }

  private static void mix(int[] words) {
    for (int i = 0; i < 8; i++) {
      words[i] ^= shift(words[(i + 1) % 8], MIX_SHIFTS[i]);
      words[(i + 3) % 8] += words[i];
      words[(i + 1) % 8] += words[(i + 2) % 8];
    }
  }

  private static int shift(int word, int by) {
    return by > 0 ? word << by : word >>> -by;
  }
}
