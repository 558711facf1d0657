/** A frame's draw list and its exact digest: all that a renderer is told. Uses only cameras. */
@NullMarked
package acrecall.stage.draw;

import org.jspecify.annotations.NullMarked;
