package acrecall.weenies;

import acrecall.codec.EnumNames;
import acrecall.codec.Hex;
import acrecall.fields.PropertyValueNames;
import acrecall.protocol.objects.Appearance;
import acrecall.protocol.properties.IntPropertyNames;
import acrecall.protocol.properties.PropertyTable;
import acrecall.protocol.properties.StringProperty;
import acrecall.protocol.properties.WeenieTypeNames;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One property of a weenie. */
public record WeenieKey(Table table, int id) {
  /** Where ACE keeps a property, with the name that field paths use. */
  public enum Table {
    TYPE("weenieType", null),
    INT("ints", PropertyTable.INT),
    INT64("int64s", PropertyTable.INT64),
    BOOL("bools", PropertyTable.BOOL),
    FLOAT("floats", PropertyTable.FLOAT),
    STRING("strings", PropertyTable.STRING),
    DATA_ID("dataIds", PropertyTable.DATA_ID),
    ATTRIBUTE("attributes", PropertyTable.ATTRIBUTE),
    VITAL("vitals", PropertyTable.VITAL),
    /** The id is the spell's. */
    SPELL("spells", null),
    /** The id is the weenie class that is sold. */
    STOCK("stock", null),
    APPEARANCE("appearance", null);

    private final String path;
    private final @Nullable PropertyTable properties;

    Table(String path, @Nullable PropertyTable properties) {
      this.path = path;
      this.properties = properties;
    }

    WeenieKey key(int id) {
      return new WeenieKey(this, id);
    }

    Stream<WeenieKey> keys(int... ids) {
      return Arrays.stream(ids).mapToObj(this::key);
    }
  }

  static final WeenieKey TYPE = Table.TYPE.key(0);
  static final WeenieKey APPEARANCE = Table.APPEARANCE.key(0);
  static final WeenieKey NAME = Table.STRING.key(StringProperty.NAME);

  /** A vendor's stock keeps the order in which it was listed, so a sort must be stable. */
  static final Comparator<WeenieKey> ORDER =
      Comparator.comparing(WeenieKey::table)
          .thenComparingInt(key -> key.table == Table.STOCK ? 0 : key.id);

  String name() {
    return table.properties == null ? Integer.toString(id) : table.properties.keys().of(id);
  }

  /** Like {@code ints.Level}. */
  public String path() {
    return table == Table.TYPE || table == Table.APPEARANCE
        ? table.path
        : table.path + "." + name();
  }

  /** The name of a value of this property, if it is an enumeration or flags. */
  @Nullable String label(Object value) {
    EnumNames names =
        switch (table) {
          case TYPE -> WeenieTypeNames.NAMES;
          case INT -> PropertyValueNames.of(IntPropertyNames.NAMES, id);
          default -> null;
        };
    return names == null ? null : names.of((Integer) value);
  }

  /** As JSON has it: a number, a boolean or text. */
  public Object plain(Object value) {
    if (value instanceof Appearance look) {
      return "palettes %s, textures %s, parts %s, hash %s"
          .formatted(
              look.recolours().size(),
              look.textures().size(),
              look.parts().size(),
              Hex.of(look.toString().hashCode()));
    }
    // ACE keeps spells and classes among the data ids, as small decimal numbers.
    return table == Table.DATA_ID && (Integer) value >>> 24 != 0
        ? Hex.of((int) (Integer) value)
        : value;
  }

  /** For a person. */
  public String describe(Object value) {
    String label = label(value);
    return label != null
        ? label
        : value instanceof String text ? '"' + text + '"' : plain(value).toString();
  }
}
