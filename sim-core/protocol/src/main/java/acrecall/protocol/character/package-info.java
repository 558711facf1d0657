/**
 * The player's own character: its description, its growth, its titles and its personal requests. It
 * uses {@code properties}, {@code magic}, {@code options} and {@code inventory}.
 */
@NullMarked
package acrecall.protocol.character;

import org.jspecify.annotations.NullMarked;
