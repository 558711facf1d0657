package acrecall.codec.state;

import org.jspecify.annotations.Nullable;

/** State that caches its digest until it changes. */
public abstract class Tracked {
  /**
   * Set while hashing: the object that acquired this has changed, so it is hashed before the link
   * matters.
   */
  @Nullable Tracked owner;

  long digest;
  boolean stale = true;

  private static @Nullable Runnable writeObserver;

  /**
   * For debugging: runs the observer at each report of a write, from any thread, while the work
   * runs. It must change no state.
   */
  public static synchronized void observeWrites(Runnable observer, Runnable work) {
    writeObserver = observer;
    try {
      work.run();
    } finally {
      writeObserver = null;
    }
  }

  /** Every method that writes a field calls this. */
  protected final void changed() {
    Runnable observer = writeObserver;
    if (observer != null) {
      observer.run();
    }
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
