/**
 * The world as the server keeps it: objects, characters, who knows of what, and the creatures'
 * rounds. It has no physics.
 */
@NullMarked
package acrecall.sandbox.world;

import org.jspecify.annotations.NullMarked;
