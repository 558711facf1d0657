/**
 * The annotations that say how a record lies in bytes. {@link acrecall.codec.wire.Wire} explains
 * them.
 */
@NullMarked
package acrecall.codec.wire;

import org.jspecify.annotations.NullMarked;
