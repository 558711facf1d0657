package acrecall.client.plugins;

import acrecall.plugin.Entity;
import acrecall.plugin.GameEvent;
import acrecall.plugin.View;
import acrecall.protocol.magic.SpellLayer;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.sim.World;
import acrecall.sim.event.Event;
import acrecall.sim.interaction.AppraisalResult;
import acrecall.sim.inventory.Inventory;
import acrecall.sim.objects.GameObject;
import acrecall.sim.properties.ActiveEnchantments;
import acrecall.sim.properties.ActiveEnchantments.Active;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Compares the world with what it was a tick ago, and gives the differences as events. */
final class WorldChanges {
  /** The server lists a container's items before it describes them. */
  private static final int MAX_TICKS_FOR_DESCRIPTIONS = Event.TICKS_PER_SECOND;

  private record Seen(
      @Nullable WeenieDescription description,
      Inventory.Holding holding,
      @Nullable AppraisalResult appraisal,
      boolean dead) {}

  private final Set<Integer> updated = new HashSet<>();
  private Map<Integer, Seen> objects = Map.of();
  private Map<SpellLayer, Active> enchantments = Map.of();
  private View.@Nullable Trade trade;
  private int container;
  private int ticksUndescribed;
  private boolean begun;

  /** A property that is no part of a description leaves no other sign. */
  void onPropertyChange(int object) {
    if (objects.containsKey(object)) {
      updated.add(object);
    }
  }

  /** The next comparison finds nothing changed, as after a login. */
  void reset() {
    begun = false;
    objects = Map.of();
    trade = null;
    container = 0;
  }

  void compare(World world, Predicate<Class<? extends GameEvent>> wanted, Consumer<GameEvent> out) {
    WorldView view = new WorldView(() -> world);
    if (wanted.test(GameEvent.Changed.class)) {
      compareObjects(world, view, out);
    } else {
      objects = Map.of();
    }
    updated.clear();
    compareEnchantments(world, out);
    compareContainer(world, view, out);
    compareTrade(view, out);
    begun = true;
  }

  private void compareObjects(World world, View view, Consumer<GameEvent> out) {
    Map<Integer, Seen> now = new HashMap<>();
    for (GameObject gameObject : world.objects().present()) {
      int id = gameObject.id();
      Seen seen =
          new Seen(
              gameObject.description(),
              world.inventory().holdingOf(id),
              world.dealings().appraisalOf(id),
              world.motion().isDead(id));
      Seen was = objects.get(id);
      now.put(id, seen);
      if (was != null && (updated.contains(id) || !was.equals(seen))) {
        view.object(WorldView.id(id)).map(GameEvent.Changed::new).ifPresent(out);
      }
    }
    objects = now;
  }

  private void compareEnchantments(World world, Consumer<GameEvent> out) {
    ActiveEnchantments current = world.character().enchantments();
    List<Active> all = current.all();
    if (all.size() == enchantments.size() && all.stream().allMatch(this::wasActive)) {
      return;
    }
    Map<SpellLayer, Active> now = new LinkedHashMap<>();
    all.forEach(active -> now.put(active.enchantment().id(), active));
    if (begun) {
      SpellViews spells = new SpellViews(world);
      List<Active> effective = current.effective();
      enchantments.values().stream()
          .filter(active -> !now.containsKey(active.enchantment().id()))
          .forEach(active -> out.accept(new GameEvent.Disenchanted(spells.of(active, false))));
      all.stream()
          .filter(active -> !wasActive(active))
          .forEach(
              active ->
                  out.accept(
                      new GameEvent.Enchanted(spells.of(active, !effective.contains(active)))));
    }
    enchantments = now;
  }

  private boolean wasActive(Active active) {
    return active.equals(enchantments.get(active.enchantment().id()));
  }

  private void compareContainer(World world, View view, Consumer<GameEvent> out) {
    int open = world.dealings().container();
    if (container != 0 && container != open) {
      out.accept(new GameEvent.Closed(WorldView.id(container)));
      container = 0;
    }
    if (container == open) {
      ticksUndescribed = 0;
      return;
    }
    List<Entity> items = view.contents(WorldView.id(open));
    if (items.size() == world.inventory().contentsOf(open).size()
        || ++ticksUndescribed > MAX_TICKS_FOR_DESCRIPTIONS) {
      container = open;
      out.accept(new GameEvent.Opened(WorldView.id(open), items));
    }
  }

  private void compareTrade(View view, Consumer<GameEvent> out) {
    View.Trade now = view.trade().orElse(null);
    if (trade != null && (now == null || now.partner() != trade.partner())) {
      out.accept(new GameEvent.TradeClosed(trade.partner()));
    }
    if (now != null && !now.equals(trade)) {
      out.accept(new GameEvent.TradeChanged(now));
    }
    trade = now;
  }
}
