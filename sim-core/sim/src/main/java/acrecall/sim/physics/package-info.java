/**
 * Swept-sphere collision with the ground, cells and objects, by retail's rules. It knows content
 * and no facet.
 */
@NullMarked
package acrecall.sim.physics;

import org.jspecify.annotations.NullMarked;
