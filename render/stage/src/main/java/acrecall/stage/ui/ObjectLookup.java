package acrecall.stage.ui;

import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.objects.Usability;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.sim.World;
import acrecall.sim.interaction.Vendor;
import acrecall.sim.objects.GameObject;
import acrecall.sim.objects.ObjectKind;
import acrecall.sim.objects.ObjectNames;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Looks up the objects that the UI shows, by id. */
public record ObjectLookup(World world) {
  private static final float TARGET_RANGE_METRES = 75;

  /** A vendor's stock items are not world objects, but have descriptions too. */
  public @Nullable WeenieDescription describe(int id) {
    Vendor vendor = world.dealings().vendor();
    Vendor.Ware ware = vendor == null ? null : vendor.ware(id);
    return ware != null ? ware.description() : world.possessions().describe(id);
  }

  /** False for an object that is not known. */
  public boolean is(int id, Predicate<WeenieDescription> wanted) {
    WeenieDescription it = describe(id);
    return it != null && wanted.test(it);
  }

  public boolean isCreature(int id) {
    return is(id, it -> ObjectKind.of(it).isCreature());
  }

  public boolean isOtherPlayer(int id) {
    return id != world.player() && is(id, it -> ObjectKind.of(it) == ObjectKind.PLAYER);
  }

  public String nameOf(int id) {
    WeenieDescription it = describe(id);
    return it == null ? "" : ObjectNames.fullName(it);
  }

  /**
   * The next by distance, and after the farthest the nearest; 0 if none is in the radar's range.
   */
  public int nextNearest(int current, Predicate<WeenieDescription> wanted) {
    List<Integer> near = inRange(wanted);
    return near.isEmpty() ? 0 : near.get((near.indexOf(current) + 1) % near.size());
  }

  /** The objects in the radar's range that no one holds, the nearest first. */
  public List<Integer> inRange(Predicate<WeenieDescription> wanted) {
    return world.objects().present().stream()
        .filter(
            object ->
                object.isTargetable()
                    && object.description() != null
                    && wanted.test(object.description()))
        .map(GameObject::id)
        .filter(
            id ->
                id != world.player()
                    && world.holderOf(id) == 0
                    && distanceTo(id) < TARGET_RANGE_METRES)
        .sorted(Comparator.comparingDouble(this::distanceTo))
        .toList();
  }

  public static boolean isEnemy(WeenieDescription it) {
    return ObjectKind.of(it) == ObjectKind.MONSTER;
  }

  /** Whether it is no enemy, and can be picked up or used. */
  public static boolean isUsable(WeenieDescription it) {
    return !isEnemy(it)
        && ((it.objectFlags() & ObjectFlag.STUCK) == 0
            || Objects.requireNonNullElse(it.usability(), Usability.NO) != Usability.NO);
  }

  private float distanceTo(int id) {
    var here = world.positions().spotOf(world.player());
    var there = world.positions().spotOf(id);
    return here == null || there == null ? Float.POSITIVE_INFINITY : here.distance(there);
  }
}
