/** One datagram: its header, optional sections, fragments and checksum. Uses only the codec. */
@NullMarked
package acrecall.protocol.packet;

import org.jspecify.annotations.NullMarked;
