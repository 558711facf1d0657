/** The interface over the world, and the canvas on which it draws. */
@NullMarked
package acrecall.stage.ui;

import org.jspecify.annotations.NullMarked;
