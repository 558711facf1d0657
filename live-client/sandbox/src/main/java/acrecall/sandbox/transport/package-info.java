/**
 * The server's end of a connection, written from ACE's behaviour and apart from the client's link.
 * Uses packets and rules.
 */
@NullMarked
package acrecall.sandbox.transport;

import org.jspecify.annotations.NullMarked;
