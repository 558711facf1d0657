/** Bytes, and the readers, writers and sinks that generated code runs on. Uses no other module. */
@NullMarked
package acrecall.codec;

import org.jspecify.annotations.NullMarked;
