/**
 * From the list of characters into the world and out again. It uses the names in {@code
 * properties}.
 */
@NullMarked
package acrecall.protocol.login;

import org.jspecify.annotations.NullMarked;
