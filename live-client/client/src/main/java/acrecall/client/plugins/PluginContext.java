package acrecall.client.plugins;

import acrecall.plugin.Actions;
import acrecall.plugin.Entity;
import acrecall.plugin.Game;
import acrecall.plugin.GameEvent;
import acrecall.plugin.LootProfile;
import acrecall.plugin.LootVerdict;
import acrecall.plugin.Panel;
import acrecall.plugin.Plugin;
import acrecall.plugin.RegexMatch;
import acrecall.plugin.Route;
import acrecall.plugin.View;
import acrecall.sim.chat.Chat;
import acrecall.sim.event.PluginCommand;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One running plugin: its handlers, panels and fault guard. All of its code runs through {@link
 * #guarded}.
 */
final class PluginContext implements Game, MeteredWork {
  static final int MAX_LINES_A_TICK = 64;

  private static final int MAX_SETTING_CHARS = 1000;
  private static final int MAX_COMMANDS = 16;
  private static final int MAX_LISTENERS = 256;

  private record Listener<E extends GameEvent>(Class<E> kind, Consumer<E> consumer) {
    void onEvent(GameEvent event) {
      if (kind.isInstance(event)) {
        consumer.accept(kind.cast(event));
      }
    }
  }

  private final PluginHost pluginHost;
  private final String name;
  private final Plugin plugin;
  private final List<Listener<?>> listeners = new ArrayList<>();
  private final Map<String, Consumer<String>> commands = new TreeMap<>();
  final PluginPanels panels;
  private final View view;
  private final Actions actions;
  private final PluginWatchdog watchdog;
  private final PluginFiles files;
  private final PluginVtankFiles vtankFiles;
  private final PluginRegexes regexes = new PluginRegexes(this::charge);
  private long instructions;
  private Runnable endWatch = () -> {};
  private int linesThisTick;
  private boolean started;
  private boolean ending;
  private boolean over;

  PluginContext(PluginHost pluginHost, String name, Plugin plugin) {
    this.pluginHost = pluginHost;
    this.name = name;
    this.plugin = plugin;
    panels = new PluginPanels(pluginHost, name);
    files = new PluginFiles(pluginHost, name, plugin);
    vtankFiles = new PluginVtankFiles(files, this::charge);
    view = new WorldView(pluginHost::world);
    actions = new PluginActions(pluginHost::world, pluginHost.actionQueue, this);
    watchdog = new PluginWatchdog(name, this::locationIn, text -> pluginHost.onBlock.accept(text));
  }

  static String truncate(String text) {
    return text.substring(0, Math.min(text.length(), Chat.MAX_LINE_CHARS));
  }

  void tick(List<PluginEvents.Notification> notifications) {
    linesThisTick = 0;
    if (!started) {
      started = true;
      if (plugin.getClass().getClassLoader() instanceof PluginJar) {
        endWatch = pluginHost.timer.repeat(watchdog::sample);
      }
      guarded(() -> plugin.start(this));
    }
    deliver(notifications);
  }

  void deliver(List<PluginEvents.Notification> notifications) {
    for (PluginEvents.Notification each : notifications) {
      guarded(() -> dispatch(each));
    }
    panels.publishChanged();
  }

  private void dispatch(PluginEvents.Notification notification) {
    switch (notification) {
      case PluginEvents.Typed(String verb, String rest)
          when name.equals(pluginHost.ownerOf(verb)) ->
          commands.getOrDefault(verb, _ -> {}).accept(rest);
      case PluginEvents.Typed _ -> {}
      case PluginEvents.WidgetUsed used -> panels.eventOf(used).ifPresent(this::dispatchEvent);
      case PluginEvents.Broadcast(GameEvent event) -> dispatchEvent(event);
    }
  }

  private void dispatchEvent(GameEvent event) {
    for (int i = 0, count = listeners.size(); i < count && !ending; i++) {
      listeners.get(i).onEvent(event);
    }
  }

  /** Runs plugin code, so that any failure stops only that plugin. */
  void guarded(Runnable code) {
    if (over) {
      return;
    }
    try {
      PluginWatchdog.Warning finding = watched(code);
      if (finding != null && finding.stops()) {
        pluginHost.fault(name, finding.text());
      } else if (finding != null) {
        pluginHost.print(finding.text());
      }
      if (ending) {
        pluginHost.stop(name);
      }
    } catch (Exception | LinkageError | AssertionError | StackOverflowError failure) {
      pluginHost.fault(name, name + " was stopped: " + describe(failure));
    }
  }

  private PluginWatchdog.@Nullable Warning watched(Runnable code) {
    PluginWatchdog.Warning finding;
    watchdog.enter();
    try {
      code.run();
    } finally {
      finding = watchdog.leave();
    }
    return finding;
  }

  private String describe(Throwable failure) {
    return failure instanceof ScriptException
        ? String.valueOf(failure.getMessage())
        : locationIn(failure.getStackTrace()) + failure;
  }

  /** The plugin's innermost stack frame, as a prefix for an error message. */
  private String locationIn(StackTraceElement[] stack) {
    String loader = plugin.getClass().getClassLoader().getName();
    return Stream.of(stack)
        .filter(frame -> Objects.equals(frame.getClassLoaderName(), loader))
        .findFirst()
        .map(frame -> frame.getFileName() + ":" + frame.getLineNumber() + ": ")
        .orElse("");
  }

  void clear() {
    over = true;
    try {
      if (started) {
        watched(plugin::stop);
      }
    } catch (Exception | LinkageError | AssertionError | StackOverflowError failure) {
      pluginHost.print(name + " failed as it stopped: " + describe(failure));
    }
    endWatch.run();
    pluginHost.actionQueue.abandon(this, pluginHost.pendingCommands);
    commands.keySet().stream()
        .filter(verb -> pluginHost.ownerOf(verb) == null)
        .forEach(verb -> pluginHost.pendingCommands.add(new PluginCommand.Claim(verb, false)));
    panels.removeAll();
  }

  boolean wants(Class<? extends GameEvent> kind) {
    for (int i = 0; i < listeners.size(); i++) {
      if (listeners.get(i).kind.isAssignableFrom(kind)) {
        return true;
      }
    }
    return false;
  }

  boolean claims(String verb) {
    return commands.containsKey(verb);
  }

  @Override
  public View view() {
    return view;
  }

  @Override
  public Actions actions() {
    return actions;
  }

  @Override
  public <E extends GameEvent> void on(Class<E> kind, Consumer<E> listener) {
    require(
        listeners.size() < MAX_LISTENERS, "a plugin has at most " + MAX_LISTENERS + " listeners");
    listeners.add(new Listener<>(kind, listener));
  }

  @Override
  public void command(String verb, Consumer<String> handler) {
    require(
        verb.matches("[a-z][a-z0-9]{0,31}") && commands.size() < MAX_COMMANDS,
        "a plugin has at most " + MAX_COMMANDS + " commands, each a word in small letters");
    require(pluginHost.mayClaim(name, verb), "/" + verb + " is taken");
    commands.put(verb, handler);
    pluginHost.pendingCommands.add(new PluginCommand.Claim(verb, true));
  }

  @Override
  public void print(String text) {
    if (linesThisTick++ < MAX_LINES_A_TICK) {
      pluginHost.print(text);
    }
  }

  @Override
  public void show(Panel panel) {
    panels.show(panel);
  }

  @Override
  public Optional<String> setting(String key) {
    return pluginHost.settings.get(name, key);
  }

  @Override
  public void keep(String key, String value) {
    require(
        key.length() <= MAX_SETTING_CHARS && value.length() <= MAX_SETTING_CHARS,
        "a setting has at most " + MAX_SETTING_CHARS + " characters");
    files.requireKeepable(value);
    pluginHost.settings.keep(name, key, value);
  }

  @Override
  public Optional<Object> stored(String key) {
    return pluginHost.store.get(name, key);
  }

  @Override
  public void store(String key, Object value) {
    pluginHost.store.put(name, key, value);
  }

  @Override
  public void forget(String key) {
    pluginHost.store.remove(name, key);
  }

  @Override
  public List<String> storedKeys() {
    return pluginHost.store.keys(name);
  }

  @Override
  public LootProfile loadProfile(String file) {
    return vtankFiles.loadProfile(file);
  }

  @Override
  public Optional<LootVerdict> judge(long profile, long item) {
    return vtankFiles.judge(profile, pluginHost.world(), item);
  }

  @Override
  public List<Entity> salvageToCombine(long profile, List<Long> excepted) {
    return vtankFiles
        .rulesOf(profile)
        .combining()
        .nextBags(pluginHost.world(), bag -> !excepted.contains(WorldView.id(bag)))
        .stream()
        .flatMap(bag -> view.object(WorldView.id(bag)).stream())
        .toList();
  }

  @Override
  public Route loadRoute(String file) {
    return vtankFiles.loadRoute(file, pluginHost.world());
  }

  @Override
  public Optional<RegexMatch> regex(String pattern, String text) {
    return regexes.find(pattern, text);
  }

  private void charge(long more) {
    instructions += more;
  }

  @Override
  public long takeInstructions() {
    long taken = instructions;
    instructions = 0;
    return taken;
  }

  @Override
  public void fail(String why) {
    throw new ScriptException(truncate(why));
  }

  @Override
  public void stop() {
    ending = true;
  }

  static void require(boolean condition, String rule) {
    if (!condition) {
      throw new IllegalArgumentException(rule);
    }
  }
}
