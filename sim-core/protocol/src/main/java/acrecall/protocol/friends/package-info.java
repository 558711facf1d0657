/** The player's list of friends. It uses no other package of messages. */
@NullMarked
package acrecall.protocol.friends;

import org.jspecify.annotations.NullMarked;
