package acrecall.plugin;

/**
 * A plugin. Its jar names the class in {@code META-INF/services/acrecall.plugin.Plugin}. One that
 * throws is stopped. The game waits while it runs, so one that keeps blocking is stopped too.
 */
public interface Plugin {
  /** Called once, with the character in the world. */
  void start(Game game);

  /**
   * Called however it ends. Its listeners, commands, panels and waiting actions are removed for it.
   */
  default void stop() {}
}
