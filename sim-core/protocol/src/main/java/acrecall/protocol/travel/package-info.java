/** Recalls, portal storms and the mood of the landscape. It uses no other package of messages. */
@NullMarked
package acrecall.protocol.travel;

import org.jspecify.annotations.NullMarked;
