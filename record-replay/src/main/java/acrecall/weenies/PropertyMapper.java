package acrecall.weenies;

import static acrecall.weenies.WeenieKey.Table.ATTRIBUTE;
import static acrecall.weenies.WeenieKey.Table.BOOL;
import static acrecall.weenies.WeenieKey.Table.DATA_ID;
import static acrecall.weenies.WeenieKey.Table.FLOAT;
import static acrecall.weenies.WeenieKey.Table.INT;
import static acrecall.weenies.WeenieKey.Table.INT64;
import static acrecall.weenies.WeenieKey.Table.SPELL;
import static acrecall.weenies.WeenieKey.Table.STOCK;
import static acrecall.weenies.WeenieKey.Table.STRING;
import static acrecall.weenies.WeenieKey.Table.VITAL;

import acrecall.codec.Pairs;
import acrecall.protocol.appraisal.Appraisal;
import acrecall.protocol.appraisal.ArmorHighlight;
import acrecall.protocol.appraisal.ArmorProtection;
import acrecall.protocol.appraisal.AttributeHighlight;
import acrecall.protocol.appraisal.CreatureAppraisal;
import acrecall.protocol.appraisal.CreatureFigures;
import acrecall.protocol.appraisal.ResistanceHighlight;
import acrecall.protocol.appraisal.WeaponAppraisal;
import acrecall.protocol.appraisal.WeaponHighlight;
import acrecall.protocol.magic.SpellLayer;
import acrecall.protocol.objects.Appearance;
import acrecall.protocol.objects.PhysicsDescription;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.properties.AttributeId;
import acrecall.protocol.properties.BoolProperty;
import acrecall.protocol.properties.DataIdProperty;
import acrecall.protocol.properties.FloatProperty;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.properties.PropertyTable;
import acrecall.protocol.properties.VitalId;
import acrecall.protocol.trade.VendorItemAmount;
import acrecall.protocol.trade.VendorMessage;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the fields of one message into the properties that ACE would make them from. */
final class PropertyMapper {
  private static final int CAST_ON_OBJECT = 0x8000;
  private static final int UNLIMITED_STOCK = -1;

  private final ObjectSighting sighting;
  private final SourceRecord source;
  private final Evidence evidence;

  /** The properties that this message does not show as the weenie has them. */
  private final Set<WeenieKey> masked = new HashSet<>();

  PropertyMapper(ObjectSighting sighting, SourceRecord source, Evidence evidence) {
    this.sighting = sighting;
    this.source = source;
    this.evidence = evidence;
  }

  void description(WeenieDescription game, boolean inFlight, boolean forSale) {
    sighting.evidence.add(evidence);
    put(WeenieKey.TYPE, WeenieTypeGuess.of(game, inFlight));
    new DescribedProperties(this::put).ofClass(game);
    // A new object is whole.
    if (game.structure() != null) {
      record(INT.key(IntProperty.STRUCTURE), sighting.mutated ? null : game.maxStructure());
    }
    if (game.maxStackSize() != null) {
      int size = Math.max(1, Objects.requireNonNullElse(game.stackSize(), 1));
      put(INT, IntProperty.STACK_SIZE, 1);
      perUnit(IntProperty.VALUE, IntProperty.STACK_UNIT_VALUE, game.value(), size);
      perUnit(IntProperty.ENCUMBRANCE_VAL, IntProperty.STACK_UNIT_ENCUMBRANCE, game.burden(), size);
      return;
    }
    if (hasContents(game) && !forSale) {
      mask(INT.keys(IntProperty.VALUE, IntProperty.ENCUMBRANCE_VAL));
    }
    put(INT, IntProperty.VALUE, game.value());
    put(INT, IntProperty.ENCUMBRANCE_VAL, game.burden());
  }

  private static boolean hasContents(WeenieDescription game) {
    return Objects.requireNonNullElse(game.itemCapacity(), 0) != 0;
  }

  private void perUnit(int whole, int unit, @Nullable Integer total, int size) {
    int sum = Objects.requireNonNullElse(total, 0);
    // A burden that overflowed its 16 bits does not divide.
    if (sum % size != 0) {
      mask(INT.keys(whole, unit));
    }
    put(INT, whole, sum / size);
    put(INT, unit, sum / size);
  }

  void physics(PhysicsDescription physics, Appearance look) {
    sighting.evidence.add(evidence);
    put(
        INT,
        IntProperty.PHYSICS_STATE,
        InstanceProperties.weenieState(physics.state(), sighting.description));
    new DescribedProperties(this::put).ofModel(physics, look);
    if (look.recolours().size() + look.textures().size() + look.parts().size() > 0) {
      put(WeenieKey.APPEARANCE, look);
    }
  }

  void appraisal(Appraisal appraisal) {
    if (appraisal.success()) {
      sighting.evidence.add(evidence);
    }
    WeenieDescription game = sighting.description;
    if (game.maxStackSize() != null || hasContents(game) || appraisal.creature() != null) {
      mask(INT.keys(IntProperty.VALUE, IntProperty.ENCUMBRANCE_VAL));
    }
    maskEnchanted(appraisal);
    maskPlaceholders(appraisal.floats());
    putAll(INT, appraisal.ints());
    putAll(INT64, appraisal.int64s());
    putAll(BOOL, appraisal.bools());
    putAll(FLOAT, appraisal.floats());
    putAll(STRING, appraisal.strings());
    putAll(DATA_ID, appraisal.dataIds());
    if (appraisal.ints() != null) {
      // A new object is fully charged.
      record(
          INT.key(IntProperty.ITEM_CUR_MANA),
          sighting.mutated ? null : appraisal.ints().get(IntProperty.ITEM_MAX_MANA));
      put(
          DATA_ID,
          DataIdProperty.ITEM_SKILL_LIMIT,
          appraisal.ints().get(IntProperty.APPRAISAL_ITEM_SKILL));
    }
    spells(appraisal);
    if (appraisal.armor() != null) {
      armor(appraisal.armor());
    }
    if (appraisal.weapon() != null) {
      weapon(appraisal.weapon());
    }
    if (appraisal.creature() != null) {
      creature(appraisal.creature());
    }
  }

  private void maskEnchanted(Appraisal appraisal) {
    int armor = Objects.requireNonNullElse(appraisal.armorChanged(), 0);
    int weapon = Objects.requireNonNullElse(appraisal.weaponChanged(), 0);
    int other = Objects.requireNonNullElse(appraisal.resistancesChanged(), 0);
    maskIfSet(INT, IntProperty.ARMOR_LEVEL, armor & ArmorHighlight.ARMOR_LEVEL);
    maskIfSet(FLOAT, FloatProperty.ARMOR_MOD_VS_SLASH, armor & ArmorHighlight.SLASHING_PROTECTION);
    maskIfSet(FLOAT, FloatProperty.ARMOR_MOD_VS_PIERCE, armor & ArmorHighlight.PIERCING_PROTECTION);
    maskIfSet(
        FLOAT, FloatProperty.ARMOR_MOD_VS_BLUDGEON, armor & ArmorHighlight.BLUDGEONING_PROTECTION);
    maskIfSet(FLOAT, FloatProperty.ARMOR_MOD_VS_COLD, armor & ArmorHighlight.COLD_PROTECTION);
    maskIfSet(FLOAT, FloatProperty.ARMOR_MOD_VS_FIRE, armor & ArmorHighlight.FIRE_PROTECTION);
    maskIfSet(FLOAT, FloatProperty.ARMOR_MOD_VS_ACID, armor & ArmorHighlight.ACID_PROTECTION);
    maskIfSet(
        FLOAT, FloatProperty.ARMOR_MOD_VS_ELECTRIC, armor & ArmorHighlight.LIGHTNING_PROTECTION);
    maskIfSet(INT, IntProperty.DAMAGE, weapon & WeaponHighlight.DAMAGE);
    maskIfSet(INT, IntProperty.WEAPON_TIME, weapon & WeaponHighlight.SPEED);
    maskIfSet(FLOAT, FloatProperty.WEAPON_OFFENSE, weapon & WeaponHighlight.ATTACK_SKILL);
    maskIfSet(FLOAT, FloatProperty.WEAPON_DEFENSE, weapon & WeaponHighlight.MELEE_DEFENSE);
    maskIfSet(FLOAT, FloatProperty.DAMAGE_VARIANCE, weapon & WeaponHighlight.DAMAGE_VARIANCE);
    maskIfSet(FLOAT, FloatProperty.DAMAGE_MOD, weapon & WeaponHighlight.DAMAGE_MOD);
    maskIfSet(
        FLOAT, FloatProperty.MANA_CONVERSION_MOD, other & ResistanceHighlight.MANA_CONVERSION_MOD);
    maskIfSet(
        FLOAT,
        FloatProperty.ELEMENTAL_DAMAGE_MOD,
        other & ResistanceHighlight.ELEMENTAL_DAMAGE_MOD);
  }

  /** For these, a server may send 1 to say only that the item has the property. */
  private void maskPlaceholders(@Nullable Pairs<Integer, Double> floats) {
    mask(
        FLOAT
            .keys(
                FloatProperty.CRITICAL_MULTIPLIER,
                FloatProperty.CRITICAL_FREQUENCY,
                FloatProperty.ABSORB_MAGIC_DAMAGE)
            .filter(key -> floats != null && Objects.equals(floats.get(key.id()), 1.0)));
  }

  /** The list also has the spell that a use or a hit casts, which ACE keeps as a data id. */
  private void spells(Appraisal appraisal) {
    Integer onUse = sighting.description.spell();
    Integer onHit =
        appraisal.dataIds() == null ? null : appraisal.dataIds().get(DataIdProperty.PROC_SPELL);
    for (SpellLayer one : Objects.requireNonNullElse(appraisal.spells(), List.<SpellLayer>of())) {
      Integer spell = one.spell();
      if ((one.layer() & CAST_ON_OBJECT) == 0 && !spell.equals(onUse) && !spell.equals(onHit)) {
        put(SPELL, spell, true);
      }
    }
  }

  private void armor(ArmorProtection armor) {
    put(FLOAT, FloatProperty.ARMOR_MOD_VS_SLASH, armor.slash());
    put(FLOAT, FloatProperty.ARMOR_MOD_VS_PIERCE, armor.pierce());
    put(FLOAT, FloatProperty.ARMOR_MOD_VS_BLUDGEON, armor.bludgeon());
    put(FLOAT, FloatProperty.ARMOR_MOD_VS_COLD, armor.cold());
    put(FLOAT, FloatProperty.ARMOR_MOD_VS_FIRE, armor.fire());
    put(FLOAT, FloatProperty.ARMOR_MOD_VS_ACID, armor.acid());
    put(FLOAT, FloatProperty.ARMOR_MOD_VS_ELECTRIC, armor.lightning());
    put(FLOAT, FloatProperty.ARMOR_MOD_VS_NETHER, armor.nether());
  }

  private void weapon(WeaponAppraisal weapon) {
    put(INT, IntProperty.DAMAGE, weapon.damage());
    put(INT, IntProperty.DAMAGE_TYPE, weapon.damageType());
    put(INT, IntProperty.WEAPON_SKILL, weapon.skill());
    put(INT, IntProperty.WEAPON_TIME, weapon.speed());
    put(FLOAT, FloatProperty.DAMAGE_VARIANCE, weapon.variance());
    put(FLOAT, FloatProperty.DAMAGE_MOD, weapon.damageModifier());
    put(FLOAT, FloatProperty.WEAPON_LENGTH, weapon.length());
    put(FLOAT, FloatProperty.MAXIMUM_VELOCITY, weapon.maxVelocity());
    put(FLOAT, FloatProperty.WEAPON_OFFENSE, weapon.offense());
  }

  /** A vital is kept as its maximum, which follows its attribute. */
  private void creature(CreatureAppraisal creature) {
    int changed = Objects.requireNonNullElse(creature.changed(), 0);
    maskIfSet(ATTRIBUTE, AttributeId.STRENGTH, changed & AttributeHighlight.STRENGTH);
    maskIfSet(ATTRIBUTE, AttributeId.ENDURANCE, changed & AttributeHighlight.ENDURANCE);
    maskIfSet(ATTRIBUTE, AttributeId.QUICKNESS, changed & AttributeHighlight.QUICKNESS);
    maskIfSet(ATTRIBUTE, AttributeId.COORDINATION, changed & AttributeHighlight.COORDINATION);
    maskIfSet(ATTRIBUTE, AttributeId.FOCUS, changed & AttributeHighlight.FOCUS);
    maskIfSet(ATTRIBUTE, AttributeId.SELF, changed & AttributeHighlight.SELF);
    maskIfSet(
        VITAL,
        VitalId.MAX_HEALTH,
        changed & (AttributeHighlight.HEALTH | AttributeHighlight.ENDURANCE));
    maskIfSet(
        VITAL,
        VitalId.MAX_STAMINA,
        changed & (AttributeHighlight.STAMINA | AttributeHighlight.ENDURANCE));
    maskIfSet(
        VITAL, VitalId.MAX_MANA, changed & (AttributeHighlight.MANA | AttributeHighlight.SELF));
    put(VITAL, VitalId.MAX_HEALTH, creature.maxHealth());
    CreatureFigures figures = creature.figures();
    if (figures != null) {
      put(ATTRIBUTE, AttributeId.STRENGTH, figures.strength());
      put(ATTRIBUTE, AttributeId.ENDURANCE, figures.endurance());
      put(ATTRIBUTE, AttributeId.QUICKNESS, figures.quickness());
      put(ATTRIBUTE, AttributeId.COORDINATION, figures.coordination());
      put(ATTRIBUTE, AttributeId.FOCUS, figures.focus());
      put(ATTRIBUTE, AttributeId.SELF, figures.self());
      put(VITAL, VitalId.MAX_STAMINA, figures.maxStamina());
      put(VITAL, VitalId.MAX_MANA, figures.maxMana());
    }
  }

  void vendor(VendorMessage.VendorStock stock) {
    sighting.evidence.add(evidence);
    put(INT, IntProperty.MERCHANDISE_ITEM_TYPES, stock.typesBought());
    put(INT, IntProperty.MERCHANDISE_MIN_VALUE, stock.minValue());
    put(INT, IntProperty.MERCHANDISE_MAX_VALUE, stock.maxValue());
    put(BOOL, BoolProperty.DEAL_MAGICAL_ITEMS, stock.buysMagic());
    put(FLOAT, FloatProperty.BUY_PRICE, stock.buyRate());
    put(FLOAT, FloatProperty.SELL_PRICE, stock.sellRate());
    put(DATA_ID, DataIdProperty.ALTERNATE_CURRENCY, stock.currencyClassId());
    for (VendorItemAmount goods : stock.goods()) {
      // What players have sold to the vendor is listed with its amount.
      if (goods.description() != null && goods.amount() == UNLIMITED_STOCK) {
        put(STOCK, goods.description().classId(), true);
      }
    }
  }

  private void maskIfSet(WeenieKey.Table table, int id, int flag) {
    if (flag != 0) {
      mask(table.keys(id));
    }
  }

  private void mask(Stream<WeenieKey> keys) {
    keys.forEach(masked::add);
    sighting.masked.addAll(masked);
  }

  private void putAll(WeenieKey.Table table, @Nullable Pairs<Integer, ?> pairs) {
    if (pairs != null) {
      // The schema's keys have 16 bits.
      pairs.entries().stream()
          .filter(pair -> pair.key() >>> 16 == 0)
          .forEach(pair -> put(table, pair.key(), pair.value()));
    }
  }

  private void put(PropertyTable table, int id, Object value) {
    put(WeenieKey.Table.valueOf(table.name()), id, value);
  }

  /** A data id of 0 names nothing. */
  private void put(WeenieKey.Table table, int id, @Nullable Object value) {
    if (table != DATA_ID || !Objects.equals(value, 0)) {
      put(table.key(id), value);
    }
  }

  private void put(WeenieKey key, @Nullable Object value) {
    if (!masked.contains(key) && InstanceProperties.belongsToWeenie(key, sighting.mutated)) {
      record(key, value);
    }
  }

  private void record(WeenieKey key, @Nullable Object value) {
    if (value == null) {
      return;
    }
    Object kept = value;
    if (key.table() == FLOAT) {
      double real = ((Number) value).doubleValue();
      if (!Double.isFinite(real)) {
        mask(Stream.of(key));
        return;
      }
      // Servers widen floats, so that 0.8 arrives as 0.800000011920929.
      kept =
          (double) (float) real == real ? Double.parseDouble(Float.toString((float) real)) : real;
    }
    sighting.observations.putIfAbsent(new ObjectSighting.Observation(key, kept, evidence), source);
  }
}
