package acrecall.weenies;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.codec.Pairs;
import acrecall.protocol.appraisal.Appraisal;
import acrecall.protocol.appraisal.ArmorHighlight;
import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.magic.SpellLayer;
import acrecall.protocol.message.Message;
import acrecall.protocol.objects.Appearance;
import acrecall.protocol.objects.ObjectDescription;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.objects.PhysicsDescription;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.properties.StringProperty;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class WeenieCatalogTest {
  private static final int SWORD = 350;

  /** A record with the named fields, and the others absent or zero. */
  private static <T> T make(Class<T> type, Map<String, ?> fields) {
    Object[] values =
        Arrays.stream(type.getRecordComponents())
            .map(
                field ->
                    fields.containsKey(field.getName()) ? fields.get(field.getName()) : zero(field))
            .toArray();
    try {
      return type.cast(type.getDeclaredConstructors()[0].newInstance(values));
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private static @Nullable Object zero(RecordComponent field) {
    return java.lang.reflect.Array.get(java.lang.reflect.Array.newInstance(field.getType(), 1), 0);
  }

  private static Message created(int object, Map<String, ?> fields) {
    Map<String, Object> game =
        new HashMap<>(Map.of("name", "Sword", "classId", SWORD, "type", ItemType.MELEE_WEAPON));
    game.putAll(fields);
    return new ObjectDescription.CreateObject(
        object,
        Appearance.PLAIN,
        make(PhysicsDescription.class, Map.of()),
        make(WeenieDescription.class, game));
  }

  private static Message appraised(int object, Map<String, ?> fields) {
    Map<String, Object> all = new HashMap<>(Map.of("object", object, "success", true));
    all.putAll(fields);
    return make(Appraisal.class, all);
  }

  private static <V> Pairs<Integer, V> property(int key, V value) {
    return new Pairs<>(0, List.of(new Pairs.Pair<>(key, value)));
  }

  private static WeenieCatalog catalog(Message... messages) {
    SightingReader reader = new SightingReader("a.pcap");
    for (int i = 0; i < messages.length; i++) {
      reader.onMessage(messages[i], "record:" + (i + 1));
    }
    WeenieCatalog catalog = new WeenieCatalog();
    reader.sightings().forEach(catalog::add);
    return catalog;
  }

  private static String sql(Message... messages) throws IOException {
    StringBuilder out = new StringBuilder();
    new AceSqlWriter(catalog(messages), false, out).write();
    return out.toString().replaceAll(" +", " ");
  }

  @Test
  void theCommonestValueWinsAndAnObjectCountsOnce() throws IOException {
    Message odd = created(1, Map.of("value", 7, "iconEffects", 1));

    String sql = sql(odd, odd, odd, created(2, Map.of("value", 9)), created(3, Map.of("value", 9)));

    assertThat(sql)
        .contains(
            "(350, 19, 9) /* Value | sightings disagree: 9 in 2 (a.pcap record:4), 7 in 1 (a.pcap record:1) */",
            "Left out, since most objects lack it: ints.UiEffects")
        .doesNotContain("(350, 18,");
  }

  @Test
  void whatBelongsToOneObjectIsLeftOut() throws IOException {
    String sql =
        sql(
            created(1, Map.of("structure", 3, "maxStructure", 20)),
            appraised(
                1,
                Map.of(
                    "strings", property(StringProperty.INSCRIPTION, "For Ann"),
                    "ints", property(IntProperty.ARMOR_LEVEL, 220),
                    "armorChanged", ArmorHighlight.ARMOR_LEVEL,
                    "spells", List.of(new SpellLayer(51, 0x8000), new SpellLayer(35, 0)))),
            created(2, Map.of("workmanship", 6f, "value", 4321)),
            created(
                3,
                Map.of("classId", 21, "name", "Corpse of Ann", "objectFlags", ObjectFlag.CORPSE)));

    assertThat(sql)
        .contains("(350, 92, 20) /* Structure | a.pcap", "(350, 35, 2) /* Spell")
        .doesNotContain("Ann", "ArmorLevel", "(350, 51,", "4321");
  }

  @Test
  void textCannotEndALiteralOrAComment() throws IOException {
    String name = "It's \\' */ x; /*!\n--";

    assertThat(sql(created(1, Map.of("name", name))))
        .contains(
            "/* ==== It's \\' * / x; / *! -- (350)",
            "(350, 1, 'It''s \\\\'' */ x; /*!\\n--')",
            "'ace350-itsx'");
    assertThat(SqlText.comment("/*/ **// *")).isEqualTo("/* / * / ** // * */");
  }

  @Test
  void aNumberThatSqlCannotHoldIsLeftOut() throws IOException {
    assertThat(sql(created(1, Map.of("useRadius", Float.NaN))))
        .contains("'Sword'")
        .doesNotContain("UseRadius");
  }

  @Test
  void aPropertyIsAbsentOnlyWhereItWouldHaveBeenShown() {
    Message sword = created(1, Map.of());
    WeenieCatalog bonded =
        catalog(sword, appraised(1, Map.of("ints", property(IntProperty.BONDED, 1))));

    assertThat(WeenieDiff.between(bonded, catalog(sword)).differences()).isEmpty();
    assertThat(
            WeenieDiff.between(bonded, catalog(sword, appraised(1, Map.of("success", false))))
                .differences())
        .isEmpty();
    assertThat(WeenieDiff.between(catalog(sword, appraised(1, Map.of())), bonded).differences())
        .singleElement()
        .satisfies(
            one -> {
              assertThat(one.key().path()).isEqualTo("ints.Bonded");
              assertThat(one.a()).isNull();
              assertThat(one.b())
                  .isEqualTo(new WeenieDiff.Side(1, new SourceRecord("a.pcap", "record:2"), false));
            });
  }
}
