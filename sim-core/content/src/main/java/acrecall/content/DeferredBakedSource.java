package acrecall.content;

import acrecall.codec.Bytes;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A pack that may arrive while it is in use. Until then everything is read directly, which gives
 * the same results.
 */
public final class DeferredBakedSource implements BakedSource {
  private volatile BakedSource pack = BakedSource.EMPTY;

  /** Takes over the pack. Call it once at most, and not after {@link #close}. */
  public void supply(BakedSource baked) {
    pack = baked;
  }

  @Override
  public @Nullable Bytes find(BakedKind<?> kind, int id, Consumer<String> faults) {
    return pack.find(kind, id, faults);
  }

  @Override
  public void close() {
    pack.close();
  }
}
