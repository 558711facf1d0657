package acrecall.stage.panels;

import acrecall.protocol.options.OptionId;
import java.util.List;

/** The character's options, worded and grouped as the options panel lists them. */
final class OptionLabels {
  record Option(int id, String label) {}

  record Group(String title, List<Option> options) {}

  static final List<Group> GROUPS =
      List.of(
          new Group(
              "Interface",
              List.of(
                  new Option(OptionId.DISPLAY3D_TOOLTIPS, "Name what I point at"),
                  new Option(OptionId.SIDE_BY_SIDE_VITALS, "Show vitals side by side"),
                  new Option(
                      OptionId.SHOW_COORDINATES_BY_THE_RADAR, "Show coordinates by the radar"),
                  new Option(OptionId.DISPLAY_SPELL_DURATIONS, "Show spells' time left"),
                  new Option(OptionId.LOCK_UI, "Lock the panels in place"))),
          new Group(
              "Movement",
              List.of(
                  new Option(OptionId.RUN_AS_DEFAULT_MOVEMENT, "Run unless I ask to walk"),
                  new Option(OptionId.USE_MOUSE_TURNING, "Mouse-look always turns me"))),
          new Group(
              "World",
              List.of(
                  new Option(OptionId.DISABLE_MOST_WEATHER_EFFECTS, "No rain or snow"),
                  new Option(OptionId.ALWAYS_DAYLIGHT_OUTDOORS, "Always daylight"),
                  new Option(OptionId.DISABLE_DISTANCE_FOG, "No distance fog"),
                  new Option(
                      OptionId.DISABLE_HOUSE_RESTRICTION_EFFECTS,
                      "No effect at houses' barriers"))),
          new Group(
              "Combat",
              List.of(
                  new Option(OptionId.AUTO_REPEAT_ATTACKS, "Repeat attacks"),
                  new Option(OptionId.AUTO_TARGET, "With no target, attack the nearest"),
                  new Option(OptionId.KEEP_COMBAT_TARGETS_IN_VIEW, "Keep my target in view"),
                  new Option(OptionId.VIVID_TARGETING_INDICATOR, "Mark the selection in the world"),
                  new Option(
                      OptionId.ADVANCED_COMBAT_INTERFACE, "No combat bar: hold a key for power"),
                  new Option(OptionId.USE_CHARGE_ATTACK, "Charge at distant foes"),
                  new Option(OptionId.LEAD_MISSILE_TARGETS, "Aim ahead of moving targets"),
                  new Option(OptionId.USE_FAST_MISSILES, "Shoot faster, flatter missiles"))),
          new Group(
              "Items",
              List.of(
                  new Option(
                      OptionId.USE_MAIN_PACK_AS_DEFAULT_FOR_PICKING_UP_ITEMS,
                      "Always pick up into the main pack"),
                  new Option(
                      OptionId.DRAG_ITEM_TO_PLAYER_OPENS_TRADE,
                      "Dropping an item on a player trades"),
                  new Option(
                      OptionId.LET_OTHER_PLAYERS_GIVE_YOU_ITEMS, "Let players give me items"),
                  new Option(OptionId.IGNORE_ALL_TRADE_REQUESTS, "Refuse all trades"),
                  new Option(
                      OptionId.ACCEPT_CORPSE_LOOTING_PERMISSIONS,
                      "Accept permission to loot corpses"),
                  new Option(
                      OptionId.USE_CRAFTING_CHANCE_OF_SUCCESS_DIALOG,
                      "Show the chance before crafting"),
                  new Option(
                      OptionId.SALVAGE_MULTIPLE_MATERIALS_AT_ONCE,
                      "Salvage several materials at once"),
                  new Option(OptionId.CONFIRM_USE_OF_RARE_GEMS, "Ask before using a rare gem"))),
          new Group(
              "Fellowship and allegiance",
              List.of(
                  new Option(OptionId.IGNORE_FELLOWSHIP_REQUESTS, "Refuse all fellowships"),
                  new Option(
                      OptionId.AUTOMATICALLY_ACCEPT_FELLOWSHIP_REQUESTS,
                      "Join fellowships unasked"),
                  new Option(
                      OptionId.SHARE_FELLOWSHIP_EXP_AND_LUMINANCE,
                      "Share experience and luminance"),
                  new Option(OptionId.SHARE_FELLOWSHIP_LOOT, "Share loot"),
                  new Option(OptionId.IGNORE_ALLEGIANCE_REQUESTS, "Refuse all oaths of allegiance"),
                  new Option(OptionId.SHOW_ALLEGIANCE_LOGONS, "Tell me when members log on"))),
          new Group(
              "Chat",
              List.of(
                  new Option(
                      OptionId.STAY_IN_CHAT_MODE_AFTER_SENDING_MESSAGE,
                      "Stay in chat after sending"),
                  new Option(OptionId.DISPLAY_TIMESTAMPS, "Show the time of each line"),
                  new Option(OptionId.FILTER_LANGUAGE, "Hide offensive words"),
                  new Option(OptionId.LISTEN_TO_ALLEGIANCE_CHAT, "Hear Allegiance"),
                  new Option(OptionId.LISTEN_TO_GENERAL_CHAT, "Hear General"),
                  new Option(OptionId.LISTEN_TO_TRADE_CHAT, "Hear Trade"),
                  new Option(OptionId.LISTEN_TO_LFG_CHAT, "Hear Looking for Group"),
                  new Option(OptionId.LISTEN_TO_ROLEPLAY_CHAT, "Hear Roleplay"),
                  new Option(OptionId.LISTEN_TO_SOCIETY_CHAT, "Hear Society"),
                  new Option(OptionId.LISTEN_TO_PK_DEATH_MESSAGES, "Hear of player kills"))),
          new Group(
              "What others see",
              List.of(
                  new Option(OptionId.APPEAR_OFFLINE, "Appear offline to friends"),
                  new Option(OptionId.ATTEMPT_TO_DECEIVE_OTHER_PLAYERS, "Resist being examined"),
                  new Option(OptionId.SHOW_YOUR_HELM_OR_HEAD_GEAR, "My helm"),
                  new Option(OptionId.SHOW_YOUR_CLOAK, "My cloak"),
                  new Option(OptionId.ALLOW_OTHERS_TO_SEE_YOUR_DATE_OF_BIRTH, "My date of birth"),
                  new Option(OptionId.ALLOW_OTHERS_TO_SEE_YOUR_AGE, "My age"),
                  new Option(
                      OptionId.ALLOW_OTHERS_TO_SEE_YOUR_NUMBER_OF_DEATHS, "My number of deaths"),
                  new Option(
                      OptionId.ALLOW_OTHERS_TO_SEE_YOUR_NUMBER_OF_TITLES, "My number of titles"),
                  new Option(OptionId.ALLOW_OTHERS_TO_SEE_YOUR_CHESS_RANK, "My chess rank"),
                  new Option(
                      OptionId.ALLOW_OTHERS_TO_SEE_YOUR_FISHING_SKILL, "My fishing skill"))));

  private OptionLabels() {}
}
