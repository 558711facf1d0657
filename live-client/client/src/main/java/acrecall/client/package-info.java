/**
 * Hosts the core in a run: turns time, datagrams and a player's wishes into journaled events, and
 * sends what comes out.
 */
@NullMarked
package acrecall.client;

import org.jspecify.annotations.NullMarked;
