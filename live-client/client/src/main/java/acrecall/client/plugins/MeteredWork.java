package acrecall.client.plugins;

/** Counts work that the API does for a plugin, so that a macro's budget can be charged with it. */
public interface MeteredWork {
  /** In Lua instructions, since the last call. */
  long takeInstructions();
}
