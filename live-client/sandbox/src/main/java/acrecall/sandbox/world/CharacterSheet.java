package acrecall.sandbox.world;

import static java.util.Objects.requireNonNull;

import acrecall.codec.Pairs;
import acrecall.content.records.rules.AttributeFormula;
import acrecall.content.records.rules.ExperienceTable;
import acrecall.content.records.rules.VitalTable;
import acrecall.protocol.character.Advancement;
import acrecall.protocol.character.AttributesCodec;
import acrecall.protocol.character.CharacterQualitiesCodec;
import acrecall.protocol.character.PlayerDescription;
import acrecall.protocol.character.PropertyTablesCodec;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.inventory.EquippedItem;
import acrecall.protocol.login.CreateCharacter;
import acrecall.protocol.magic.Enchantment;
import acrecall.protocol.magic.EnchantmentCodec;
import acrecall.protocol.magic.EnchantmentFlag;
import acrecall.protocol.magic.EnchantmentsCodec;
import acrecall.protocol.magic.SpellbookPage;
import acrecall.protocol.objects.EffectType;
import acrecall.protocol.objects.PlayEffect;
import acrecall.protocol.objects.PlaySound;
import acrecall.protocol.objects.SoundType;
import acrecall.protocol.properties.Attribute;
import acrecall.protocol.properties.AttributeId;
import acrecall.protocol.properties.AttributeUpdate;
import acrecall.protocol.properties.Int64Property;
import acrecall.protocol.properties.Int64Update;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.properties.PropertyTable;
import acrecall.protocol.properties.Skill;
import acrecall.protocol.properties.SkillId;
import acrecall.protocol.properties.SkillUpdate;
import acrecall.protocol.properties.StringProperty;
import acrecall.protocol.properties.Training;
import acrecall.protocol.properties.Vital;
import acrecall.protocol.properties.VitalId;
import acrecall.protocol.properties.VitalLevelUpdate;
import acrecall.protocol.properties.VitalUpdate;
import acrecall.protocol.properties.WeenieType;
import acrecall.sample.SampleTables;
import acrecall.sandbox.save.SavedSheet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** A character's stats. Each change is sent to its player. */
public final class CharacterSheet {
  private static final int BUCKETS = 32;
  private static final int STARTING_EXPERIENCE = 900;

  public final Set<Integer> spells = new TreeSet<>();

  /** By spell. Each one's start is on the server's clock. */
  public final Map<Integer, Enchantment> enchantments = new TreeMap<>();

  public final CreateCharacter creation;
  public final Vitae vitae;
  private final ServerPlayer player;
  private final Map<Integer, Attribute> attributes = new TreeMap<>();
  private final Map<Integer, Vital> vitals = new TreeMap<>();
  private final TreeMap<Integer, Skill> skills = new TreeMap<>();
  private long experience = STARTING_EXPERIENCE;
  private long unspent = STARTING_EXPERIENCE;
  private int level = 1;
  private int credits;

  CharacterSheet(ServerPlayer player, CreateCharacter creation) {
    this.player = player;
    this.creation = creation;
    vitae = new Vitae(player, enchantments);
    for (int points :
        List.of(
            creation.strength(),
            creation.endurance(),
            creation.quickness(),
            creation.coordination(),
            creation.focus(),
            creation.self())) {
      attributes.put(attributes.size() + 1, new Attribute(0, points, 0));
    }
    credits =
        requireNonNull(SampleTables.CREATION.heritages().get(creation.heritage())).skillCredits()
            - creditsFor(creation);
    for (var row : SampleTables.SKILLS.skills().entries()) {
      int training = Math.max(Training.UNTRAINED, creation.skills().get(row.key()));
      skills.put(
          row.key(), new Skill(0, 1, training, 0, training == Training.SPECIALIZED ? 10 : 0, 0, 0));
    }
    for (int id = VitalId.MAX_HEALTH; id <= VitalId.MAX_MANA; id += 2) {
      vitals.put(id, new Vital(0, 0, 0, 0));
      vitals.put(id, new Vital(0, 0, 0, maximum(id)));
    }
  }

  public static int creditsFor(CreateCharacter creation) {
    return SampleTables.SKILLS.skills().entries().stream()
        .mapToInt(
            row ->
                switch (creation.skills().get(row.key())) {
                  case Training.TRAINED -> row.value().trainedCost();
                  case Training.SPECIALIZED -> row.value().specializedCost();
                  default -> 0;
                })
        .sum();
  }

  public int level() {
    return level;
  }

  public int attribute(int id) {
    Attribute own = attributes.get(id);
    return own == null ? 0 : own.innate() + own.ranks() + bonus(EnchantmentFlag.ATTRIBUTE, id);
  }

  public int bonus(int flag, int key) {
    return (int)
        enchantments.values().stream()
            .filter(spell -> (spell.flags() & flag) != 0 && spell.key() == key)
            .mapToDouble(Enchantment::value)
            .sum();
  }

  private int evaluate(AttributeFormula formula) {
    return Math.round(
        (float) (attribute(formula.attribute1()) + attribute(formula.attribute2()))
            / formula.divisor());
  }

  public int skill(int id) {
    Skill own = requireNonNull(skills.get(id));
    return vitae.reduce(
        evaluate(requireNonNull(SampleTables.SKILLS.skills().get(id)).formula())
            + own.innate()
            + own.ranks());
  }

  /** A vital is named by the id of its maximum. */
  public int maximum(int vital) {
    VitalTable table = SampleTables.VITALS;
    return vitae.reduce(
        vital(vital).ranks()
            + evaluate(
                vital == VitalId.MAX_HEALTH
                    ? table.health()
                    : vital == VitalId.MAX_STAMINA ? table.stamina() : table.mana()));
  }

  public int current(int vital) {
    return vital(vital).current();
  }

  private Vital vital(int id) {
    return requireNonNull(vitals.get(id));
  }

  /** Returns the change that there was room for. */
  public int change(int vital, int points) {
    Vital was = vital(vital);
    int now = Math.clamp(was.current() + points, 0, maximum(vital));
    if (now != was.current()) {
      vitals.put(vital, new Vital(was.ranks(), 0, was.experienceSpent(), now));
      player.send(
          new VitalLevelUpdate.SetOwnVitalLevel(
              next(PropertyTable.VITAL, vital + 1), vital + 1, now));
    }
    return now - was.current();
  }

  /** Its share of what the character can carry with ease. */
  public double burden() {
    return player.entity.burden() / (150.0 * attribute(AttributeId.STRENGTH));
  }

  /** ACE allows up to three times the capacity. */
  public boolean canCarry(int more) {
    return player.entity.burden() + more <= 3 * 150 * attribute(AttributeId.STRENGTH);
  }

  public float runRate() {
    double run = skill(SkillId.RUN);
    return (float) ((Math.clamp(2 - burden(), 0, 1) * run / (run + 200) * 11 + 4) / 4);
  }

  public void earn(long points) {
    experience += points;
    setLong(Int64Property.TOTAL_EXPERIENCE, experience);
    spend(-points);
    vitae.onExperience(points);
    ExperienceTable table = SampleTables.EXPERIENCE;
    while (level < table.maxLevel() && experience >= table.levels().get(level + 1)) {
      level++;
      credits += table.skillCredits().get(level);
      player.setInt(IntProperty.LEVEL, level);
      player.sendText("You are now level " + level + "!", TextType.ADVANCEMENT);
      player.setInt(IntProperty.AVAILABLE_SKILL_CREDITS, credits);
      player.broadcast(new PlayEffect(player.id(), EffectType.LEVEL_UP, 1));
    }
  }

  /** Returns whether the character could afford it. */
  public boolean advance(Advancement request) {
    ExperienceTable table = SampleTables.EXPERIENCE;
    switch (request) {
      case Advancement.RaiseAttribute(int id, int points)
          when attributes.containsKey(id) && affords(points) -> {
        Attribute was = requireNonNull(attributes.get(id));
        int spent = was.experienceSpent() + points;
        Attribute now = new Attribute(ranks(table.attributes(), spent), was.innate(), spent);
        spend(points);
        attributes.put(id, now);
        player.send(
            new AttributeUpdate.SetOwnAttribute(next(PropertyTable.ATTRIBUTE, id), id, now));
        announceRaise("That attribute", now.ranks() > was.ranks(), now.innate() + now.ranks());
      }
      case Advancement.RaiseVital(int id, int points)
          when vitals.containsKey(id) && affords(points) -> {
        Vital was = vital(id);
        int spent = was.experienceSpent() + points;
        Vital now = new Vital(ranks(table.vitals(), spent), 0, spent, was.current());
        spend(points);
        vitals.put(id, now);
        player.send(new VitalUpdate.SetOwnVital(next(PropertyTable.VITAL, id), id, now));
        announceRaise("That vital", now.ranks() > was.ranks(), maximum(id));
      }
      case Advancement.RaiseSkill(int id, int points)
          when training(id) >= Training.TRAINED && affords(points) -> {
        Skill was = requireNonNull(skills.get(id));
        int spent = was.experienceSpent() + points;
        spend(points);
        set(
            id,
            new Skill(
                ranks(
                    was.training() == Training.TRAINED
                        ? table.trainedSkills()
                        : table.specializedSkills(),
                    spent),
                1,
                was.training(),
                spent,
                was.innate(),
                0,
                0));
        announceRaise(
            skillName(id), requireNonNull(skills.get(id)).ranks() > was.ranks(), skill(id));
      }
      case Advancement.TrainSkill(int id, int price)
          when training(id) == Training.UNTRAINED
              && price <= credits
              && price == requireNonNull(SampleTables.SKILLS.skills().get(id)).trainedCost() -> {
        credits -= price;
        set(id, new Skill(0, 1, Training.TRAINED, 0, 0, 0, 0));
        player.setInt(IntProperty.AVAILABLE_SKILL_CREDITS, credits);
        player.sendText("You have trained " + skillName(id) + ".", TextType.ADVANCEMENT);
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  private void announceRaise(String what, boolean raised, int value) {
    if (raised) {
      player.sendText(what + " rises to " + value + ".", TextType.ADVANCEMENT);
      player.send(new PlaySound(player.id(), SoundType.RAISE_TRAIT, 1));
    }
  }

  private static String skillName(int id) {
    return requireNonNull(SampleTables.SKILLS.skills().get(id)).name();
  }

  public int training(int id) {
    Skill skill = skills.get(id);
    return skill == null ? Training.INACTIVE : skill.training();
  }

  private boolean affords(int points) {
    return points > 0 && points <= unspent;
  }

  private static int ranks(List<Integer> costs, int spent) {
    return (int) costs.stream().filter(cost -> cost <= spent).count() - 1;
  }

  private void spend(long points) {
    unspent -= points;
    setLong(Int64Property.AVAILABLE_EXPERIENCE, unspent);
  }

  private void set(int id, Skill skill) {
    skills.put(id, skill);
    player.send(new SkillUpdate.SetOwnSkill(next(PropertyTable.SKILL, id), id, skill));
  }

  private void setLong(int key, long value) {
    player.send(new Int64Update.SetOwnInt64(next(PropertyTable.INT64, key), key, value));
  }

  private int next(PropertyTable table, int key) {
    return player.entity.sequenceCounters.next(table, key);
  }

  /** With their starts counted from that time. */
  private List<Enchantment> enchantmentsAt(long micros) {
    return enchantments.values().stream().map(spell -> shifted(spell, -micros)).toList();
  }

  private static Enchantment shifted(Enchantment spell, long micros) {
    return EnchantmentCodec.builder(spell)
        .startSeconds(spell.startSeconds() + micros / 1e6)
        .build();
  }

  public SavedSheet save(long micros) {
    return new SavedSheet(
        experience,
        unspent,
        level,
        credits,
        Pairs.of(BUCKETS, new TreeMap<>(attributes)),
        Pairs.of(BUCKETS, new TreeMap<>(vitals)),
        Pairs.of(BUCKETS, skills),
        List.copyOf(spells),
        enchantmentsAt(micros));
  }

  /** A character that was saved as it died is alive again. */
  public void restore(SavedSheet saved, long micros) {
    experience = saved.experience();
    unspent = saved.unspent();
    level = saved.level();
    credits = saved.credits();
    saved.attributes().entries().forEach(each -> attributes.put(each.key(), each.value()));
    saved.vitals().entries().forEach(each -> vitals.put(each.key(), each.value()));
    saved.skills().entries().forEach(each -> skills.put(each.key(), each.value()));
    spells.addAll(saved.spells());
    saved
        .enchantments()
        .forEach(spell -> enchantments.put(spell.id().spell(), shifted(spell, micros)));
    if (current(VitalId.MAX_HEALTH) == 0) {
      change(VitalId.MAX_HEALTH, maximum(VitalId.MAX_HEALTH));
    }
  }

  public PlayerDescription description(long micros) {
    TreeMap<Integer, Integer> ints = new TreeMap<>();
    ints.put(IntProperty.LEVEL, level);
    ints.put(IntProperty.AVAILABLE_SKILL_CREDITS, credits);
    ints.put(IntProperty.ENCUMBRANCE_VAL, player.entity.burden());
    ints.put(IntProperty.COIN_VALUE, player.coins());
    ints.put(IntProperty.GENDER, creation.gender());
    ints.put(IntProperty.HERITAGE_GROUP, creation.heritage());
    TreeMap<Integer, SpellbookPage> book = new TreeMap<>();
    spells.forEach(spell -> book.put(spell, SpellbookPage.KNOWN));
    vitae.describe(ints);
    List<Enchantment> lasting =
        enchantmentsAt(micros).stream().filter(spell -> spell.id().spell() != Vitae.SPELL).toList();
    return new PlayerDescription(
        PropertyTablesCodec.builder()
            .weenieType(WeenieType.CREATURE)
            .ints(Pairs.of(BUCKETS, ints))
            .int64s(
                new Pairs<>(
                    BUCKETS,
                    List.of(
                        new Pairs.Pair<>(Int64Property.TOTAL_EXPERIENCE, experience),
                        new Pairs.Pair<>(Int64Property.AVAILABLE_EXPERIENCE, unspent))))
            .strings(
                new Pairs<>(BUCKETS, List.of(new Pairs.Pair<>(StringProperty.NAME, player.name()))))
            .build(),
        CharacterQualitiesCodec.builder()
            .hasHealth(true)
            .attributes(
                AttributesCodec.builder()
                    .strength(attributes.get(AttributeId.STRENGTH))
                    .endurance(attributes.get(AttributeId.ENDURANCE))
                    .quickness(attributes.get(AttributeId.QUICKNESS))
                    .coordination(attributes.get(AttributeId.COORDINATION))
                    .focus(attributes.get(AttributeId.FOCUS))
                    .self(attributes.get(AttributeId.SELF))
                    .health(vital(VitalId.MAX_HEALTH))
                    .stamina(vital(VitalId.MAX_STAMINA))
                    .mana(vital(VitalId.MAX_MANA))
                    .build())
            .skills(Pairs.of(BUCKETS, skills))
            .spellbook(Pairs.of(BUCKETS, book))
            .enchantments(
                enchantments.isEmpty()
                    ? null
                    : EnchantmentsCodec.builder()
                        .adding(lasting.isEmpty() ? null : lasting)
                        .vitae(enchantments.get(Vitae.SPELL))
                        .build())
            .build(),
        player.options,
        player.entity.containedItems(),
        player.entity.equipment().stream()
            .map(item -> new EquippedItem(item.id, item.slot, item.weenie.coverage()))
            .toList());
  }
}
