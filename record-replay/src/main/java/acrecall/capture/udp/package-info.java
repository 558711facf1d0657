/** Finds the UDP datagrams in captured frames. It knows nothing of the game. */
@NullMarked
package acrecall.capture.udp;

import org.jspecify.annotations.NullMarked;
