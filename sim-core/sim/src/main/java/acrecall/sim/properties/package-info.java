/**
 * The numbers and names that the server keeps us told of, for the player and for other objects.
 * Uses no other facet.
 */
@NullMarked
package acrecall.sim.properties;

import org.jspecify.annotations.NullMarked;
