/** What a recording holds, whatever its file is like. It may use the core's events. */
@NullMarked
package acrecall.recording;

import org.jspecify.annotations.NullMarked;
