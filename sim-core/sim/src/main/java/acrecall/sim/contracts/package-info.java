/** The quests that the player tracks. Uses no other facet. */
@NullMarked
package acrecall.sim.contracts;

import org.jspecify.annotations.NullMarked;
