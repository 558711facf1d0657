/** A person at a window: their input into the stage and the journal, and frames and sounds back. */
@NullMarked
package acrecall.client.play;

import org.jspecify.annotations.NullMarked;
