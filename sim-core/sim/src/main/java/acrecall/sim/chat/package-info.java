/** What has been said, and what can be. Uses no other facet. */
@NullMarked
package acrecall.sim.chat;

import org.jspecify.annotations.NullMarked;
