/**
 * All that comes before the world: the login, the data files and the characters. Uses the visitors
 * and the rules.
 */
@NullMarked
package acrecall.sandbox.lobby;

import org.jspecify.annotations.NullMarked;
