/**
 * Making a character from the data files' tables. It keeps no state: whoever shows the screen keeps
 * the draft.
 */
@NullMarked
package acrecall.sim.creation;

import org.jspecify.annotations.NullMarked;
