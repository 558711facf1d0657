/** The player's ties to others: fellowship, allegiance, friends, titles and house. */
@NullMarked
package acrecall.sim.society;

import org.jspecify.annotations.NullMarked;
