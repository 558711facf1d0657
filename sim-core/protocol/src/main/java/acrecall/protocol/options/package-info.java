/**
 * The choices that the server keeps for a character: options, shortcuts, spell bars and windows. It
 * uses {@code magic} and the names in {@code inventory}.
 */
@NullMarked
package acrecall.protocol.options;

import org.jspecify.annotations.NullMarked;
