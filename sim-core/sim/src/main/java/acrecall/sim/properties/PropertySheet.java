package acrecall.sim.properties;

import acrecall.codec.Pairs;
import acrecall.codec.annotations.DataId;
import acrecall.codec.annotations.Named;
import acrecall.codec.annotations.ObjectId;
import acrecall.codec.state.State;
import acrecall.codec.state.Table;
import acrecall.codec.state.Tracked;
import acrecall.protocol.character.Attributes;
import acrecall.protocol.character.CharacterQualities;
import acrecall.protocol.character.PropertyTables;
import acrecall.protocol.properties.Attribute;
import acrecall.protocol.properties.AttributeId;
import acrecall.protocol.properties.BoolProperty;
import acrecall.protocol.properties.DataIdProperty;
import acrecall.protocol.properties.FloatProperty;
import acrecall.protocol.properties.Int64Property;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.properties.ObjectIdProperty;
import acrecall.protocol.properties.PositionProperty;
import acrecall.protocol.properties.PropertyChange;
import acrecall.protocol.properties.PropertyTable;
import acrecall.protocol.properties.PropertyValue;
import acrecall.protocol.properties.Skill;
import acrecall.protocol.properties.SkillId;
import acrecall.protocol.properties.StringProperty;
import acrecall.protocol.properties.Training;
import acrecall.protocol.properties.Vital;
import acrecall.protocol.properties.VitalId;
import acrecall.protocol.space.Position;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One object's properties, attributes, vitals and skills. */
@State
public final class PropertySheet extends Tracked {
  /** The game defines under a thousand. */
  private static final int MAX_KEYS = 4096;

  private static final Attribute NO_ATTRIBUTE = new Attribute(0, 0, 0);
  private static final Vital NO_VITAL = new Vital(0, 0, 0, 0);
  private static final Skill NO_SKILL = new Skill(0, 1, Training.UNTRAINED, 0, 0, 0, 0);

  final @Named(IntProperty.class) Table<Integer> ints = new Table<>();
  final @Named(Int64Property.class) Table<Long> int64s = new Table<>();
  final @Named(BoolProperty.class) Table<Boolean> bools = new Table<>();
  final @Named(FloatProperty.class) Table<Double> floats = new Table<>();
  final @Named(StringProperty.class) Table<String> strings = new Table<>();
  final @Named(DataIdProperty.class) Table<@DataId Integer> dataIds = new Table<>();
  final @Named(ObjectIdProperty.class) Table<@ObjectId Integer> objectIds = new Table<>();
  final @Named(PositionProperty.class) Table<Position> positions = new Table<>();
  final @Named(AttributeId.class) Table<Attribute> attributes = new Table<>();

  /** By the id of the vital's maximum. */
  final @Named(VitalId.class) Table<Vital> vitals = new Table<>();

  final @Named(SkillId.class) Table<Skill> skills = new Table<>();

  /** The last sequence of each key, with its table's number in the high half. */
  final Table<Integer> sequences = new Table<>();

  public @Nullable Integer intValue(int key) {
    return ints.get(key);
  }

  public @Nullable Integer objectId(int key) {
    return objectIds.get(key);
  }

  public @Nullable Position position(int key) {
    return positions.get(key);
  }

  public @Nullable Attribute attribute(int id) {
    return attributes.get(id);
  }

  /** By either of the vital's ids. */
  public @Nullable Vital vital(int id) {
    return vitals.get(maximumOf(id));
  }

  public @Nullable Skill skill(int id) {
    return skills.get(id);
  }

  /** Records an update's sequence, one byte that wraps around, unless a later one has come. */
  public boolean accepts(PropertyTable table, int key, int sequence) {
    long slot = (long) table.statType() << 32 | Integer.toUnsignedLong(key);
    Integer last = sequences.get(slot);
    if (last == null ? sequences.size() >= MAX_KEYS : (byte) (sequence - last) < 0) {
      return false;
    }
    sequences.put(slot, sequence);
    return true;
  }

  /** Returns whether the change was newer than the stored value. */
  public boolean apply(PropertyChange change) {
    if (!accepts(change.table(), change.key(), change.sequence())) {
      return false;
    }
    int key = change.key();
    switch (change.newValue()) {
      case null -> tableOf(change.table()).remove(key);
      case PropertyValue.Whole(int value) -> ints.put(key, value);
      case PropertyValue.Whole64(long value) -> int64s.put(key, value);
      case PropertyValue.Switch(boolean value) -> bools.put(key, value);
      case PropertyValue.Real(double value) -> floats.put(key, value);
      case PropertyValue.Words(String value) -> strings.put(key, value);
      case PropertyValue.DataReference(int value) -> dataIds.put(key, value);
      case PropertyValue.ObjectReference(int value) -> objectIds.put(key, value);
      case PropertyValue.Location(Position value) -> positions.put(key, value);
      case Attribute value -> attributes.put(key, value);
      case Vital value -> vitals.put(maximumOf(key), value);
      case Skill value -> skills.put(key, value);
      case PropertyValue.Level(int current) -> {
        Vital was = Objects.requireNonNullElse(vital(key), NO_VITAL);
        vitals.put(
            maximumOf(key), new Vital(was.ranks(), was.innate(), was.experienceSpent(), current));
      }
      case PropertyValue.Ranks(int ranks) when change.table() == PropertyTable.ATTRIBUTE -> {
        Attribute was = Objects.requireNonNullElse(attribute(key), NO_ATTRIBUTE);
        attributes.put(key, new Attribute(ranks, was.innate(), was.experienceSpent()));
      }
      case PropertyValue.Ranks(int ranks) -> amendSkill(key, ranks, null);
      case PropertyValue.SkillTraining(int training) -> amendSkill(key, null, training);
    }
    return true;
  }

  void describe(PropertyTables tables, CharacterQualities abilities) {
    putAll(ints, tables.ints());
    putAll(int64s, tables.int64s());
    putAll(bools, tables.bools());
    putAll(floats, tables.floats());
    putAll(strings, tables.strings());
    putAll(dataIds, tables.dataIds());
    putAll(objectIds, tables.objectIds());
    putAll(positions, tables.positions());
    putAll(skills, abilities.skills());
    Attributes all = abilities.attributes();
    if (all != null) {
      put(attributes, AttributeId.STRENGTH, all.strength());
      put(attributes, AttributeId.ENDURANCE, all.endurance());
      put(attributes, AttributeId.QUICKNESS, all.quickness());
      put(attributes, AttributeId.COORDINATION, all.coordination());
      put(attributes, AttributeId.FOCUS, all.focus());
      put(attributes, AttributeId.SELF, all.self());
      put(vitals, VitalId.MAX_HEALTH, all.health());
      put(vitals, VitalId.MAX_STAMINA, all.stamina());
      put(vitals, VitalId.MAX_MANA, all.mana());
    }
  }

  private void amendSkill(int id, @Nullable Integer ranks, @Nullable Integer training) {
    Skill was = Objects.requireNonNullElse(skill(id), NO_SKILL);
    skills.put(
        id,
        new Skill(
            ranks == null ? was.ranks() : ranks,
            was.version(),
            training == null ? was.training() : training,
            was.experienceSpent(),
            was.innate(),
            was.lastDifficulty(),
            was.lastUsedSeconds()));
  }

  private Table<?> tableOf(PropertyTable table) {
    return switch (table) {
      case INT -> ints;
      case INT64 -> int64s;
      case BOOL -> bools;
      case FLOAT -> floats;
      case STRING -> strings;
      case DATA_ID -> dataIds;
      case OBJECT_ID -> objectIds;
      case POSITION -> positions;
      case ATTRIBUTE -> attributes;
      case VITAL -> vitals;
      case SKILL -> skills;
    };
  }

  /** A vital's maximum has an odd id, and its present level the even one after it. */
  private static int maximumOf(int vital) {
    return (vital - 1) | 1;
  }

  private static <V> void putAll(Table<V> table, @Nullable Pairs<Integer, V> pairs) {
    if (pairs != null) {
      pairs.entries().forEach(pair -> put(table, pair.key(), pair.value()));
    }
  }

  private static <V> void put(Table<V> table, int key, @Nullable V value) {
    if (value != null && table.size() < MAX_KEYS) {
      table.put(key, value);
    }
  }
}
