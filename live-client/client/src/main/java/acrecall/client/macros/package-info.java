/** Lua macros. Each is a plugin, and sees the game only through the plugins' API. */
@NullMarked
package acrecall.client.macros;

import org.jspecify.annotations.NullMarked;
