/** The socket and the wall clock of a live run. */
@NullMarked
package acrecall.client.network;

import org.jspecify.annotations.NullMarked;
