/**
 * The demands that an ACE server makes of a client, and the record of their breaking. Uses nothing
 * else.
 */
@NullMarked
package acrecall.sandbox.rules;

import org.jspecify.annotations.NullMarked;
