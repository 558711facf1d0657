package acrecall.harness;

import acrecall.content.terrain.CellIds;
import acrecall.protocol.space.Position;

/** A loot profile and a route for the sandbox's town. */
final class HunterFiles {
  static final int KEEP = 1;
  static final int SALVAGE = 2;
  static final int SELL = 3;
  static final int READ = 4;

  /** Keeps money, salvages buckles, and sells all else. */
  static final String PROFILE =
      profile(rule(KEEP, "Pyreal|Salvage"), rule(SALVAGE, "Buckle"), rule(SELL, "."));

  private HunterFiles() {}

  static String rule(int action, String names) {
    return "Named " + names + "\n0;" + action + ";1\n" + names + "\n1\n";
  }

  static String profile(String... rules) {
    return rules.length + "\n" + String.join("", rules);
  }

  static String point(int kind, Position place) {
    double east = (CellIds.blockX(place.cell()) * 192.0 + place.origin().x()) / 240 - 101.95;
    double north = (CellIds.blockY(place.cell()) * 192.0 + place.origin().y()) / 240 - 101.95;
    return kind + "\n" + east + "\n" + north + "\n" + place.origin().z() / 240 + "\n0\n";
  }

  static String route(int kind, String... points) {
    return "uTank2 NAV 1.2\n" + kind + "\n" + points.length + "\n" + String.join("", points);
  }
}
