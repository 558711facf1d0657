package acrecall.content.pack;

/**
 * Where a pack has each distinct entry, by a 128-bit hash of its bytes. It is an open-addressed
 * table in flat arrays, since a map of a million boxed keys keeps the collector busy.
 */
final class EntryOffsetTable {
  private final long[] hashes;

  /** 0 in a free slot. No entry is there, since a pack begins with its header. */
  private final int[] offsets;

  private int size;

  EntryOffsetTable(int mostEntries) {
    offsets = new int[Integer.highestOneBit(mostEntries + mostEntries / 2 + 1) * 2];
    hashes = new long[2 * offsets.length];
  }

  /** The offset of an earlier entry with this hash, or else this offset, which is then kept. */
  int offsetOf(long high, long low, int offset) {
    int slot = (int) low & (offsets.length - 1);
    for (; offsets[slot] != 0; slot = (slot + 1) & (offsets.length - 1)) {
      if (hashes[2 * slot] == high && hashes[2 * slot + 1] == low) {
        return offsets[slot];
      }
    }
    hashes[2 * slot] = high;
    hashes[2 * slot + 1] = low;
    offsets[slot] = offset;
    size++;
    return offset;
  }

  int size() {
    return size;
  }
}
