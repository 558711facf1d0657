package acrecall.plugin;

import java.util.List;

/**
 * A Virindi Tank loot profile that has been loaded.
 *
 * @param id what {@code judge} and {@code salvageToCombine} take
 * @param rules how many it has, with those that are disabled
 * @param warnings one for each rule that cannot be judged, to show to the player
 */
public record LootProfile(long id, String file, int rules, List<String> warnings) {}
