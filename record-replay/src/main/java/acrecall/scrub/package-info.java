/** Replaces what is private in a recording with filler of the same length. */
@NullMarked
package acrecall.scrub;

import org.jspecify.annotations.NullMarked;
