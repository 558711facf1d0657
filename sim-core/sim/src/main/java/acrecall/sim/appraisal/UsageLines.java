package acrecall.sim.appraisal;

import acrecall.protocol.appraisal.HookedItemFlag;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.properties.BoolProperty;
import acrecall.protocol.properties.FloatProperty;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.properties.VitalIdNames;
import acrecall.sim.World;
import acrecall.sim.chat.MessageText;
import acrecall.sim.event.Event;
import acrecall.sim.properties.ActiveEnchantments;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What using an item does: potions, kits, mana stones, containers, books, locks and keys. */
record UsageLines(World world, AppraisedObject item, LineCollector out) {
  /** The id of a cooldown's enchantment is its number with this bit. */
  private static final int COOLDOWN_SPELL = 0x8000;

  void add() {
    addBoost();
    if (item.spells().isEmpty()) {
      out.addCount("Stored mana", item.findInt(IntProperty.ITEM_CUR_MANA));
      out.add("Efficiency", AppraisalText.percent(item.findFloat(FloatProperty.ITEM_EFFICIENCY)));
      out.add(
          "Chance of destruction",
          AppraisalText.percent(item.findFloat(FloatProperty.MANA_STONE_DESTROY_CHANCE)));
    }
    addCapacity();
    addLock();
    out.add("Keys", item.findInt(IntProperty.NUM_KEYS));
    addUses();
    addTimes();
  }

  private void addBoost() {
    Integer boost = item.findInt(IntProperty.BOOST_VALUE);
    int vital = item.intValue(IntProperty.BOOSTER_ENUM);
    if (item.hasFlag(ObjectFlag.HEALER) || item.holdsOnHook(HookedItemFlag.HEALER)) {
      out.add("Healing skill bonus", boost);
      out.add(
          "Restoration bonus", AppraisalText.percent(item.findFloat(FloatProperty.HEALKIT_MOD)));
    } else if (boost != null && vital != 0) {
      out.add(
          boost < 0 ? "Depletes" : "Restores",
          Math.abs(boost.longValue()) + " " + MessageText.of(VitalIdNames.NAMES, vital));
    }
  }

  private void addCapacity() {
    WeenieDescription description = item.description();
    if (description != null && item.appraisal().hook() == null) {
      out.add(
          "Holds",
          AppraisalText.join(
              " and ",
              capacity(description.itemCapacity(), "item"),
              capacity(description.packCapacity(), "container")));
    }
    int pages = item.intValue(IntProperty.APPRAISAL_MAX_PAGES);
    out.addIf(pages > 0, "Pages full", item.intValue(IntProperty.APPRAISAL_PAGES) + " of " + pages);
  }

  /** A capacity is a signed byte, and -1 means none. */
  private static String capacity(@Nullable Integer count, String noun) {
    return count == null || count.byteValue() <= 0
        ? ""
        : count + " " + noun + (count == 1 ? "" : "s");
  }

  /** On a lockpick, which has no lock, the resistance is its bonus. */
  private void addLock() {
    Boolean locked = item.findBool(BoolProperty.LOCKED);
    Integer resistance = item.findInt(IntProperty.RESIST_LOCKPICK);
    if (locked == null) {
      out.addIf(resistance != null && resistance != 0, "Lockpick skill bonus", resistance);
    } else if (item.appraisal().hook() == null) {
      out.add("Lock", locked ? "Locked" : "Unlocked");
      if (locked) {
        Integer chance = item.findInt(IntProperty.APPRAISAL_LOCKPICK_SUCCESS_PERCENT);
        out.add(
            "Lock resistance", resistance == null ? AppraisalText.UNKNOWN : resistance.toString());
        if (chance != null && chance >= 0) {
          out.add(
              "To pick",
              AppraisalText.band(
                  chance,
                  List.of(1, 5, 15, 35, 50, 70, 85, 95),
                  "Impossible",
                  "Ridiculously difficult",
                  "Extremely difficult",
                  "Quite difficult",
                  "Difficult",
                  "Challenging",
                  "Mildly challenging",
                  "Easy",
                  "Trivial"));
        }
      }
    }
  }

  private void addUses() {
    Integer uses = item.findInt(IntProperty.STRUCTURE);
    boolean tool =
        item.hasFlag(ObjectFlag.HEALER | ObjectFlag.LOCKPICK)
            || item.holdsOnHook(HookedItemFlag.HEALER | HookedItemFlag.LOCKPICK);
    if (item.is(BoolProperty.UNLIMITED_USE)) {
      out.add("Uses left", "Unlimited");
    } else if (uses != null) {
      out.add("Uses left", uses);
    } else {
      out.addIf(tool && !item.appraisal().success(), "Uses left", AppraisalText.UNKNOWN);
    }
  }

  private void addTimes() {
    Double cooldown = item.findFloat(FloatProperty.COOLDOWN_DURATION);
    if (cooldown != null && cooldown > 0) {
      out.add("Cooldown", AppraisalText.duration(cooldown.longValue()));
    }
    int shared = item.intValue(IntProperty.SHARED_COOLDOWN);
    for (ActiveEnchantments.Active active : world.character().enchantments().all()) {
      double left =
          active.secondsLeft(
              world.clock().tick() / Event.TICKS_PER_SECOND * Event.TICKS_PER_SECOND);
      if (left > 0 && active.enchantment().id().spell() == (shared | COOLDOWN_SPELL)) {
        out.add("Cooldown left", AppraisalText.duration((long) left));
      }
    }
    Integer life = item.findInt(IntProperty.REMAINING_LIFESPAN);
    if (life != null && item.findInt(IntProperty.LIFESPAN) != null) {
      out.add("Expires", life < 0 ? "Now" : "In " + AppraisalText.duration(life));
    }
  }
}
