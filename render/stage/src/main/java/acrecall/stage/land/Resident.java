package acrecall.stage.land;

import org.jspecify.annotations.Nullable;

/** The blocks that a frame may show. */
@FunctionalInterface
public interface Resident {
  /** Null while it has not been streamed in. */
  @Nullable Block block(int key);

  /** The whole landblock of a cell, or failing that its outside. */
  default @Nullable Block fullest(int cell) {
    Block whole = block(Block.wholeKey(cell));
    return whole != null ? whole : block(Block.outsideKey(cell));
  }
}
