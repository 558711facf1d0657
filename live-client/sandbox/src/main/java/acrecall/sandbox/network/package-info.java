/**
 * How datagrams reach the server: over loopback UDP, or in virtual time through a faulty network.
 */
@NullMarked
package acrecall.sandbox.network;

import org.jspecify.annotations.NullMarked;
