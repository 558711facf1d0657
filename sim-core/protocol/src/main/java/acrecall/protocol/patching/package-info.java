/**
 * The exchange in which client and server compare their data files. Nothing in it is padded, and it
 * uses no other package of messages.
 */
@NullMarked
package acrecall.protocol.patching;

import org.jspecify.annotations.NullMarked;
