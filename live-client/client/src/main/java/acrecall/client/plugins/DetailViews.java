package acrecall.client.plugins;

import acrecall.codec.EnumNames;
import acrecall.plugin.Details;
import acrecall.protocol.inventory.EquipSlotNames;
import acrecall.protocol.inventory.ItemTypeNames;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.objects.ObjectFlagNames;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.properties.BoolPropertyNames;
import acrecall.protocol.properties.DataIdPropertyNames;
import acrecall.protocol.properties.FloatPropertyNames;
import acrecall.protocol.properties.Int64PropertyNames;
import acrecall.protocol.properties.IntPropertyNames;
import acrecall.protocol.properties.ObjectIdPropertyNames;
import acrecall.protocol.properties.StringPropertyNames;
import acrecall.sim.ObjectQueries;
import acrecall.sim.World;
import acrecall.sim.properties.KnownProperties;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** Copies an object's properties into the plugin API's records, by name. */
record DetailViews(World world) {
  private static final List<EnumNames> TABLES =
      List.of(
          IntPropertyNames.NAMES,
          Int64PropertyNames.NAMES,
          FloatPropertyNames.NAMES,
          BoolPropertyNames.NAMES,
          StringPropertyNames.NAMES,
          DataIdPropertyNames.NAMES,
          ObjectIdPropertyNames.NAMES);

  Optional<Details> of(int id) {
    ObjectQueries objects = new ObjectQueries(world);
    WeenieDescription it = objects.describe(id);
    if (it == null) {
      return Optional.empty();
    }
    KnownProperties known = objects.properties(id);
    SpellViews spells = new SpellViews(world);
    Map<String, Long> ints = named(known.ints, IntPropertyNames.NAMES, Integer::longValue);
    ints.putAll(named(known.int64s, Int64PropertyNames.NAMES, value -> value));
    return Optional.of(
        new Details(
            WorldView.id(id),
            world.dealings().isAppraised(id),
            ItemTypeNames.NAMES.ofBits(it.type()),
            ObjectFlagNames.NAMES.ofBits(it.objectFlags() & ~ObjectFlag.INCLUDES_SECOND_HEADER),
            Objects.requireNonNullElse(it.workmanship(), 0f),
            EquipSlotNames.NAMES.ofBits(Objects.requireNonNullElse(it.validSlots(), 0)),
            objects.recolours(id).stream()
                .map(
                    range ->
                        new Details.Colour(
                            range.palette(),
                            range.offset(),
                            range.length(),
                            objects.colourOf(range)))
                .toList(),
            objects.spells(id, false).stream().map(spells::of).toList(),
            objects.spells(id, true).stream().map(spells::of).toList(),
            ints,
            named(known.floats, FloatPropertyNames.NAMES, value -> value),
            named(known.bools, BoolPropertyNames.NAMES, value -> value),
            named(known.strings, StringPropertyNames.NAMES, value -> value),
            named(known.dataIds, DataIdPropertyNames.NAMES, WorldView::id),
            named(known.objectIds, ObjectIdPropertyNames.NAMES, WorldView::id)));
  }

  /** Where two tables have the name, the first in the order of {@link Details} counts. */
  Optional<Object> property(int id, String name) {
    String exact =
        TABLES.stream()
            .flatMap(table -> table.valueOf(name).stream().mapToObj(table::of))
            .findFirst()
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "there is no property '" + PluginContext.truncate(name) + "'"));
    return of(id).stream()
        .<Map<String, ?>>flatMap(
            all ->
                Stream.of(
                    all.ints(),
                    all.floats(),
                    all.bools(),
                    all.strings(),
                    all.dataIds(),
                    all.objectIds()))
        .<Object>flatMap(table -> Stream.ofNullable(table.get(exact)))
        .findFirst();
  }

  private static <V, W> Map<String, W> named(
      Map<Integer, V> values, EnumNames names, Function<V, W> convert) {
    Map<String, W> named = new TreeMap<>();
    values.forEach((key, value) -> named.put(names.of(key), convert.apply(value)));
    return named;
  }
}
