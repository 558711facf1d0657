/** Spells and the enchantments that they leave. It uses no other package of messages. */
@NullMarked
package acrecall.protocol.magic;

import org.jspecify.annotations.NullMarked;
