package acrecall.stage.land;

import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;

/**
 * Prepares each block as a frame asks for it, and keeps the latest. A replay has no need to stream.
 */
public final class AtOnce implements Resident {
  private static final int KEPT = 1024;

  private final Builder builder;
  private final Int2ObjectLinkedOpenHashMap<Block> blocks = new Int2ObjectLinkedOpenHashMap<>();

  public AtOnce(Builder builder) {
    this.builder = builder;
  }

  @Override
  public Block block(int key) {
    Block block = blocks.getAndMoveToLast(key);
    if (block == null) {
      block = builder.prepare(key);
      blocks.put(key, block);
      if (blocks.size() > KEPT) {
        blocks.removeFirst();
      }
    }
    return block;
  }
}
