package acrecall.sim.movement;

import java.util.Locale;

/** How much of the world a core moves on every tick. A recording's header names it. */
public enum SimulationProfile {
  /** All that retail's client moves. */
  FULL,

  /** As that, except for the creatures that {@link DeadReckoningSystem} takes. Bots use it. */
  NEARBY;

  /** As users type and read it. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
