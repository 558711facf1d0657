/**
 * The deterministic core: {@link acrecall.sim.Sim#apply} and what goes in and comes out. It has no
 * clock, thread or socket.
 */
@NullMarked
package acrecall.sim;

import org.jspecify.annotations.NullMarked;
