/**
 * Cuts a recording to the fewest messages and commands in which a condition or a crash still comes
 * about.
 */
@NullMarked
package acrecall.minimize;

import org.jspecify.annotations.NullMarked;
