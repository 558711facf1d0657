/**
 * The sandbox's world: who is in it, how they move, and what they hear. Uses the visitors and the
 * rules.
 */
@NullMarked
package acrecall.sandbox.world;

import org.jspecify.annotations.NullMarked;
