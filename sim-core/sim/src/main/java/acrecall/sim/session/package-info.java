/**
 * Where the client stands with the server: the character list, the phase, and what was refused.
 * Uses no other facet.
 */
@NullMarked
package acrecall.sim.session;

import org.jspecify.annotations.NullMarked;
