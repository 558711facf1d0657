package acrecall.client.bots;

import acrecall.client.plugins.PluginHost;
import acrecall.client.plugins.PluginWatchdog;
import acrecall.client.scenario.InWorldScript;
import acrecall.plugin.Plugin;
import acrecall.sim.SimOutputs;
import acrecall.sim.World;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.sim.event.PluginCommand;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A headless character that runs one plugin, and logs off when the plugin ends or on request. */
public final class Bot implements InWorldScript, AutoCloseable {
  private final PluginHost pluginHost;
  private final Consumer<String> log;
  private final long stayTicks;
  private long ticks;
  private boolean stopRequested;
  private boolean ended;
  private boolean wasCutOff;
  private @Nullable String failure;

  /**
   * Makes a bot that has not yet logged in.
   *
   * @param staySeconds how long it may stay in the world, or 0 for no limit
   * @param log is given what its plugin prints
   */
  public Bot(
      String name,
      Plugin plugin,
      Map<String, String> settings,
      long staySeconds,
      Consumer<String> log) {
    this.log = log;
    stayTicks = staySeconds == 0 ? Long.MAX_VALUE : staySeconds * Event.TICKS_PER_SECOND;
    pluginHost = new PluginHost(PluginHost.Settings.of(settings), true, why -> failure = why);
    pluginHost.start(name, plugin);
  }

  /**
   * Turns on the plugin watchdog, for a live session. The log is then also called from another
   * thread.
   */
  public Bot watchedByTheClock() {
    pluginHost.watchPlugins(PluginWatchdog::realTimeTimer, log);
    return this;
  }

  /** Keeps what its plugin stores in the player's own folder. */
  public Bot storingIn(Path home) {
    pluginHost.storeIn(home);
    return this;
  }

  /** Whether its time limit ended before its plugin did. */
  public boolean wasCutOff() {
    return wasCutOff;
  }

  public void dismiss() {
    stopRequested = true;
  }

  @Override
  public void onEvent(World world, Event event, SimOutputs outputs) {
    pluginHost.onEvent(world, event, outputs);
    if (event instanceof Event.Commanded commanded
        && commanded.command() instanceof PluginCommand.Print(String text)) {
      log.accept(text);
    }
  }

  @Override
  public List<Command> act(World world) {
    wasCutOff |= ticks >= stayTicks && !ended;
    if (stopRequested || ++ticks > stayTicks) {
      pluginHost.close();
    }
    List<Command> commands = pluginHost.act(world);
    ended = pluginHost.running().isEmpty();
    return commands;
  }

  @Override
  public void resume() {
    pluginHost.interrupt();
  }

  @Override
  public boolean isOver() {
    return ended;
  }

  @Override
  public @Nullable String failure() {
    return failure;
  }

  @Override
  public void close() {
    pluginHost.close();
  }
}
