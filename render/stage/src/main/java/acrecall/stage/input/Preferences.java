package acrecall.stage.input;

import acrecall.codec.wire.Wire;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The settings that affect the stage, and so are journaled.
 *
 * @param rings how many landblocks are drawn on each side of the player's
 * @param fieldOfView in degrees, across the window's shorter side
 * @param lookSpeed degrees for each pixel of mouse-look
 * @param scale of the UI
 * @param settings the settings that the options panel offers
 */
@Wire
public record Preferences(
    int rings,
    float fieldOfView,
    float lookSpeed,
    boolean invertLook,
    List<KeyBinding> bindings,
    float scale,
    boolean builtInLayouts,
    List<Offset> offsets,
    List<Setting> settings) {
  public static final int MOST_RINGS = 15;

  public static final int MIN_FIELD_OF_VIEW = 20;
  public static final int MAX_FIELD_OF_VIEW = 120;
  public static final Preferences DEFAULT =
      new Preferences(8, 55, 0.2f, false, KeyBinding.BUILT_IN, 1, false, List.of(), List.of());

  /** How far the player has moved a panel from its usual place. */
  @Wire
  public record Offset(String panel, int right, int down) {}

  /** An integer setting. One whose maximum is 1 is a toggle. */
  @Wire
  public record Setting(String name, int value, int min, int max, int step, String description) {}

  /** A recording can hold any numbers. */
  public Preferences {
    rings = Math.clamp(rings, 1, MOST_RINGS);
    fieldOfView =
        fieldOfView >= MIN_FIELD_OF_VIEW
            ? Math.min(fieldOfView, MAX_FIELD_OF_VIEW)
            : MIN_FIELD_OF_VIEW;
    lookSpeed = Float.isFinite(lookSpeed) ? lookSpeed : 0;
    scale = scale >= 0.5f ? Math.min(scale, 4) : 1;
  }

  /** Empty for a panel that is in its usual place. */
  public Optional<Offset> offsetOf(String panel) {
    return offsets.stream()
        .filter(each -> each.panel.equals(panel))
        .findFirst()
        .filter(each -> each.right != 0 || each.down != 0);
  }

  /** The tangent of half the field of view. */
  public double halfView() {
    return StrictMath.tan(StrictMath.toRadians(fieldOfView / 2));
  }

  /** What a key does with just these modifiers; null if nothing. */
  public @Nullable String actionOf(int key, int modifiers) {
    return bindings.stream()
        .filter(each -> each.key() == key && each.modifiers() == modifiers)
        .findFirst()
        .map(KeyBinding::action)
        .orElse(null);
  }
}
