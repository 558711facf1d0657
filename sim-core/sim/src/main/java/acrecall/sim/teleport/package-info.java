/** Portal space: the way from a login or a teleport to standing in the world. */
@NullMarked
package acrecall.sim.teleport;

import org.jspecify.annotations.NullMarked;
