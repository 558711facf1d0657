/**
 * What the server does with each request of a character in the world, and the rules that it holds
 * them to.
 */
@NullMarked
package acrecall.sandbox.play;

import org.jspecify.annotations.NullMarked;
