package acrecall.sim.appraisal;

import acrecall.protocol.appraisal.ArmorLevels;
import acrecall.protocol.appraisal.AttributeHighlight;
import acrecall.protocol.appraisal.CreatureAppraisal;
import acrecall.protocol.appraisal.CreatureFigures;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.properties.Gender;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.properties.StringProperty;
import acrecall.sim.World;
import acrecall.sim.appraisal.AppraisalLine.Tone;
import acrecall.sim.properties.TitleCatalog;
import java.util.List;
import java.util.Objects;

/** The appraisal of a monster, an NPC or a player. */
record CreatureLines(World world, AppraisedObject creature, LineCollector out) {
  /** It is added to the armour level of a body part whose armour cannot be enchanted. */
  private static final int UNENCHANTABLE = 9999;

  /** As in "Female Aluvian", or "Drudge". */
  String kind() {
    String heritage = AppraisalText.heritage(creature.intValue(IntProperty.HERITAGE_GROUP));
    String species =
        AppraisalText.creatureType(creature.intValue(IntProperty.CREATURE_TYPE), world.content());
    int gender = creature.intValue(IntProperty.GENDER);
    return !isCharacter()
        ? species
        : AppraisalText.join(
            " ",
            gender == Gender.MALE ? "Male" : gender == Gender.FEMALE ? "Female" : "",
            heritage.isEmpty() ? species : heritage);
  }

  /** Retail shows an NPC that has a profession as it does a player. */
  private boolean isCharacter() {
    return creature.hasFlag(ObjectFlag.PLAYER)
        || !creature.text(StringProperty.TEMPLATE).isEmpty()
        || creature.findInt(IntProperty.CHARACTER_TITLE_ID) != null;
  }

  void add(CreatureAppraisal profile) {
    out.add("Level", creature.findInt(IntProperty.LEVEL));
    out.add(isCharacter() ? "Heritage" : "Species", kind());
    int title = creature.intValue(IntProperty.CHARACTER_TITLE_ID);
    out.add(
        "Title",
        title != 0
            ? new TitleCatalog(world.content()).nameOf(title)
            : creature.text(StringProperty.TEMPLATE));
    out.addIf(
        creature.hasFlag(ObjectFlag.PLAYER),
        "Status",
        creature.hasFlag(ObjectFlag.PLAYER_KILLER)
            ? "Player killer"
            : creature.hasFlag(ObjectFlag.PK_LITE_STATUS)
                ? "Player killer lite"
                : "Non-player killer");
    addAllegiance();
    addSociety();
    out.startSection();
    addFigures(profile);
    out.startSection();
    addArmour();
    addRatings();
    out.startSection();
    addOptional();
    out.addProse(
        creature.text(
            creature.text(StringProperty.LONG_DESC).isBlank()
                ? StringProperty.SHORT_DESC
                : StringProperty.LONG_DESC));
  }

  private void addAllegiance() {
    String monarch = creature.text(StringProperty.MONARCHS_TITLE);
    out.add("Allegiance", creature.text(StringProperty.ALLEGIANCE_NAME));
    out.add("Monarch", monarch);
    out.add("Patron", creature.text(StringProperty.PATRONS_TITLE));
    out.addIf(
        monarch.isEmpty() && creature.intValue(IntProperty.ALLEGIANCE_RANK) > 0,
        "Followers",
        creature.intValue(IntProperty.ALLEGIANCE_FOLLOWERS));
  }

  /** Green for the player's own society, and red for a rival one. */
  private void addSociety() {
    int own =
        Objects.requireNonNullElse(
            world.character().properties().intValue(IntProperty.FACTION1_BITS), 0);
    for (Society society : Society.ALL) {
      if ((creature.intValue(IntProperty.FACTION1_BITS) & society.bit()) != 0) {
        String rank =
            AppraisalText.band(
                creature.intValue(society.rankProperty()),
                List.of(1, 101, 301, 601, 1001),
                "",
                "Initiate",
                "Adept",
                "Knight",
                "Lord",
                "Master");
        out.add(
            "Society",
            AppraisalText.join(", ", society.name(), rank),
            own == 0 ? Tone.PLAIN : (own & society.bit()) != 0 ? Tone.BUFFED : Tone.DEBUFFED);
      }
    }
  }

  /** After a failed appraisal the player sees health only as a percentage. */
  private void addFigures(CreatureAppraisal profile) {
    String health = profile.health() + " / " + profile.maxHealth();
    String share = Math.round(100.0 * profile.health() / Math.max(1, profile.maxHealth())) + "%";
    out.add(
        "Health",
        health,
        creature.appraisal().success() ? health + " (" + share + ")" : share,
        toneOf(profile, AttributeHighlight.HEALTH));
    CreatureFigures figures = profile.figures();
    if (figures != null) {
      out.add(
          "Stamina",
          figures.stamina() + " / " + figures.maxStamina(),
          toneOf(profile, AttributeHighlight.STAMINA));
      out.add(
          "Mana",
          figures.mana() + " / " + figures.maxMana(),
          toneOf(profile, AttributeHighlight.MANA));
      out.add("Strength", figures.strength(), toneOf(profile, AttributeHighlight.STRENGTH));
      out.add("Endurance", figures.endurance(), toneOf(profile, AttributeHighlight.ENDURANCE));
      out.add(
          "Coordination", figures.coordination(), toneOf(profile, AttributeHighlight.COORDINATION));
      out.add("Quickness", figures.quickness(), toneOf(profile, AttributeHighlight.QUICKNESS));
      out.add("Focus", figures.focus(), toneOf(profile, AttributeHighlight.FOCUS));
      out.add("Self", figures.self(), toneOf(profile, AttributeHighlight.SELF));
    }
  }

  private static Tone toneOf(CreatureAppraisal profile, int bit) {
    return Tone.of(profile.changed(), profile.improved(), bit);
  }

  private void addArmour() {
    ArmorLevels armour = creature.appraisal().armorLevels();
    if (armour == null) {
      return;
    }
    List<Integer> levels =
        List.of(
            armour.head(),
            armour.chest(),
            armour.abdomen(),
            armour.upperArm(),
            armour.lowerArm(),
            armour.hand(),
            armour.upperLeg(),
            armour.lowerLeg(),
            armour.foot());
    if (levels.stream().anyMatch(level -> level > 0)) {
      List<String> texts =
          levels.stream()
              .map(
                  level ->
                      level >= UNENCHANTABLE ? "*" + (level - UNENCHANTABLE) : level.toString())
              .toList();
      out.add("Head, chest, groin armour", String.join(" / ", texts.subList(0, 3)));
      out.add("Bicep, wrist, hand armour", String.join(" / ", texts.subList(3, 6)));
      out.add("Thigh, shin, foot armour", String.join(" / ", texts.subList(6, 9)));
      out.addIf(levels.stream().anyMatch(level -> level >= UNENCHANTABLE), "*", "Unenchantable");
    }
  }

  private void addRatings() {
    addRating("Damage rating", IntProperty.DAMAGE_RATING);
    addRating("Damage resistance rating", IntProperty.DAMAGE_RESIST_RATING);
    addRating("Critical rating", IntProperty.CRIT_RATING);
    addRating("Critical damage rating", IntProperty.CRIT_DAMAGE_RATING);
    addRating("Critical resistance rating", IntProperty.CRIT_RESIST_RATING);
    addRating("Critical damage resistance rating", IntProperty.CRIT_DAMAGE_RESIST_RATING);
    addRating("Healing boost rating", IntProperty.HEALING_BOOST_RATING);
    addRating("Damage over time resistance", IntProperty.DOT_RESIST_RATING);
    addRating("Life resistance rating", IntProperty.LIFE_RESIST_RATING);
    addRating("PK damage rating", IntProperty.PK_DAMAGE_RATING);
    addRating("PK damage resistance rating", IntProperty.PK_DAMAGE_RESIST_RATING);
    addRating("Overpower", IntProperty.OVERPOWER);
    addRating("Overpower resistance", IntProperty.OVERPOWER_RESIST);
    addRating("Enlightenment", IntProperty.ENLIGHTENMENT);
  }

  private void addRating(String label, int property) {
    out.addIf(creature.intValue(property) != 0, label, creature.intValue(property));
  }

  /** The server sends most of these only for a player whose options allow it. */
  private void addOptional() {
    out.add("Fellowship", creature.text(StringProperty.FELLOWSHIP));
    out.add("Arrived in Dereth", creature.text(StringProperty.DATE_OF_BIRTH));
    out.addIf(
        creature.findInt(IntProperty.AGE) != null,
        "Time in Dereth",
        AppraisalText.duration(creature.intValue(IntProperty.AGE)));
    out.add("Chess rank", creature.findInt(IntProperty.CHESS_RANK));
    out.add("Fishing skill", creature.findInt(IntProperty.FAKE_FISHING_SKILL));
    out.add("Deaths", creature.findInt(IntProperty.NUM_DEATHS));
    out.add("Titles earned", creature.findInt(IntProperty.NUM_CHARACTER_TITLES));
  }
}
