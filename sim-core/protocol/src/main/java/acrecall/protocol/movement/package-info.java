/** Where objects are and how they move, in both directions. It uses {@code space}. */
@NullMarked
package acrecall.protocol.movement;

import org.jspecify.annotations.NullMarked;
