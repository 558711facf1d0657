package acrecall.stage.sky;

import acrecall.codec.annotations.Named;
import acrecall.codec.state.State;
import acrecall.codec.state.Tracked;
import acrecall.protocol.travel.AmbienceType;
import acrecall.sim.event.Event;
import org.jspecify.annotations.Nullable;

/**
 * The coloured fog that an administrator has set, which replaces the weather's fog and ambient
 * light until it is cleared.
 */
@State
public final class FogOverride extends Tracked {
  /** Retail's client also takes this value, which no catalogue names. */
  private static final int UNNAMED_WHITE_FOG = 9999;

  /** Retail fades it in over 25 updates of its sky, which are 0.8 s apart. */
  private static final int FADE_TICKS = 20 * Event.TICKS_PER_SECOND;

  private static final Preset RED = new Preset(0xFF960000, 50, 0xFF960000, 0.4f);
  private static final Preset BLUE = new Preset(0xFF320096, 50, 0xFF320096, 0.3f);
  private static final Preset WHITE = new Preset(0xFF646464, 30, 0xFF646464, 0.4f);
  private static final Preset GREEN = new Preset(0xFF1E6400, 50, 0xFF1E6400, 0.3f);
  private static final Preset BLACK = new Preset(0xFF000000, 40, 0xFF969696, 0.8f);

  @Named(AmbienceType.class)
  int type = AmbienceType.CLEAR;

  long startTick;

  /** Retail's values. Each fog begins at the eye. */
  record Preset(int fogColour, float fogFar, int ambientColour, float ambientBrightness) {}

  /** Ignores a type that is neither a fog nor the order to clear one. */
  public void set(int next, long tick) {
    if (next == AmbienceType.CLEAR || presetOf(next) != null) {
      type = next;
      startTick = tick;
      changed();
    }
  }

  public boolean blanksRadar() {
    return type == AmbienceType.BLACK_FOG2;
  }

  /** Null while there is none. */
  @Nullable Preset preset() {
    return presetOf(type);
  }

  /** How far it has faded in, from 0 to 1. */
  float share(double tick) {
    return (float) Math.clamp((tick - startTick) / FADE_TICKS, 0, 1);
  }

  private static @Nullable Preset presetOf(int type) {
    return switch (type) {
      case AmbienceType.RED_FOG -> RED;
      case AmbienceType.BLUE_FOG -> BLUE;
      case AmbienceType.WHITE_FOG, UNNAMED_WHITE_FOG -> WHITE;
      case AmbienceType.GREEN_FOG -> GREEN;
      case AmbienceType.BLACK_FOG, AmbienceType.BLACK_FOG2 -> BLACK;
      default -> null;
    };
  }
}
