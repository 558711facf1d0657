package acrecall.codec.state;

import org.jspecify.annotations.Nullable;

/** State that keeps its digest until it changes. */
public abstract class Tracked {
  /**
   * Set while hashing: whoever took this in had changed, so it is hashed before the link matters.
   */
  @Nullable Tracked owner;

  long digest;
  boolean stale = true;

  /** Every method that writes a field calls this. */
  protected final void changed() {
    if (!stale) {
      stale = true;
      if (owner != null) {
        owner.partChanged(this);
      }
    }
  }

  void partChanged(Tracked part) {
    changed();
  }
}
