/**
 * The survey view, which draws a world without the game's files. Uses cameras, text and the draw
 * list, and never the core.
 */
@NullMarked
package acrecall.stage.survey;

import org.jspecify.annotations.NullMarked;
