/** Bands of players who share experience. It uses no other package of messages. */
@NullMarked
package acrecall.protocol.fellowship;

import org.jspecify.annotations.NullMarked;
