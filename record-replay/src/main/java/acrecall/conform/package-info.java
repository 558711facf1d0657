/**
 * Holds this client against the one in a recording: ours is given the same messages and the keys
 * that the other's player evidently pressed. Uses the core.
 */
@NullMarked
package acrecall.conform;

import org.jspecify.annotations.NullMarked;
