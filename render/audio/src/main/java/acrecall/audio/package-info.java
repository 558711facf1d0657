/** Plays the stage's sounds through OpenAL. It decides nothing, and nothing flows back from it. */
@NullMarked
package acrecall.audio;

import org.jspecify.annotations.NullMarked;
