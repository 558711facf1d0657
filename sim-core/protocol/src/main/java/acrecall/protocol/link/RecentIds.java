package acrecall.protocol.link;

import acrecall.codec.state.Derived;
import acrecall.codec.state.State;
import acrecall.codec.state.Table;
import acrecall.codec.state.Tracked;

/** The ids of the latest messages: at least {@link #AT_LEAST}, and at most twice as many. */
@State
final class RecentIds extends Tracked {
  /** Retail sends some messages again in new packets, minutes and thousands of messages later. */
  static final int AT_LEAST = 16_384;

  private static final int BLOCK = 64;

  /** In blocks, so that a new id costs the digest one block. */
  @State
  static final class Block extends Tracked {
    final long[] ids = new long[BLOCK];
    int count;

    void add(long id) {
      ids[count++] = id;
      changed();
    }
  }

  final Table<Block> blocks = new Table<>();

  /**
   * Open addressing, in which 0 is a free slot. An id's counter is its slot, so that a run of them
   * stays in the cache.
   */
  @Derived private long[] index = {};

  @Derived private int indexed;
  @Derived private boolean hasZero;

  boolean contains(long id) {
    if (index.length == 0) {
      reindex();
    }
    return id == 0 ? hasZero : index[slotOf(id)] == id;
  }

  void add(long id) {
    if (blocks.isEmpty() || blocks.valueAt(blocks.size() - 1).count == BLOCK) {
      if (blocks.size() == 2 * AT_LEAST / BLOCK) {
        while (blocks.size() > AT_LEAST / BLOCK) {
          blocks.removeAt(0);
        }
        indexed = index.length;
      }
      blocks.append(new Block());
    }
    blocks.valueAt(blocks.size() - 1).add(id);
    if (2 * indexed >= index.length) {
      reindex();
    } else {
      enter(id);
    }
  }

  private void reindex() {
    index = new long[Integer.highestOneBit((blocks.size() + 1) * BLOCK) * 8];
    indexed = 0;
    hasZero = false;
    for (int i = 0; i < blocks.size(); i++) {
      Block block = blocks.valueAt(i);
      for (int at = 0; at < block.count; at++) {
        enter(block.ids[at]);
      }
    }
  }

  private void enter(long id) {
    hasZero |= id == 0;
    index[slotOf(id)] = id;
    indexed++;
  }

  private int slotOf(long id) {
    int mask = index.length - 1;
    int slot = (int) id & mask;
    int stride = (int) ((id * 0x9E3779B97F4A7C15L) >>> 40) | 1;
    while (index[slot] != 0 && index[slot] != id) {
      slot = (slot + stride) & mask;
    }
    return slot;
  }
}
