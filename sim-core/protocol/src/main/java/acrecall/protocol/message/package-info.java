/**
 * Turns a reassembled message's bytes into its record and back. The records lie in packages named
 * for the game, and reach this one through a generated catalogue.
 */
@NullMarked
package acrecall.protocol.message;

import org.jspecify.annotations.NullMarked;
