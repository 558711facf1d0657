package acrecall.replay;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.codec.EnumNames;
import acrecall.codec.Pairs;
import acrecall.protocol.appraisal.Appraisal;
import acrecall.protocol.inventory.AmmoType;
import acrecall.protocol.inventory.EquipSlot;
import acrecall.protocol.magic.SpellLayer;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.objects.WeenieDescriptionCodec;
import acrecall.protocol.properties.BoolPropertyNames;
import acrecall.protocol.properties.DataIdPropertyNames;
import acrecall.protocol.properties.FloatPropertyNames;
import acrecall.protocol.properties.Int64PropertyNames;
import acrecall.protocol.properties.IntPropertyNames;
import acrecall.protocol.properties.StringPropertyNames;
import acrecall.recording.Recording;
import acrecall.sim.SimOutputs;
import acrecall.sim.World;
import acrecall.sim.appraisal.AppraisalReport;
import acrecall.sim.objects.GameObject;
import acrecall.sim.objects.ObjectNames;
import acrecall.testkit.SharedTestData;
import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Checks the appraisal reports against what retail's server and ACE really sent. */
class CapturedAppraisalsTest {
  private static final Map<String, EnumNames> TABLES =
      Map.of(
          "ints",
          IntPropertyNames.NAMES,
          "int64s",
          Int64PropertyNames.NAMES,
          "bools",
          BoolPropertyNames.NAMES,
          "floats",
          FloatPropertyNames.NAMES,
          "strings",
          StringPropertyNames.NAMES,
          "dataIds",
          DataIdPropertyNames.NAMES);

  /**
   * The zoo appraised objects that it was never sent, so each of those is tried as a kit and as a
   * bow.
   */
  private static final List<WeenieDescription> STAND_INS =
      List.of(
          WeenieDescriptionCodec.builder().name("Kit").objectFlags(ObjectFlag.HEALER).build(),
          WeenieDescriptionCodec.builder()
              .name("Bow")
              .validSlots(EquipSlot.MISSILE_WEAPON)
              .ammoType(AmmoType.ARROW)
              .build());

  /** What the servers send, and retail's window does not show. */
  private static final Set<String> HIDDEN_IN_RETAIL =
      Set.of(
          // The face, which the model has already.
          "creature dataIds.EyesTexture",
          "creature dataIds.NoseTexture",
          "creature dataIds.MouthTexture",
          "creature dataIds.HairPalette",
          "creature dataIds.EyesPalette",
          "creature dataIds.SkinPalette",
          // The status that is shown comes from the object's flags.
          "creature ints.PlayerKillerStatus",
          // ACE sends these of any object that has them.
          "creature ints.CreationTimestamp",
          "creature floats.ManaRate",
          "item ints.CreationTimestamp",
          // An NPC that looks like an object is appraised as an item, but keeps a creature's
          // properties.
          "item ints.CreatureType",
          "item ints.Level",
          "item ints.AllegianceRank",
          "item ints.PlayerKillerStatus",
          // It is shown only with its skill, and none of these appraisals names one.
          "item ints.ItemSkillLevelLimit",
          // Retail has no line for these.
          "item bools.Open",
          "item ints.MaxStructure",
          "item weapon.length");

  /**
   * A field is shown if changing it changes the report, in at least one of the appraisals that have
   * it.
   */
  @Test
  void everyPropertyIsShownOrListedAsHiddenInRetail() {
    Set<String> sent = new TreeSet<>();
    Set<String> shown = new TreeSet<>();
    for (String name : List.of("retail-academy.pcap", "ace-play/zoo.recall")) {
      forEachAppraisal(
          name,
          (world, appraisal) -> {
            WeenieDescription known = world.possessions().describe(appraisal.object());
            List<WeenieDescription> descriptions = known != null ? List.of(known) : STAND_INS;
            changedCopies(appraisal)
                .forEach(
                    (field, copies) -> {
                      String key = (appraisal.creature() != null ? "creature " : "item ") + field;
                      sent.add(key);
                      if (!shown.contains(key)
                          && descriptions.stream()
                              .anyMatch(it -> changesReport(world, appraisal, copies, it))) {
                        shown.add(key);
                      }
                    });
          });
    }

    assertThat(shown).hasSizeGreaterThan(90);
    assertThat(sent)
        .filteredOn(key -> !shown.contains(key))
        .containsExactlyInAnyOrderElementsOf(HIDDEN_IN_RETAIL);
  }

  @Test
  void anItemsNameBeginsWithItsMaterial() {
    Set<String> names = new TreeSet<>();
    replay(
        SharedTestData.path("field-inputs/F26-materials.pcap"),
        replayer ->
            replayer.sim().world().objects().present().stream()
                .map(GameObject::description)
                .filter(it -> it != null && it.material() != null)
                .forEach(it -> names.add(ObjectNames.fullName(it))));

    assertThat(names)
        .contains("Steel Salvage (100)", "Velvet Salvage (100)", "Silver Chainmail Gauntlets");
  }

  private static boolean changesReport(
      World world, Appraisal original, List<Object> copies, WeenieDescription it) {
    AppraisalReport report = AppraisalReport.of(world, original, it);
    return copies.stream()
        .anyMatch(copy -> !AppraisalReport.of(world, (Appraisal) copy, it).equals(report));
  }

  private static void forEachAppraisal(String name, BiConsumer<World, Appraisal> each) {
    replay(
        SharedTestData.path("captures/" + name),
        replayer -> {
          for (SimOutputs.Seen seen : replayer.outputs().messages()) {
            if (seen.envelope() != null && seen.envelope().body() instanceof Appraisal appraisal) {
              each.accept(replayer.sim().world(), appraisal);
            }
          }
        });
  }

  private static void replay(Path file, Consumer<Replayer> afterEvent) {
    try (Recording recording = Recordings.open(file)) {
      Replayer replayer = new Replayer(recording);
      replayer.runTo(Moment.END, _ -> afterEvent.accept(replayer));
    }
  }

  /** For each field and property within a record, by its path, copies that differ only there. */
  private static Map<String, List<Object>> changedCopies(Record original) {
    Map<String, List<Object>> copies = new TreeMap<>();
    for (RecordComponent field : original.getClass().getRecordComponents()) {
      Object value = valueOf(original, field);
      Map<String, List<Object>> values = new TreeMap<>();
      if (value instanceof Pairs<?, ?> table) {
        table
            .entries()
            .forEach(
                entry ->
                    values.put(
                        "." + TABLES.get(field.getName()).of((Integer) entry.key()),
                        changedTables(table, entry)));
      } else if (value instanceof Record inner) {
        changedCopies(inner).forEach((path, changed) -> values.put("." + path, changed));
      } else if (value != null && !List.of("object", "flags").contains(field.getName())) {
        values.put("", List.of(changed(value)));
      }
      values.forEach(
          (path, changed) ->
              copies.put(
                  field.getName() + path,
                  changed.stream().map(each -> with(original, field, each)).toList()));
    }
    return copies;
  }

  /** The table without an entry, and with another value in it. */
  private static List<Object> changedTables(Pairs<?, ?> table, Pairs.Pair<?, ?> entry) {
    List<Pairs.Pair<Object, Object>> without =
        table.entries().stream()
            .filter(other -> !other.equals(entry))
            .map(other -> new Pairs.Pair<Object, Object>(other.key(), other.value()))
            .toList();
    List<Pairs.Pair<Object, Object>> altered = new ArrayList<>(without);
    altered.add(new Pairs.Pair<>(entry.key(), changed(entry.value())));
    return List.of(new Pairs<>(0, without), new Pairs<>(0, altered));
  }

  private static Object changed(Object value) {
    return switch (value) {
      case Integer number -> ~number & 0xFFFF;
      case Long number -> number + 1000;
      case Float number -> number + 0.5f;
      case Double number -> number + 10;
      case Boolean flag -> !flag;
      case String text -> text + "x";
      case List<?> list -> list.isEmpty() ? List.of(new SpellLayer(1, 0)) : List.of();
      default -> throw new AssertionError(value.getClass());
    };
  }

  private static Object valueOf(Record record, RecordComponent field) {
    try {
      return field.getAccessor().invoke(record);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(field.getName(), e);
    }
  }

  private static Object with(Record record, RecordComponent field, Object value) {
    RecordComponent[] fields = record.getClass().getRecordComponents();
    try {
      return record
          .getClass()
          .getConstructor(
              Arrays.stream(fields).map(RecordComponent::getType).toArray(Class<?>[]::new))
          .newInstance(
              Arrays.stream(fields)
                  .map(
                      each ->
                          each.getName().equals(field.getName()) ? value : valueOf(record, each))
                  .toArray());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(field.getName(), e);
    }
  }
}
