/**
 * What digests, snapshots and diffs of a deterministic machine are made from. {@link
 * acrecall.codec.state.State} explains it.
 */
@NullMarked
package acrecall.codec.state;

import org.jspecify.annotations.NullMarked;
