/**
 * Points, turns and places in the world, as messages carry them. It uses no other package of
 * messages.
 */
@NullMarked
package acrecall.protocol.space;

import org.jspecify.annotations.NullMarked;
