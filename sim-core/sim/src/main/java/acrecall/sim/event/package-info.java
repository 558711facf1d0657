/** Everything that can reach the core: the one door. Each event can be journaled and read back. */
@NullMarked
package acrecall.sim.event;

import org.jspecify.annotations.NullMarked;
