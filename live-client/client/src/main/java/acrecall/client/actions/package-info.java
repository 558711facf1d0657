/**
 * Decides whether a command had its effect, from the server's messages and the world. It reads the
 * core and never changes it.
 */
@NullMarked
package acrecall.client.actions;

import org.jspecify.annotations.NullMarked;
