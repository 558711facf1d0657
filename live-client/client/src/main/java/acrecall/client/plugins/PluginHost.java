package acrecall.client.plugins;

import static java.util.Objects.requireNonNull;

import acrecall.plugin.GameEvent;
import acrecall.plugin.Plugin;
import acrecall.sim.SimOutputs;
import acrecall.sim.World;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.sim.event.PluginCommand;
import acrecall.sim.event.SocialCommand;
import acrecall.sim.session.Phase;
import acrecall.stage.input.Input;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs one character's plugins. They run only just after a tick, so the same events always give the
 * same commands.
 */
public final class PluginHost implements AutoCloseable {
  /** Where a plugin's settings are kept. */
  public interface Settings {
    int MAX_KEPT = 1024;

    Optional<String> get(String plugin, String name);

    void keep(String plugin, String name, String value);

    /** The file that a text names, if it is the value of a setting that the player gave. */
    default Optional<Path> givenPath(String plugin, String value) {
      return Optional.empty();
    }

    /** In-memory settings: every plugin starts with the same values, and nothing is saved. */
    static Settings of(Map<String, String> given) {
      Map<String, String> all = new HashMap<>(given);
      // A person typed these names, in whichever letter case.
      Map<String, String> typed = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
      typed.putAll(given);
      return new Settings() {
        @Override
        public Optional<String> get(String plugin, String name) {
          return Optional.ofNullable(all.getOrDefault(name, typed.get(name)));
        }

        @Override
        public void keep(String plugin, String name, String value) {
          PluginContext.require(
              all.containsKey(name) || all.size() < MAX_KEPT,
              "a plugin keeps at most " + MAX_KEPT + " settings");
          all.put(name, value);
        }

        @Override
        public Optional<Path> givenPath(String plugin, String value) {
          return given.containsValue(value) ? Optional.of(Path.of(value)) : Optional.empty();
        }
      };
    }
  }

  final Settings settings;
  final ActionQueue actionQueue;
  final PluginEvents pluginEvents = new PluginEvents();
  final List<Command> pendingCommands = new ArrayList<>();
  PluginStore store = PluginStore.inMemory();
  @Nullable Path macrosFolder;
  PluginWatchdog.Timer timer = _ -> () -> {};
  Consumer<String> onBlock = _ -> {};

  private final Map<String, PluginContext> contexts = new LinkedHashMap<>();
  private final Set<String> fallbacks = new HashSet<>();
  private final Consumer<String> onFault;
  private @Nullable World world;
  private @Nullable Consumer<Input> screen;
  private boolean watchingFellows;

  /**
   * Creates a host with no plugins.
   *
   * @param executesCommands false where the commands are not executed, so that no action waits for
   *     a reply
   * @param onFault is told why a plugin was stopped
   */
  public PluginHost(Settings settings, boolean executesCommands, Consumer<String> onFault) {
    this.settings = settings;
    this.onFault = onFault;
    actionQueue = new ActionQueue(executesCommands);
  }

  /** Call it first. Without it, what plugins store lasts only as long as this host. */
  public void storeIn(Path home) {
    store = PluginStore.in(home);
    macrosFolder = home.resolve("macros");
  }

  public void showPanelsOn(Consumer<Input> stage) {
    screen = stage;
  }

  /**
   * Puts a watchdog on each Java plugin that starts from now on. Without this no plugin is stopped
   * for being slow.
   *
   * @param warn is told of a blocking plugin, on the timer's thread, since the game's thread is
   *     blocked
   */
  public void watchPlugins(PluginWatchdog.Timer by, Consumer<String> warn) {
    timer = by;
    onBlock = warn;
  }

  /** Starts a plugin after the next tick in the world, replacing any with the same name. */
  public void start(String name, Plugin plugin) {
    stop(name);
    contexts.put(name, new PluginContext(this, name, plugin));
  }

  /** As {@link #start}, for a plugin whose commands any other may take over. */
  public void startAsFallback(String name, Plugin plugin) {
    fallbacks.add(name);
    start(name, plugin);
  }

  /** Stops a plugin, and returns whether it was running. */
  public boolean stop(String name) {
    PluginContext context = contexts.remove(name);
    if (context != null) {
      context.clear();
    }
    return context != null;
  }

  public List<String> running() {
    return List.copyOf(contexts.keySet());
  }

  /** Call with each event, just after the core. */
  public void onEvent(World now, Event event, SimOutputs outputs) {
    world = now;
    actionQueue.onEvent(event, outputs);
    pluginEvents.onEvent(now, event, outputs, this::wants);
  }

  /** Call it after each tick. Plugins run only while the character is in the world. */
  public List<Command> act(World now) {
    world = now;
    if (now.session().phase() == Phase.IN_WORLD) {
      List<PluginEvents.Notification> notifications = pluginEvents.poll(now, this::wants);
      for (PluginContext context : List.copyOf(contexts.values())) {
        context.tick(notifications);
      }
      watchFellows(now);
      actionQueue.advance(now, pendingCommands);
    } else {
      interrupt();
    }
    List<Command> commands = pendingCommands.isEmpty() ? List.of() : List.copyOf(pendingCommands);
    pendingCommands.clear();
    return commands;
  }

  /** The character has left the world, so whatever was under way has failed. */
  public void interrupt() {
    watchingFellows = false;
    List<PluginEvents.Notification> last = pluginEvents.onLeftWorld();
    if (!last.isEmpty()) {
      List.copyOf(contexts.values()).forEach(context -> context.deliver(last));
    }
    actionQueue.onLeftWorld();
  }

  /** The server tells of fellows' vitals only to those who ask. A window's panels do the asking. */
  private void watchFellows(World now) {
    boolean wanted = now.society().fellowship() != null && screen == null && !contexts.isEmpty();
    if (wanted && !watchingFellows) {
      pendingCommands.add(new SocialCommand.WatchFellowship(true));
    }
    watchingFellows = wanted;
  }

  void show(Input.Panel panel) {
    if (screen != null) {
      screen.accept(panel);
    }
  }

  World world() {
    return requireNonNull(world);
  }

  void print(String text) {
    text.lines()
        .limit(PluginContext.MAX_LINES_A_TICK)
        .forEach(
            line -> pendingCommands.add(new PluginCommand.Print(PluginContext.truncate(line))));
  }

  void fault(String name, String why) {
    stop(name);
    print(why);
    onFault.accept(why);
  }

  /** The plugin that gets a typed command, or null. */
  @Nullable String ownerOf(String verb) {
    return contexts.keySet().stream()
        .filter(name -> requireNonNull(contexts.get(name)).claims(verb))
        .min(Comparator.comparing(fallbacks::contains))
        .orElse(null);
  }

  boolean mayClaim(String plugin, String verb) {
    String owner = ownerOf(verb);
    return owner == null || fallbacks.contains(owner) || fallbacks.contains(plugin);
  }

  int panels() {
    return contexts.values().stream().mapToInt(context -> context.panels.count()).sum();
  }

  private boolean wants(Class<? extends GameEvent> kind) {
    for (PluginContext context : contexts.values()) {
      if (context.wants(kind)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public void close() {
    running().forEach(this::stop);
    store.close();
  }
}
