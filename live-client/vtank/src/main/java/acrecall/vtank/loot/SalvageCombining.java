package acrecall.vtank.loot;

import static java.util.Objects.requireNonNullElse;

import acrecall.protocol.inventory.MaterialType;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.sim.World;
import acrecall.vtank.LineReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A profile's table of which bags of salvage may be combined: those whose workmanship is in one
 * range.
 */
public final class SalvageCombining {
  private static final int FULL_UNITS = 100;

  /**
   * For a profile without the table. Materials whose workmanship does not matter have one range.
   */
  static final SalvageCombining DEFAULT =
      new SalvageCombining(
          List.of(new Range(1, 6), new Range(7, 8), new Range(9, 9), new Range(10, 10)),
          Stream.of(
                  MaterialType.AGATE,
                  MaterialType.AQUAMARINE,
                  MaterialType.AZURITE,
                  MaterialType.BLACK_GARNET,
                  MaterialType.BLACK_OPAL,
                  MaterialType.BLOODSTONE,
                  MaterialType.CARNELIAN,
                  MaterialType.CITRINE,
                  MaterialType.EMERALD,
                  MaterialType.FIRE_OPAL,
                  MaterialType.HEMATITE,
                  MaterialType.IMPERIAL_TOPAZ,
                  MaterialType.IVORY,
                  MaterialType.JET,
                  MaterialType.LAVENDER_JADE,
                  MaterialType.LEATHER,
                  MaterialType.MALACHITE,
                  MaterialType.PERIDOT,
                  MaterialType.RED_GARNET,
                  MaterialType.RED_JADE,
                  MaterialType.ROSE_QUARTZ,
                  MaterialType.SUNSTONE,
                  MaterialType.WHITE_SAPPHIRE,
                  MaterialType.YELLOW_TOPAZ,
                  MaterialType.ZIRCON)
              .collect(Collectors.toMap(material -> material, _ -> List.of(new Range(1, 10)))),
          Map.of());

  private record Range(double least, double most) {}

  record Bag(int id, int material, double workmanship, int units, int value) {}

  private final List<Range> usualRanges;
  private final Map<Integer, List<Range>> rangesByMaterial;

  /** Bags of these materials are filled only once they are worth this much together. */
  private final Map<Integer, Integer> valuesByMaterial;

  private SalvageCombining(
      List<Range> usualRanges,
      Map<Integer, List<Range>> rangesByMaterial,
      Map<Integer, Integer> valuesByMaterial) {
    this.usualRanges = usualRanges;
    this.rangesByMaterial = rangesByMaterial;
    this.valuesByMaterial = valuesByMaterial;
  }

  static SalvageCombining read(LineReader in) {
    in.integer("the salvage table's version");
    List<Range> usual = readRanges(in);
    Map<Integer, List<Range>> ranges = new HashMap<>();
    for (int i = in.count("the count of materials"); i > 0; i--) {
      ranges.put(in.integer("a material"), readRanges(in));
    }
    Map<Integer, Integer> values = new HashMap<>();
    // An older table ends here, with the file or with the next block's name.
    boolean hasValues = in.hasMore() && !in.peek().matches("\\p{L}.*");
    for (int i = hasValues ? in.count("the count of materials with a value") : 0; i > 0; i--) {
      values.put(in.integer("a material"), in.integer("a bag's value"));
    }
    return new SalvageCombining(usual, ranges, values);
  }

  private static List<Range> readRanges(LineReader in) {
    List<Range> ranges = new ArrayList<>();
    for (String range : in.text("ranges of workmanship").split("[,;]", -1)) {
      if (!range.isBlank()) {
        String[] ends = range.split("-", 2);
        ranges.add(
            new Range(
                in.decimal(ends[0], "a workmanship"),
                in.decimal(ends[ends.length - 1], "a workmanship")));
      }
    }
    return ranges;
  }

  /** How many materials have ranges of their own. */
  public int materials() {
    return rangesByMaterial.size();
  }

  /** The bags in the player's packs to combine next, or none. Retained bags are left alone. */
  public List<Integer> nextBags(World world, IntPredicate allowed) {
    List<Bag> bags = new ArrayList<>();
    for (int id : world.possessions().packed()) {
      WeenieDescription it = world.possessions().describe(id);
      if (it != null
          && allowed.test(id)
          && it.material() != null
          && ObjectClass.of(it) == ObjectClass.SALVAGE
          && (it.objectFlags() & ObjectFlag.RETAINED) == 0) {
        bags.add(
            new Bag(
                id,
                it.material(),
                requireNonNullElse(it.workmanship(), 0f),
                requireNonNullElse(it.structure(), FULL_UNITS),
                requireNonNullElse(it.value(), 0)));
      }
    }
    return choose(bags).stream().map(Bag::id).toList();
  }

  List<Bag> choose(List<Bag> bags) {
    return bags.stream()
        .filter(bag -> bag.units < FULL_UNITS)
        .collect(
            Collectors.groupingBy(
                bag -> List.of(bag.material, rangeOf(bag)),
                LinkedHashMap::new,
                Collectors.toList()))
        .values()
        .stream()
        .filter(alike -> alike.size() > 1)
        .map(this::chooseAmong)
        .filter(chosen -> !chosen.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  /** A workmanship between two ranges belongs to the lower. */
  private int rangeOf(Bag bag) {
    List<Range> ranges = rangesByMaterial.getOrDefault(bag.material, usualRanges);
    for (int i = 0; i < ranges.size(); i++) {
      if (bag.workmanship < ranges.get(i).least) {
        return i - 1;
      }
      if (bag.workmanship <= ranges.get(i).most) {
        return i;
      }
    }
    return ranges.size();
  }

  private List<Bag> chooseAmong(List<Bag> alike) {
    Integer wantedValue = valuesByMaterial.get(alike.getFirst().material);
    if (wantedValue == null) {
      int count = 0;
      for (int units = 0; count < alike.size() && units < FULL_UNITS; count++) {
        units += alike.get(count).units;
      }
      return alike.subList(0, count);
    }
    if (alike.stream().mapToLong(Bag::value).sum() >= wantedValue) {
      return alike;
    }
    // VTClassic tries random pairs for one that leaves room. If any does, the two smallest do.
    List<Bag> pair = alike.stream().sorted(Comparator.comparingInt(Bag::units)).limit(2).toList();
    return pair.getFirst().units + pair.getLast().units < FULL_UNITS ? pair : List.of();
  }
}
