/** Runs the core over a recording. It may use the core and every kind of recording. */
@NullMarked
package acrecall.replay;

import org.jspecify.annotations.NullMarked;
