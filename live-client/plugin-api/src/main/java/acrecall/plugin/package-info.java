/**
 * All that a plugin sees. Start at {@link acrecall.plugin.Plugin}. Nothing here is ever null, an id
 * of 0 is none, and every call is made on the game's own thread.
 */
package acrecall.plugin;
