/** The game played on the boards in towns. It uses no other package of messages. */
@NullMarked
package acrecall.protocol.chess;

import org.jspecify.annotations.NullMarked;
