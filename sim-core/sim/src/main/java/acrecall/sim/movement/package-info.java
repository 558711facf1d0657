/** Where each object is, and how the server says that it moves. Uses the objects' sequence rule. */
@NullMarked
package acrecall.sim.movement;

import org.jspecify.annotations.NullMarked;
