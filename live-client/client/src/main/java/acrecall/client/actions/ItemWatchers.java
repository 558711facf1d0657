package acrecall.client.actions;

import acrecall.plugin.Action.Reason;
import acrecall.protocol.appraisal.Appraisal;
import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.properties.StringProperty;
import acrecall.sim.InventoryQueries;
import acrecall.sim.World;
import acrecall.sim.chat.AsciiTransliterator;
import acrecall.sim.chat.MessageText;
import acrecall.sim.event.ItemCommand;
import acrecall.sim.interaction.AppraisalResult;
import acrecall.sim.math.CellTransformView;
import acrecall.sim.objects.ObjectKind;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What each use, move, sale or appraisal of an item must bring about. */
final class ItemWatchers {
  /** A use radius is measured between two surfaces, and a distance between two centres. */
  private static final float USE_MARGIN_METRES = 6;

  private ItemWatchers() {}

  static ResultWatcher of(World world, ItemCommand command) {
    InventoryQueries own = world.possessions();
    return switch (command) {
      case ItemCommand.Select _, ItemCommand.CloseContainer _ -> ReplyWatcher.immediate();
      case ItemCommand.Activate(int object) -> activate(world, object);
      case ItemCommand.Use(int object) -> use(world, object);
      case ItemCommand.UseOn(int item, int target) -> {
        WeenieDescription tool = own.describe(item);
        yield tool != null && (tool.type() & ItemType.TINKERING_MATERIAL) != 0
            ? new TinkerWatcher(world, false)
            : new BusyRequestWatcher(reached(world, target));
      }
      case ItemCommand.Examine(int object) ->
          object == 0
              ? ReplyWatcher.immediate()
              : appraisal(world, object, _ -> ActionResult.SUCCESS);
      case ItemCommand.Appraise(int object) ->
          world.dealings().isAppraised(object)
              ? ReplyWatcher.immediate()
              : appraisal(world, object, _ -> ActionResult.SUCCESS);
      case ItemCommand.PickUp(int item) ->
          move(
              world,
              item,
              gained(world, item)
                  .or(now -> now.possessions().carries(item))
                  .or(merged(world, item)));
      case ItemCommand.Put(int item, int container, _, _) ->
          move(
              world,
              item,
              split(world, item)
                  .or(
                      now ->
                          now.possessions().itemsIn(container).contains(item)
                              || now.possessions().packsIn(container).contains(item)));
      case ItemCommand.Drop(int item, _) ->
          move(world, item, split(world, item).or(now -> !now.possessions().carries(item)));
      case ItemCommand.Give(_, int item, _) ->
          move(world, item, split(world, item).or(now -> !now.possessions().carries(item)));
      case ItemCommand.Merge(int from, int into, _) -> {
        int before = own.amountOf(into);
        yield move(world, from, now -> now.possessions().amountOf(into) > before);
      }
      case ItemCommand.Wield(int item, _, _) ->
          move(
              world,
              item,
              gained(world, item)
                  .and(now -> now.possessions().describe(item) == null)
                  .or(split(world, item))
                  .or(merged(world, item))
                  .or(now -> now.possessions().slotOf(item) != 0));
      case ItemCommand.Inscribe(int item, String text) -> inscribe(world, item, text);
    };
  }

  static float metresTo(World world, int object) {
    CellTransformView here = world.positions().spotOf(world.player());
    CellTransformView there = world.positions().spotOf(object);
    return here == null || there == null ? 0 : here.distance(there);
  }

  /** The server leaves out of a sale whatever it will not buy. */
  static ResultWatcher sale(List<Integer> items) {
    return new BusyRequestWatcher(now -> noneLeft(now, items, "Not sold"));
  }

  static ResultWatcher salvage(List<Integer> items) {
    return new SalvageWatcher(now -> noneLeft(now, items, "Not salvaged"));
  }

  private static ActionResult noneLeft(World world, List<Integer> items, String heading) {
    List<String> left =
        items.stream()
            .filter(world.possessions()::carries)
            .map(world.possessions()::nameOf)
            .toList();
    return left.isEmpty()
        ? ActionResult.SUCCESS
        : new ActionResult(Reason.REFUSED, MessageText.list(heading, left));
  }

  private static ResultWatcher activate(World world, int object) {
    InventoryQueries own = world.possessions();
    WeenieDescription it = own.describe(object);
    if (it == null
        || own.slotOf(object) != 0
        || (InventoryQueries.isPortable(it) && !own.carries(object))) {
      return of(world, new ItemCommand.PickUp(object));
    }
    return Objects.requireNonNullElse(it.validSlots(), 0) != 0
        ? of(world, new ItemCommand.Wield(object, 0, 0))
        : use(world, object);
  }

  private static ResultWatcher use(World world, int object) {
    WeenieDescription it = world.possessions().describe(object);
    Function<World, ActionResult> reached = reached(world, object);
    Predicate<World> effect =
        it == null || world.possessions().carries(object)
            ? _ -> true
            : effectOfUse(world, object, ObjectKind.of(it));
    String name = world.possessions().nameOf(object);
    return new BusyRequestWatcher(
        now -> {
          ActionResult result = reached.apply(now);
          return !result.isSuccess() || effect.test(now)
              ? result
              : now.possessions().describe(object) == null
                  ? ActionResult.GONE
                  : new ActionResult(Reason.REFUSED, "Using " + name + " had no effect.");
        });
  }

  private static Predicate<World> effectOfUse(World world, int object, ObjectKind kind) {
    boolean wasOpen = world.dealings().container() == object;
    return switch (kind) {
      case PORTAL -> teleported(world);
      case VENDOR ->
          now -> Stream.ofNullable(now.dealings().vendor()).anyMatch(it -> it.id() == object);
      case CONTAINER, CORPSE ->
          now ->
              wasOpen || now.dealings().container() == object || now.possessions().carries(object);
      default -> _ -> true;
    };
  }

  static Predicate<World> teleported(World world) {
    int before = world.teleport().destination();
    return now -> now.teleport().destination() != before;
  }

  /** ACE says nothing when it gives up on walking the player to an object. */
  private static Function<World, ActionResult> reached(World world, int object) {
    WeenieDescription it = world.possessions().describe(object);
    float reach =
        USE_MARGIN_METRES
            + (it == null ? 0 : Math.abs(Objects.requireNonNullElse(it.useRadius(), 0f)));
    Predicate<World> teleported = teleported(world);
    return now ->
        teleported.test(now) || metresTo(now, object) <= reach
            ? ActionResult.SUCCESS
            : new ActionResult(
                Reason.OUT_OF_RANGE, now.possessions().nameOf(object) + " could not be reached.");
  }

  private static ResultWatcher move(World world, int item, Predicate<World> moved) {
    String name = world.possessions().nameOf(item);
    return new BusyRequestWatcher(
        now ->
            moved.test(now)
                ? ActionResult.SUCCESS
                : now.possessions().describe(item) == null
                    ? ActionResult.GONE
                    : new ActionResult(Reason.REFUSED, name + " could not be moved."));
  }

  /** Whether the player has more of an item's class than now. */
  private static Predicate<World> gained(World world, int item) {
    WeenieDescription it = world.possessions().describe(item);
    int classId = it == null ? 0 : it.classId();
    int before = world.possessions().countOf(classId);
    return now -> now.possessions().countOf(classId) > before;
  }

  /** Whether an item that the player has now has gone into another stack. */
  private static Predicate<World> merged(World world, int item) {
    boolean carried = world.possessions().carries(item);
    return now -> carried && !now.possessions().carries(item);
  }

  private static Predicate<World> split(World world, int item) {
    int before = world.possessions().amountOf(item);
    return now ->
        now.possessions().describe(item) != null && now.possessions().amountOf(item) < before;
  }

  /** ACE answers for an object that it cannot find with an appraisal that holds nothing. */
  @SuppressWarnings("ReferenceEquality") // A new appraisal result can equal the old one.
  private static ReplyWatcher appraisal(
      World world, int object, Function<Appraisal, ActionResult> check) {
    AppraisalResult old = world.dealings().appraisalOf(object);
    boolean known = world.possessions().describe(object) != null;
    return ReplyWatcher.judgedBy(
            now -> {
              AppraisalResult result = now.dealings().appraisalOf(object);
              if (result == null || result == old) {
                return known && now.possessions().describe(object) == null
                    ? ActionResult.GONE
                    : null;
              }
              Appraisal appraisal = result.appraisal();
              return appraisal.success()
                  ? check.apply(appraisal)
                  : appraisal.flags() == 0
                      ? ActionResult.GONE
                      : new ActionResult(
                          Reason.SKILL_FAILED,
                          "You fail to assess " + now.possessions().nameOf(object) + ".");
            })
        .failsOnlyBy(_ -> false);
  }

  /** ACE does not answer an inscription, so the item is examined afterwards. */
  private static ResultWatcher inscribe(World world, int item, String text) {
    String plain = AsciiTransliterator.nearest(text);
    return appraisal(
            world,
            item,
            appraisal -> {
              String written =
                  appraisal.strings() == null
                      ? null
                      : appraisal.strings().get(StringProperty.INSCRIPTION);
              return plain.equals(Objects.requireNonNullElse(written, ""))
                  ? ActionResult.SUCCESS
                  : new ActionResult(Reason.REFUSED, "That cannot be inscribed by you.");
            })
        .thenSend(
            new ItemCommand.Examine(item), new ItemCommand.Examine(world.dealings().examined()));
  }
}
