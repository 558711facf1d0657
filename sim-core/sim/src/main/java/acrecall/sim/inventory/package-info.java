/** What is in which container, and who wears what. Uses no other facet. */
@NullMarked
package acrecall.sim.inventory;

import org.jspecify.annotations.NullMarked;
