package acrecall.export;

import static acrecall.export.RowWriter.id;

import acrecall.codec.Hex;
import acrecall.fields.FieldValue;
import acrecall.fields.FieldValues;
import acrecall.protocol.appraisal.Appraisal;
import acrecall.protocol.catalogue.Messages;
import acrecall.protocol.character.PlayerDescription;
import acrecall.protocol.message.Message;
import acrecall.protocol.objects.ObjectDescription;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.properties.PropertyChange;
import acrecall.protocol.properties.PropertyTable;
import acrecall.protocol.trade.VendorItemAmount;
import acrecall.protocol.trade.VendorMessage;
import acrecall.weenies.DescribedProperties;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The rows of {@code properties}. */
final class PropertyRows {
  private static final Map<String, PropertyTable> TABLES =
      Arrays.stream(PropertyTable.values())
          .collect(Collectors.toMap(PropertyRows::typeOf, table -> table));

  private final RowWriter rows;
  private final ObjectIndex objects;

  PropertyRows(RowWriter rows, ObjectIndex objects) {
    this.rows = rows;
    this.objects = objects;
  }

  void onMessage(String source, Message message) {
    if (!rows.wants(ExportSchema.PROPERTIES)) {
      return;
    }
    switch (message) {
      case ObjectDescription created -> {
        DescribedProperties described = described(created.object(), source, created.game());
        described.ofModel(created.physics(), created.appearance());
        addDescribed(
            created.object(),
            source,
            PropertyTable.INT,
            IntProperty.PHYSICS_STATE,
            created.physics().state());
      }
      case VendorMessage.VendorStock stock -> {
        for (VendorItemAmount goods : stock.goods()) {
          if (goods.description() != null) {
            described(goods.item(), source, goods.description());
          }
        }
      }
      case Appraisal appraisal -> properties(appraisal.object(), source, appraisal);
      case PlayerDescription description -> properties(objects.player(), source, description);
      case PropertyChange change -> change(source, change);
      default -> {}
    }
  }

  /** The game's number for a row's property, or null where the row is a field of a message. */
  static @Nullable Long numberOf(String type, String name) {
    PropertyTable table = TABLES.get(type);
    if (table == null) {
      return null;
    }
    String key = name.split("\\.", 2)[0];
    OptionalInt named = table.keys().valueOf(key);
    if (named.isPresent()) {
      return (long) named.getAsInt();
    }
    return key.matches("\\d{1,5}|0x\\p{XDigit}{8}") ? Long.decode(key) : null;
  }

  private DescribedProperties described(int object, String source, WeenieDescription game) {
    DescribedProperties described =
        new DescribedProperties(
            (table, key, value) -> addDescribed(object, source, table, key, value));
    described.ofClass(game);
    described.ofInstance(game);
    return described;
  }

  private void addDescribed(int object, String source, PropertyTable table, int key, Object value) {
    Object cell =
        switch (table) {
          case DATA_ID, OBJECT_ID -> Hex.of((int) (Integer) value);
          case BOOL -> (Boolean) value ? 1 : 0;
          default -> value;
        };
    rows.add(
        ExportSchema.PROPERTIES,
        id(object),
        source,
        typeOf(table),
        table.keys().of(key),
        cell,
        key);
  }

  /**
   * A field's first step is its type, as {@code ints} or {@code creature}, and the rest is its
   * name.
   */
  private void properties(int object, String source, Message message) {
    FieldValues.of(sink -> Messages.show(sink, message))
        .forEach(
            (path, value) -> {
              String[] steps =
                  path.replaceFirst("^(properties|abilities)\\.", "")
                      .replace(".figures.", ".")
                      .split("\\.", 2);
              if (steps.length == 2
                  && !steps[1].equals("flags")
                  && !steps[0].matches("options|inventory|equipment")) {
                add(
                    id(object),
                    source,
                    steps[0],
                    steps[1],
                    steps[0].equals("ints") ? value.plain() : cell(value));
              }
            });
  }

  private void change(String source, PropertyChange change) {
    String owner = id(Objects.requireNonNullElse(change.owner(), objects.player()));
    String name = change.table().keys().of(change.key());
    Map<String, FieldValue> values = FieldValues.of(sink -> Messages.show(sink, change));
    values.keySet().removeAll(List.of("sequence", "object", "key"));
    if (values.isEmpty()) {
      add(owner, source, typeOf(change.table()), name, null);
    }
    values.forEach(
        (path, value) ->
            add(
                owner,
                source,
                typeOf(change.table()),
                name + ("." + path).replaceFirst("^\\.value\\b", ""),
                cell(value)));
  }

  private static String typeOf(PropertyTable table) {
    return switch (table) {
      case DATA_ID -> "dataIds";
      case OBJECT_ID -> "objectIds";
      default -> table.name().toLowerCase(Locale.ROOT) + "s";
    };
  }

  private static Object cell(FieldValue value) {
    return value.label() != null
        ? value.label()
        : value.plain() instanceof Boolean on ? (on ? 1 : 0) : value.plain();
  }

  private void add(
      @Nullable String object, String source, String type, String name, @Nullable Object value) {
    rows.add(ExportSchema.PROPERTIES, object, source, type, name, value, numberOf(type, name));
  }
}
