/** The player's game of chess. Uses no other facet. */
@NullMarked
package acrecall.sim.chess;

import org.jspecify.annotations.NullMarked;
