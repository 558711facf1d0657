package acrecall.stage.input;

import acrecall.codec.wire.Wire;
import acrecall.stage.land.Range;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The settings that change what the stage does, and so are journaled.
 *
 * @param rings how many landblocks are drawn on each side of the player's
 * @param fieldOfView in degrees, across the window's shorter side
 * @param lookSpeed degrees for each pixel of mouse-look
 */
@Wire
public record Preferences(
    int rings, float fieldOfView, float lookSpeed, boolean invertLook, List<Binding> bindings) {
  public static final int LEAST_FIELD = 20;
  public static final int MOST_FIELD = 120;
  public static final Preferences USUAL = new Preferences(8, 55, 0.2f, false, Binding.RETAIL);

  /** A recording can hold any numbers. */
  public Preferences {
    rings = Math.clamp(rings, 1, Range.MOST_RINGS);
    fieldOfView = fieldOfView >= LEAST_FIELD ? Math.min(fieldOfView, MOST_FIELD) : LEAST_FIELD;
    lookSpeed = Float.isFinite(lookSpeed) ? lookSpeed : 0;
  }

  /** The tangent of half the field of view. */
  public double halfView() {
    return StrictMath.tan(StrictMath.toRadians(fieldOfView / 2));
  }

  /** What a key does with these modifiers, or else with none; null if nothing. */
  public @Nullable String actionOf(int key, int modifiers) {
    return bindings.stream()
        .filter(
            each -> each.key() == key && (each.modifiers() == modifiers || each.modifiers() == 0))
        .max(Comparator.comparingInt(Binding::modifiers))
        .map(Binding::action)
        .orElse(null);
  }
}
