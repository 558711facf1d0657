/**
 * Our own two kinds of recording, the journal and the packed file, which hold the same Protobuf
 * records. It may use {@code recording} and the core's events.
 */
@NullMarked
package acrecall.journal;

import org.jspecify.annotations.NullMarked;
