/** Decides what is to be heard. Playing it is the host's business. */
@NullMarked
package acrecall.stage.sound;

import org.jspecify.annotations.NullMarked;
