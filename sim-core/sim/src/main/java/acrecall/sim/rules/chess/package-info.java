/** Playing chess. */
@NullMarked
package acrecall.sim.rules.chess;

import org.jspecify.annotations.NullMarked;
