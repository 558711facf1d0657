package acrecall.sim.appraisal;

import acrecall.protocol.properties.IntProperty;
import java.util.List;

/**
 * One of the three societies, with its bit of the faction property and the property of its rank.
 */
record Society(String name, int bit, int rankProperty) {
  static final List<Society> ALL =
      List.of(
          new Society("Celestial Hand", 1, IntProperty.SOCIETY_RANK_CELHAN),
          new Society("Eldrytch Web", 2, IntProperty.SOCIETY_RANK_ELDWEB),
          new Society("Radiant Blood", 4, IntProperty.SOCIETY_RANK_RADBLO));
}
