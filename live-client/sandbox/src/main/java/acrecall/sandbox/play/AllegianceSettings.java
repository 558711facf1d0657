package acrecall.sandbox.play;

import acrecall.sandbox.world.ServerPlayer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What an allegiance's monarch and officers have decided. */
final class AllegianceSettings {
  static final List<String> USUAL_TITLES = List.of("Speaker", "Seneschal", "Castellan");

  String name = "";
  String greeting = "";
  boolean locked;
  final List<String> titles = new ArrayList<>(USUAL_TITLES);
  final Map<ServerPlayer, Integer> officers = new LinkedHashMap<>();
  final Set<ServerPlayer> banned = new LinkedHashSet<>();
  final Set<ServerPlayer> approved = new LinkedHashSet<>();

  /** When each may use the allegiance's room again. */
  final Map<ServerPlayer, Long> gaggedUntilMicros = new LinkedHashMap<>();
}
