package acrecall.vtank.loot;

import acrecall.content.records.rules.SpellTable;
import acrecall.plugin.LootVerdict.Protection;
import acrecall.protocol.objects.IconEffect;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.properties.BoolProperty;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.properties.ObjectIdProperty;
import acrecall.protocol.properties.StringProperty;
import acrecall.regex.StepBudget;
import acrecall.sim.ObjectQueries;
import acrecall.sim.World;
import acrecall.sim.interaction.AppraisalResult;
import acrecall.sim.properties.KnownProperties;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One item while it is being judged: what is known of it, and the steps left to its patterns. */
final class LootCandidate {
  /** One of an item's own spells. Without data files it has no name. */
  record Spell(int id, @Nullable String name) {}

  /** One dyed part. Without data files its colour is -1. */
  record Dye(int palette, int rgb) {}

  /** What rules can ask about the player. */
  interface Looter {
    int level();

    int freeMainPackSlots();

    int skill(int id, boolean buffed);

    /**
     * How many of this name the player has. Of an item that is carried, only those before it count.
     */
    int carriedBefore(int item, String name);
  }

  final int id;
  final WeenieDescription description;
  final KnownProperties properties;
  final ObjectClass objectClass;
  final Looter looter;
  final StepBudget budget;
  boolean appraised;
  boolean hasWeaponFigures;
  List<Spell> spells = List.of();
  int enchantments;
  List<Dye> dyes = List.of();

  /** Why the last requirement that gave {@link Truth#UNKNOWN} did so. */
  String doubt = "";

  LootCandidate(
      int id,
      WeenieDescription description,
      KnownProperties properties,
      Looter looter,
      StepBudget budget) {
    this.id = id;
    this.description = description;
    this.properties = properties;
    this.looter = looter;
    this.budget = budget;
    objectClass = ObjectClass.of(description);
  }

  /** Null for an object that is not known. */
  static @Nullable LootCandidate of(World world, int id, StepBudget budget) {
    ObjectQueries objects = new ObjectQueries(world);
    WeenieDescription description = objects.describe(id);
    if (description == null) {
      return null;
    }
    var item =
        new LootCandidate(id, description, objects.properties(id), new PlayerLooter(world), budget);
    AppraisalResult result = world.dealings().appraisalOf(id);
    item.appraised = world.dealings().isAppraised(id);
    item.hasWeaponFigures = result != null && result.appraisal().weapon() != null;
    item.spells = objects.spells(id, false).stream().map(spell -> spellOf(world, spell)).toList();
    item.enchantments = objects.spells(id, true).size();
    item.dyes =
        objects.recolours(id).stream()
            .map(range -> new Dye(range.palette(), objects.colourOf(range)))
            .toList();
    return item;
  }

  private static Spell spellOf(World world, int id) {
    SpellTable.Spell known = world.spellCatalog().spell(id);
    return new Spell(id, known == null ? null : known.name());
  }

  Truth cannotJudge(String reason) {
    doubt = reason;
    return Truth.UNKNOWN;
  }

  boolean looksMagical() {
    return (intProperty(IntProperty.UI_EFFECTS) & IconEffect.MAGICAL) != 0;
  }

  int intProperty(int key) {
    return properties.ints.getOrDefault(key, 0);
  }

  Protection protection() {
    if (properties.objectIds.containsKey(ObjectIdProperty.WIELDER)) {
      return Protection.WORN;
    }
    if ((description.objectFlags() & ObjectFlag.RETAINED) != 0
        || properties.bools.getOrDefault(BoolProperty.RETAINED, false)) {
      return Protection.RETAINED;
    }
    if (intProperty(IntProperty.NUM_TIMES_TINKERED) > 0) {
      return Protection.TINKERED;
    }
    if (!properties.strings.getOrDefault(StringProperty.INSCRIPTION, "").isEmpty()) {
      return Protection.INSCRIBED;
    }
    return appraised ? Protection.NONE : Protection.UNAPPRAISED;
  }
}
