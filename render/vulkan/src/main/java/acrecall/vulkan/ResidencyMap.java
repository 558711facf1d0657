package acrecall.vulkan;

import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Maps digests to GPU locations, with second-chance eviction. A use costs only a lookup; entries
 * are reordered only when evicting.
 */
final class ResidencyMap {
  private final FramesInFlight framesInFlight;
  private final Long2ObjectLinkedOpenHashMap<Resident> queue = new Long2ObjectLinkedOpenHashMap<>();

  /** A location, and the size or kind of its allocation. */
  static final class Resident {
    final int location;
    final int sizeClass;
    private long used;
    private long queued;
    private boolean isEvicted;

    private Resident(int location, int sizeClass, long frame) {
      this.location = location;
      this.sizeClass = sizeClass;
      used = frame;
      queued = frame;
    }

    /** Marks it as used, unless it has been evicted. */
    boolean use(long frame) {
      used = frame;
      return !isEvicted;
    }
  }

  ResidencyMap(FramesInFlight framesInFlight) {
    this.framesInFlight = framesInFlight;
  }

  /** Marks it as used; null if it is not on the device. */
  @Nullable Resident use(long digest) {
    Resident resident = queue.get(digest);
    if (resident != null) {
      resident.used = framesInFlight.frame();
    }
    return resident;
  }

  Resident add(long digest, int location, int sizeClass) {
    Resident resident = new Resident(location, sizeClass, framesInFlight.frame());
    queue.put(digest, resident);
    return resident;
  }

  /**
   * Evicts an entry that has long been unused and that no frame in flight needs. An entry used
   * since it was last considered gets a second chance.
   */
  @Nullable Resident evict(IntPredicate suitsSizeClass) {
    for (int turns = 2 * queue.size(); turns > 0; turns--) {
      Resident oldest = queue.getAndMoveToLast(queue.firstLongKey());
      if (oldest.used == oldest.queued
          && framesInFlight.isComplete(oldest.used)
          && suitsSizeClass.test(oldest.sizeClass)) {
        oldest.isEvicted = true;
        return queue.removeLast();
      }
      oldest.queued = oldest.used;
    }
    return null;
  }
}
