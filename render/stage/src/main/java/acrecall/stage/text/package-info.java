/** Reads a font and turns text into quads, the same on every machine. Uses the draw list. */
@NullMarked
package acrecall.stage.text;

import org.jspecify.annotations.NullMarked;
