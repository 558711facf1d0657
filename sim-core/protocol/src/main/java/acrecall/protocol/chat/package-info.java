/**
 * Speech, tells, emotes, channels, chat rooms and squelches. It uses no other package of messages.
 */
@NullMarked
package acrecall.protocol.chat;

import org.jspecify.annotations.NullMarked;
