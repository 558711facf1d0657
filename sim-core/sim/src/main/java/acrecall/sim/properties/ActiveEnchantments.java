package acrecall.sim.properties;

import acrecall.codec.state.State;
import acrecall.codec.state.Table;
import acrecall.codec.state.Tracked;
import acrecall.protocol.magic.Enchantment;
import acrecall.protocol.magic.EnchantmentFlag;
import acrecall.protocol.magic.Enchantments;
import acrecall.protocol.magic.SpellLayer;
import acrecall.protocol.magic.SpellNotice;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.properties.SkillId;
import acrecall.sim.event.Event;
import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The spells that are on the player's character. */
@State
public final class ActiveEnchantments extends Tracked {
  public static final int MAX_ENCHANTMENTS = 1024;

  private static final int COOLDOWN_SPELLS = 0x8000;

  /** An enchantment, whose own times count from the tick at which it was received. */
  public record Active(Enchantment enchantment, long tick) {
    /** Negative for one that does not run out. */
    public double secondsLeft(long now) {
      return enchantment.durationSeconds() < 0
          ? -1
          : Math.max(
              0,
              startSeconds()
                  + enchantment.durationSeconds()
                  - (double) now / Event.TICKS_PER_SECOND);
    }

    double startSeconds() {
      return (double) tick / Event.TICKS_PER_SECOND + enchantment.startSeconds();
    }
  }

  /** By spell and layer. */
  final Table<Active> layers = new Table<>();

  public List<Active> all() {
    return layers.values();
  }

  /** Those that have an effect: no cooldown, and none that another of its category overrides. */
  public List<Active> effective() {
    TreeMap<Integer, Active> strongest = new TreeMap<>();
    for (Active active : all()) {
      if (!is(active, EnchantmentFlag.COOLDOWN)) {
        strongest.merge(active.enchantment().category(), active, ActiveEnchantments::stronger);
      }
    }
    return List.copyOf(strongest.values());
  }

  /** Those that stop an item from being used again. */
  public List<Active> cooldowns() {
    return all().stream().filter(active -> is(active, EnchantmentFlag.COOLDOWN)).toList();
  }

  /** The {@code SharedCooldown} of the items that a cooldown blocks. */
  public static int sharedCooldownOf(Active cooldown) {
    return cooldown.enchantment().id().spell() & ~COOLDOWN_SPELLS;
  }

  /** Whether a cooldown is the one that an item shares with others of its kind. */
  public static boolean isCooldownOf(Active cooldown, WeenieDescription item) {
    Integer shared = item.cooldownId();
    return shared != null && cooldown.enchantment().id().spell() == (shared | COOLDOWN_SPELLS);
  }

  public void onServerMessage(SpellNotice notice, long tick) {
    switch (notice) {
      case SpellNotice.Enchanted one -> add(one.enchantment(), tick);
      case SpellNotice.EnchantedMany many -> addAll(many.enchantments(), tick);
      case SpellNotice.EnchantmentExpired one -> remove(one.id());
      case SpellNotice.EnchantmentDispelled one -> remove(one.id());
      case SpellNotice.EnchantmentsExpired many -> many.ids().forEach(this::remove);
      case SpellNotice.EnchantmentsDispelled many -> many.ids().forEach(this::remove);
      case SpellNotice.EnchantmentsPurged _ -> purge(0);
      case SpellNotice.HarmfulEnchantmentsPurged _ -> purge(EnchantmentFlag.BENEFICIAL);
      case SpellNotice.SpellLearned _, SpellNotice.SpellForgotten _ -> {}
    }
  }

  /** The death penalty's factor on the character's skills and vitals, from 0 to 1. */
  public float vitae() {
    for (int i = 0; i < layers.size(); i++) {
      if (is(layers.valueAt(i), EnchantmentFlag.VITAE)) {
        return layers.valueAt(i).enchantment().value();
      }
    }
    return 1;
  }

  /**
   * The product of the factors on one key of a table, which is named by its {@link
   * EnchantmentFlag}.
   */
  public float factor(int table, int key) {
    float product = 1;
    for (Active active : inForce(table, key, EnchantmentFlag.MULTIPLICATIVE)) {
      product *= active.enchantment().value();
    }
    return product;
  }

  public float bonus(int table, int key) {
    float sum = 0;
    for (Active active : inForce(table, key, EnchantmentFlag.ADDITIVE)) {
      sum += active.enchantment().value();
    }
    return sum;
  }

  void describe(@Nullable Enchantments all, long tick) {
    layers.clear();
    if (all != null) {
      addAll(all.multiplying(), tick);
      addAll(all.adding(), tick);
      addAll(all.cooldowns(), tick);
      addAll(all.vitae() == null ? null : List.of(all.vitae()), tick);
    }
  }

  /** Of each category only the most powerful counts, and of equals the latest. */
  private Collection<Active> inForce(int table, int key, int manner) {
    TreeMap<Integer, Active> strongest = new TreeMap<>();
    for (int i = 0; i < layers.size(); i++) {
      Active active = layers.valueAt(i);
      Enchantment spell = active.enchantment();
      if (is(active, table)
          && is(active, manner)
          && !is(active, EnchantmentFlag.VITAE)
          && (spell.key() == key || (spell.key() == 0 && coversAsGroup(active, key)))) {
        strongest.merge(spell.category(), active, ActiveEnchantments::stronger);
      }
    }
    return strongest.values();
  }

  private static boolean coversAsGroup(Active active, int key) {
    if (is(active, EnchantmentFlag.ATTACK_SKILLS | EnchantmentFlag.DEFENSE_SKILLS)) {
      return is(active, groupOf(key));
    }
    return is(active, EnchantmentFlag.MULTIPLE_STAT);
  }

  /** The flag of the group that a skill is in, or 0. */
  private static int groupOf(int skill) {
    return switch (skill) {
      case SkillId.MELEE_DEFENSE, SkillId.MISSILE_DEFENSE, SkillId.MAGIC_DEFENSE, SkillId.SHIELD ->
          EnchantmentFlag.DEFENSE_SKILLS;
      case SkillId.HEAVY_WEAPONS,
          SkillId.LIGHT_WEAPONS,
          SkillId.FINESSE_WEAPONS,
          SkillId.MISSILE_WEAPONS,
          SkillId.TWO_HANDED_COMBAT,
          SkillId.DUAL_WIELD,
          SkillId.WAR_MAGIC,
          SkillId.LIFE_MAGIC,
          SkillId.VOID_MAGIC,
          SkillId.AXE,
          SkillId.BOW,
          SkillId.CROSSBOW,
          SkillId.DAGGER,
          SkillId.MACE,
          SkillId.SLING,
          SkillId.SPEAR,
          SkillId.STAFF,
          SkillId.SWORD,
          SkillId.THROWN_WEAPON,
          SkillId.UNARMED_COMBAT ->
          EnchantmentFlag.ATTACK_SKILLS;
      default -> 0;
    };
  }

  private static Active stronger(Active a, Active b) {
    int order = Integer.compare(a.enchantment().power(), b.enchantment().power());
    return order > 0 || (order == 0 && a.startSeconds() > b.startSeconds()) ? a : b;
  }

  /** Vitae, cooldowns and the spells of worn items outlast a purge. */
  private void purge(int spared) {
    layers.removeIf(
        active ->
            active.enchantment().durationSeconds() >= 0
                && !is(active, spared | EnchantmentFlag.VITAE | EnchantmentFlag.COOLDOWN));
  }

  private void addAll(@Nullable List<Enchantment> enchantments, long tick) {
    if (enchantments != null) {
      enchantments.forEach(enchantment -> add(enchantment, tick));
    }
  }

  private void add(Enchantment enchantment, long tick) {
    if (layers.size() < MAX_ENCHANTMENTS) {
      layers.put(keyOf(enchantment.id()), new Active(enchantment, tick));
    }
  }

  private void remove(SpellLayer id) {
    layers.remove(keyOf(id));
  }

  private static int keyOf(SpellLayer id) {
    return id.spell() << 16 | id.layer();
  }

  private static boolean is(Active active, int flags) {
    return (active.enchantment().flags() & flags) != 0;
  }
}
