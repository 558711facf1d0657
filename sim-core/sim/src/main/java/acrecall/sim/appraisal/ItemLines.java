package acrecall.sim.appraisal;

import acrecall.content.records.rules.SpellTable;
import acrecall.protocol.magic.SpellLayer;
import acrecall.protocol.properties.BoolProperty;
import acrecall.protocol.properties.FloatProperty;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.properties.StringProperty;
import acrecall.sim.World;
import acrecall.sim.appraisal.AppraisalLine.Tone;
import acrecall.sim.objects.ObjectNames;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The appraisal of anything but a creature. */
record ItemLines(World world, AppraisedObject item, LineCollector out) {
  /** The layer of a spell that was cast on the item, and is not its own. */
  private static final int ENCHANTMENT_LAYER = 0x8000;

  // What the server asks to have added to the long description.
  private static final int PREPEND_WORKMANSHIP = 1;
  private static final int APPEND_GEMS = 4;

  void add() {
    TraitLines traits = new TraitLines(world, item, out);
    out.addCount("Value", item.findInt(IntProperty.VALUE));
    out.addCount("Burden", item.findInt(IntProperty.ENCUMBRANCE_VAL));
    addCrafting();
    traits.addSetAndRatings();
    out.startSection();
    new CombatLines(world, item, out).add();
    out.startSection();
    addSpells();
    out.startSection();
    traits.addProperties();
    new RequirementLines(world, item, out).add();
    new UsageLines(world, item, out).add();
    Stream.of(item.text(StringProperty.USE), description()).distinct().forEach(out::addProse);
    addSpellDescriptions();
    out.startSection();
    out.add("Inscription", item.text(StringProperty.INSCRIPTION));
    out.add("Inscribed by", item.text(StringProperty.SCRIBE_NAME));
  }

  private void addCrafting() {
    out.add("Material", ObjectNames.materialName(material()));
    Integer total = item.findInt(IntProperty.ITEM_WORKMANSHIP);
    int salvaged = item.intValue(IntProperty.NUM_ITEMS_IN_MATERIAL);
    if (total != null) {
      // A bag of salvage has the sum over the items that went into it.
      double average = (double) total / Math.max(1, salvaged);
      String figure = salvaged > 0 ? String.format(Locale.ROOT, "%.2f", average) : total.toString();
      out.add(
          "Workmanship",
          total,
          (AppraisalText.workmanship(Math.round(average)) + " (" + figure + ")").strip(),
          Tone.PLAIN);
    }
    out.addIf(salvaged > 0, "Items salvaged", salvaged);
    out.add("Times tinkered", item.findInt(IntProperty.NUM_TIMES_TINKERED));
    out.add("Last tinkered by", item.text(StringProperty.TINKER_NAME));
    out.add("Imbued by", item.text(StringProperty.IMBUER_NAME));
    // On an item that only one player can wield or activate, this name is that player's.
    out.addIf(
        !item.is(BoolProperty.APPRAISAL_HAS_ALLOWED_WIELDER)
            && !item.is(BoolProperty.APPRAISAL_HAS_ALLOWED_ACTIVATOR),
        "Created by",
        item.text(StringProperty.CRAFTSMAN_NAME));
  }

  private @Nullable Integer material() {
    Integer appraised = item.findInt(IntProperty.MATERIAL_TYPE);
    return appraised != null || item.description() == null
        ? appraised
        : item.description().material();
  }

  private void addSpells() {
    if (!item.appraisal().success()) {
      out.addIf(!item.spells().isEmpty(), "Spells", AppraisalText.UNKNOWN);
      return;
    }
    for (SpellLayer each : item.spells()) {
      out.add(
          (each.layer() & ENCHANTMENT_LAYER) != 0 ? "Enchantment" : "Spell",
          world.spellCatalog().nameOf(each.spell()));
    }
    out.add("Spellcraft", item.findInt(IntProperty.ITEM_SPELLCRAFT));
    Integer most = item.findInt(IntProperty.ITEM_MAX_MANA);
    out.addIf(most != null, "Mana", item.intValue(IntProperty.ITEM_CUR_MANA) + " / " + most);
    Double rate = item.findFloat(FloatProperty.MANA_RATE);
    if (rate != null && rate != 0 && !item.spells().isEmpty()) {
      out.add("Mana cost", "1 point per " + Math.round(Math.abs(1 / rate)) + " seconds");
    } else {
      int cost = item.intValue(IntProperty.ITEM_MANA_COST);
      out.add(
          "Mana cost",
          item.findInt(IntProperty.ITEM_MANA_COST),
          cost + (cost > 0 ? ", less with Mana Conversion" : ""),
          Tone.PLAIN);
    }
  }

  private void addSpellDescriptions() {
    for (SpellLayer each : item.spells()) {
      SpellTable.Spell spell = world.spellCatalog().spell(each.spell());
      if (spell != null && item.appraisal().success()) {
        out.add(spell.name(), spell.description());
      }
    }
  }

  private String description() {
    String text = item.text(StringProperty.LONG_DESC);
    if (text.isBlank()) {
      return item.text(StringProperty.SHORT_DESC);
    }
    String plating = item.text(StringProperty.GEAR_PLATING_NAME);
    text = plating.isBlank() ? text : plating;
    Integer extras = item.findInt(IntProperty.APPRAISAL_LONG_DESC_DECORATION);
    if (extras == null) {
      return text;
    }
    int gems = item.intValue(IntProperty.GEM_COUNT);
    return AppraisalText.join(
            " ",
            (extras & PREPEND_WORKMANSHIP) == 0
                ? ""
                : AppraisalText.workmanship(item.intValue(IntProperty.ITEM_WORKMANSHIP)),
            ObjectNames.withMaterial(material(), text))
        + ((extras & APPEND_GEMS) == 0 || gems == 0
            ? ""
            : ", set with " + AppraisalText.gems(gems, item.intValue(IntProperty.GEM_TYPE)));
  }
}
