package acrecall.sim.appraisal;

import acrecall.content.records.rules.SpellComponentTable;
import acrecall.content.records.rules.SpellTable;
import acrecall.protocol.appraisal.Appraisal;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.properties.SkillId;
import acrecall.protocol.properties.StringProperty;
import acrecall.sim.World;
import acrecall.sim.interaction.AppraisalResult;
import acrecall.sim.interaction.Vendor;
import acrecall.sim.objects.ObjectNames;
import acrecall.sim.properties.SpellCatalog;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * All that examining an object or a spell tells the player.
 *
 * @param title its full name, with a stack's size or a player's rank
 * @param lines in the order in which to show them
 */
public record AppraisalReport(String title, List<AppraisalLine> lines) {
  private static final List<Integer> SCHOOL_SKILLS =
      List.of(
          SkillId.WAR_MAGIC,
          SkillId.LIFE_MAGIC,
          SkillId.ITEM_ENCHANTMENT,
          SkillId.CREATURE_ENCHANTMENT,
          SkillId.VOID_MAGIC);
  private static final double MAX_SPELL_RANGE_METRES = 75;
  private static final double METRES_PER_YARD = 0.9144;

  /** Null until the object's appraisal has come. It may be a vendor's ware. */
  public static @Nullable AppraisalReport ofObject(World world, int id) {
    AppraisalResult result = world.dealings().appraisalOf(id);
    Vendor vendor = world.dealings().vendor();
    Vendor.Ware ware = vendor == null ? null : vendor.ware(id);
    return result == null
        ? null
        : of(
            world,
            result.appraisal(),
            ware != null ? ware.description() : world.possessions().describe(id));
  }

  public static AppraisalReport of(
      World world, Appraisal appraisal, @Nullable WeenieDescription description) {
    AppraisedObject object = new AppraisedObject(appraisal, description);
    LineCollector out = new LineCollector();
    if (appraisal.creature() != null) {
      new CreatureLines(world, object, out).add(appraisal.creature());
    } else {
      new ItemLines(world, object, out).add();
    }
    out.addProse(appraisal.success() ? "" : "You can make out no more.");
    return new AppraisalReport(titleOf(object), out.lines());
  }

  /** It needs only the data files. The range is for the player's own skill. */
  public static AppraisalReport ofSpell(World world, int id) {
    SpellCatalog catalog = world.spellCatalog();
    SpellTable.Spell spell = catalog.spell(id);
    LineCollector out = new LineCollector();
    if (spell != null) {
      int skill =
          spell.school() >= 1 && spell.school() <= SCHOOL_SKILLS.size()
              ? SCHOOL_SKILLS.get(spell.school() - 1)
              : SkillId.NONE;
      out.addIf(skill != SkillId.NONE, "School", world.stats().nameOf(skill));
      out.add(
          "Mana",
          spell.baseMana() + (spell.manaMod() > 0 ? " + " + spell.manaMod() + " per target" : ""));
      out.add("Difficulty", spell.power());
      if (spell.lasting() != null && spell.lasting().seconds() > 0) {
        out.add("Duration", AppraisalText.duration((long) spell.lasting().seconds()));
      }
      double metres =
          Math.min(
              MAX_SPELL_RANGE_METRES,
              spell.rangeConstant() + spell.rangeMod() * world.stats().skillRanks(skill));
      out.addIf(
          metres > 0, "Range", String.format(Locale.ROOT, "%.1f yards", metres / METRES_PER_YARD));
      out.addProse(spell.description());
      out.add(
          "Components",
          catalog
              .componentsOf(
                  id,
                  world.session().lobby().account(),
                  world.possessions().hasFocus(spell.school()))
              .stream()
              .map(SpellComponentTable.Component::name)
              .collect(Collectors.joining(", ")));
    }
    return new AppraisalReport(catalog.nameOf(id), out.lines());
  }

  private static String titleOf(AppraisedObject object) {
    WeenieDescription it = object.description();
    if (it == null) {
      return "";
    }
    if (object.appraisal().creature() != null) {
      return AppraisalText.join(
          " ",
          AllegianceRanks.titleOf(
              object.intValue(IntProperty.ALLEGIANCE_RANK),
              object.intValue(IntProperty.HERITAGE_GROUP),
              object.intValue(IntProperty.GENDER)),
          it.name());
    }
    String plating = object.text(StringProperty.GEAR_PLATING_NAME);
    int amount = Objects.requireNonNullElse(it.stackSize(), 1);
    return !plating.isBlank()
        ? plating
        : amount > 1
            ? AppraisalText.count(amount) + " " + ObjectNames.fullPluralName(it)
            : ObjectNames.fullName(it);
  }
}
