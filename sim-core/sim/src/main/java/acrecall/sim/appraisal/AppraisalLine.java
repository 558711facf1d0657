package acrecall.sim.appraisal;

import org.jspecify.annotations.Nullable;

/**
 * One line of an appraisal.
 *
 * @param label empty for prose
 * @param value the bare figure or words, which plugins get
 * @param text the value as the player reads it, with any units and adjectives
 * @param startsSection whether a gap belongs above it
 */
public record AppraisalLine(
    String label, String value, String text, Tone tone, boolean startsSection) {
  /** Whether an enchantment has raised or lowered the figure. */
  public enum Tone {
    PLAIN,
    BUFFED,
    DEBUFFED;

    /** Takes a pair of an appraisal's masks, and the figure's bits in them. */
    static Tone of(@Nullable Integer changed, @Nullable Integer improved, int bits) {
      int bit = changed == null ? 0 : Integer.lowestOneBit(changed & bits);
      return bit == 0 ? PLAIN : improved != null && (improved & bit) != 0 ? BUFFED : DEBUFFED;
    }
  }
}
