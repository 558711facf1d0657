package acrecall.sim.appraisal;

import acrecall.protocol.properties.AttributeIdNames;
import acrecall.protocol.properties.BoolProperty;
import acrecall.protocol.properties.BoolPropertyNames;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.properties.IntPropertyNames;
import acrecall.protocol.properties.SkillId;
import acrecall.protocol.properties.StringProperty;
import acrecall.protocol.properties.Training;
import acrecall.protocol.properties.VitalIdNames;
import acrecall.sim.World;
import acrecall.sim.chat.MessageText;
import java.util.List;

/** What wielding, using and activating an item require, and whom a portal admits. */
record RequirementLines(World world, AppraisedObject item, LineCollector out) {
  private static final String WIELDING = "Wielding requires";
  private static final String USING = "Using requires";
  private static final String ACTIVATING = "Activating requires";

  /** Each is the first of three properties: the kind, the stat and the difficulty. */
  private static final List<Integer> WIELD_REQUIREMENTS =
      List.of(
          IntProperty.WIELD_REQUIREMENTS,
          IntProperty.WIELD_REQUIREMENTS2,
          IntProperty.WIELD_REQUIREMENTS3,
          IntProperty.WIELD_REQUIREMENTS4);

  // The kinds of wield requirement.
  private static final int SKILL = 1;
  private static final int BASE_SKILL = 2;
  private static final int ATTRIBUTE = 3;
  private static final int BASE_ATTRIBUTE = 4;
  private static final int VITAL = 5;
  private static final int BASE_VITAL = 6;
  private static final int LEVEL = 7;
  private static final int TRAINING = 8;
  private static final int INT_PROPERTY = 9;
  private static final int BOOL_PROPERTY = 10;
  private static final int CREATURE_TYPE = 11;
  private static final int HERITAGE = 12;

  /** By bit of a portal's mask. */
  private static final List<String> PORTAL_LIMITS =
      List.of(
          "",
          "No player killers",
          "No lite player killers",
          "No non-player killers",
          "Cannot be summoned",
          "Cannot be recalled or linked to",
          "Olthoi only",
          "No Olthoi",
          "No one with vitae",
          "No new accounts");

  void add() {
    addLevelLimits();
    addPortal();
    out.addIf(item.is(BoolProperty.APPRAISAL_HAS_ALLOWED_WIELDER), WIELDING, owner());
    out.add(WIELDING, AppraisalText.heritage(item.intValue(IntProperty.HERITAGE_SPECIFIC_ARMOR)));
    for (int first : WIELD_REQUIREMENTS) {
      out.add(
          WIELDING,
          wieldRequirement(
              item.intValue(first), item.intValue(first + 1), item.intValue(first + 2)));
    }
    addUsing();
    if (item.appraisal().success()) {
      addActivating();
    }
  }

  private void addLevelLimits() {
    int least = item.intValue(IntProperty.MIN_LEVEL);
    int most = item.intValue(IntProperty.MAX_LEVEL);
    if (least > 0 && most > 0) {
      out.add(
          "Restricted to", least == most ? "Level " + least : "Levels " + least + " to " + most);
    } else {
      out.addIf(least > 0, "Restricted to", "Level " + least + " or above");
      out.addIf(most > 0, "Restricted to", "Level " + most + " or below");
    }
  }

  private void addPortal() {
    out.add("Destination", item.text(StringProperty.APPRAISAL_PORTAL_DESTINATION));
    for (int bit = 0; bit < PORTAL_LIMITS.size(); bit++) {
      out.addIf(
          (item.intValue(IntProperty.PORTAL_BITMASK) >>> bit & 1) != 0,
          "Portal",
          PORTAL_LIMITS.get(bit));
    }
  }

  private String wieldRequirement(int kind, int stat, int difficulty) {
    String base = kind == BASE_SKILL || kind == BASE_ATTRIBUTE || kind == BASE_VITAL ? "base " : "";
    return switch (kind) {
      case SKILL, BASE_SKILL -> base + skill(stat) + " " + difficulty;
      case ATTRIBUTE, BASE_ATTRIBUTE -> base + attribute(stat) + " " + difficulty;
      case VITAL, BASE_VITAL -> base + vital(stat) + " " + difficulty;
      case LEVEL -> "level " + difficulty;
      case TRAINING ->
          (difficulty == Training.SPECIALIZED ? "specialized " : "trained ") + skill(stat);
      case INT_PROPERTY ->
          Society.ALL.stream()
                  .filter(society -> society.rankProperty() == stat)
                  .map(society -> "standing with the " + society.name())
                  .findFirst()
                  .orElseGet(() -> MessageText.of(IntPropertyNames.NAMES, stat))
              + " "
              + difficulty;
      case BOOL_PROPERTY ->
          (difficulty == 0 ? "not " : "") + MessageText.of(BoolPropertyNames.NAMES, stat);
      case CREATURE_TYPE -> AppraisalText.creatureType(difficulty, world.content()) + " type";
      case HERITAGE -> AppraisalText.heritage(difficulty) + " heritage";
      default -> "";
    };
  }

  private void addUsing() {
    out.addIf(item.intValue(IntProperty.ACCOUNT_REQUIREMENTS) == 1, USING, "Throne of Destiny");
    addMinimum(USING, "level", IntProperty.USE_REQUIRES_LEVEL);
    addMinimum(
        USING,
        skill(item.intValue(IntProperty.USE_REQUIRES_SKILL)),
        IntProperty.USE_REQUIRES_SKILL_LEVEL);
    int specialized = item.intValue(IntProperty.USE_REQUIRES_SKILL_SPEC);
    out.addIf(specialized != 0, USING, "specialized " + skill(specialized));
  }

  private void addActivating() {
    addMinimum(ACTIVATING, skill(SkillId.ARCANE_LORE), IntProperty.ITEM_DIFFICULTY);
    addMinimum(ACTIVATING, "allegiance rank", IntProperty.ITEM_ALLEGIANCE_RANK_LIMIT);
    out.add(ACTIVATING, AppraisalText.heritage(item.intValue(IntProperty.HERITAGE_GROUP)));
    addMinimum(
        ACTIVATING,
        skill(item.intValue(IntProperty.APPRAISAL_ITEM_SKILL)),
        IntProperty.ITEM_SKILL_LEVEL_LIMIT);
    addMinimum(
        ACTIVATING,
        attribute(item.intValue(IntProperty.ITEM_ATTRIBUTE_LIMIT)),
        IntProperty.ITEM_ATTRIBUTE_LEVEL_LIMIT);
    addMinimum(
        ACTIVATING,
        vital(item.intValue(IntProperty.ITEM_ATTRIBUTE2ND_LIMIT)),
        IntProperty.ITEM_ATTRIBUTE2ND_LEVEL_LIMIT);
    out.addIf(item.is(BoolProperty.APPRAISAL_HAS_ALLOWED_ACTIVATOR), ACTIVATING, owner());
  }

  /** A minimum of no stat is not shown. */
  private void addMinimum(String label, String stat, int property) {
    out.addIf(
        !stat.isEmpty() && item.intValue(property) > 0,
        label,
        stat + " " + item.intValue(property));
  }

  private String owner() {
    String name = item.text(StringProperty.CRAFTSMAN_NAME);
    return name.isBlank() ? "the original owner" : name;
  }

  private String skill(int id) {
    return id == 0 ? "" : world.stats().nameOf(id);
  }

  private static String attribute(int id) {
    return id == 0 ? "" : MessageText.of(AttributeIdNames.NAMES, id);
  }

  private static String vital(int id) {
    return id == 0 ? "" : MessageText.of(VitalIdNames.NAMES, id);
  }
}
