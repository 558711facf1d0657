/**
 * The codes by which the server says that something failed or happened. It uses no other package of
 * messages.
 */
@NullMarked
package acrecall.protocol.errors;

import org.jspecify.annotations.NullMarked;
