package acrecall.stage.sky;

import acrecall.protocol.options.OptionId;
import acrecall.sim.World;

/** What the character's options leave out of the sky, as a set of bits. */
public final class SkyOptions {
  public static final int NO_WEATHER = 1;
  public static final int NO_FOG = 2;
  public static final int ALWAYS_NOON = 4;

  private SkyOptions() {}

  public static int of(World world) {
    return (world.character().has(OptionId.DISABLE_MOST_WEATHER_EFFECTS) ? NO_WEATHER : 0)
        | (world.character().has(OptionId.DISABLE_DISTANCE_FOG) ? NO_FOG : 0)
        | (world.character().has(OptionId.ALWAYS_DAYLIGHT_OUTDOORS) ? ALWAYS_NOON : 0);
  }
}
