/** The one table of objects, and the messages that wait for an object. Uses no other facet. */
@NullMarked
package acrecall.sim.objects;

import org.jspecify.annotations.NullMarked;
