/**
 * Composes the world's layers for one frame: what can be seen, and how it is lit. It changes no
 * state.
 */
@NullMarked
package acrecall.stage.scene;

import org.jspecify.annotations.NullMarked;
