/**
 * Turns a packet capture into one client's events. It may use {@code recording} and the protocol's
 * packets.
 */
@NullMarked
package acrecall.capture;

import org.jspecify.annotations.NullMarked;
