package acrecall.protocol.magic;

import acrecall.codec.wire.If;
import acrecall.codec.wire.Wire;
import org.jspecify.annotations.Nullable;

/**
 * How readily a creature casts a spell that it knows, plus 2; a smaller number marks the older,
 * longer form.
 */
@Wire
public record SpellbookPage(
    float likelihood,
    @If("likelihood < 2") @Nullable Integer oldWord,
    @If("likelihood < 2") @Nullable Float oldLikelihood) {
  /** What every spell of a player has. */
  public static final SpellbookPage KNOWN = new SpellbookPage(2, null, null);
}
