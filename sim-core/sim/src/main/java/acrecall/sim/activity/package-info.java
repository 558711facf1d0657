/** What the player is attending to: the selection, the one request under way, and the fight. */
@NullMarked
package acrecall.sim.activity;

import org.jspecify.annotations.NullMarked;
