package acrecall.content;

import org.jspecify.annotations.Nullable;

/**
 * A bounded cache with second-chance eviction, which allocates nothing on a hit. It needs no lock:
 * a slot's result is final, and an entry lost to a race is only computed again.
 */
final class RecordCache {
  private static final int WAYS = 8;

  static final class Slot {
    private final int id;
    private final @Nullable Object answer;

    /** A hint only, so a race on it does no harm. */
    private boolean wasUsed;

    private Slot(int id, @Nullable Object answer) {
      this.id = id;
      this.answer = answer;
    }

    @Nullable Object answer() {
      return answer;
    }
  }

  private final @Nullable Slot[] slots;

  /** The size is a power of two. */
  RecordCache(int size) {
    slots = new Slot[size];
  }

  @Nullable Slot find(int id) {
    int first = firstSlot(id);
    for (int i = first; i < first + WAYS; i++) {
      Slot slot = slots[i];
      if (slot != null && slot.id == id) {
        // Written only on a change, so that threads keep sharing the cache line.
        if (!slot.wasUsed) {
          slot.wasUsed = true;
        }
        return slot;
      }
    }
    return null;
  }

  /** A set is a queue, in which an entry that has been used goes round again instead of leaving. */
  Slot keep(int id, @Nullable Object answer) {
    int first = firstSlot(id);
    for (int turns = 0; turns < WAYS; turns++) {
      Slot oldest = slots[first + WAYS - 1];
      if (oldest == null || !oldest.wasUsed) {
        break;
      }
      oldest.wasUsed = false;
      push(first, oldest);
    }
    return push(first, new Slot(id, answer));
  }

  private Slot push(int first, Slot slot) {
    for (int i = first + WAYS - 1; i > first; i--) {
      slots[i] = slots[i - 1];
    }
    slots[first] = slot;
    return slot;
  }

  private int firstSlot(int id) {
    return (int) ((id * 0x9E3779B97F4A7C15L) >>> 40) * WAYS & (slots.length - 1);
  }
}
