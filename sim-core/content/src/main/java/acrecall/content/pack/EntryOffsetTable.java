package acrecall.content.pack;

/**
 * Where a pack has each distinct entry, by a 128-bit hash of its bytes. It is an open-addressed
 * table in flat arrays, since a map of a million boxed keys keeps the collector busy.
 */
final class EntryPlaces {
  private final long[] hashes;

  /** 0 in a free slot. No entry is there, since a pack begins with its header. */
  private final int[] places;

  private int size;

  EntryPlaces(int mostEntries) {
    places = new int[Integer.highestOneBit(mostEntries + mostEntries / 2 + 1) * 2];
    hashes = new long[2 * places.length];
  }

  /** The place of an earlier entry with this hash, or else this place, which is then kept. */
  int placeOf(long high, long low, int place) {
    int slot = (int) low & (places.length - 1);
    for (; places[slot] != 0; slot = (slot + 1) & (places.length - 1)) {
      if (hashes[2 * slot] == high && hashes[2 * slot + 1] == low) {
        return places[slot];
      }
    }
    hashes[2 * slot] = high;
    hashes[2 * slot + 1] = low;
    places[slot] = place;
    size++;
    return place;
  }

  int size() {
    return size;
  }
}
