/** A recording in a window: its timeline, an inspector for objects, and overlays. */
@NullMarked
package acrecall.cli.view;

import org.jspecify.annotations.NullMarked;
