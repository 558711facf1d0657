/** Points in the world, and cameras that look at them. Plain arithmetic only. */
@NullMarked
package acrecall.stage.camera;

import org.jspecify.annotations.NullMarked;
