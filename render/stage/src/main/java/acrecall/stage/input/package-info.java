/**
 * Raw input as it is journaled, the bindings of keys to actions, and the movement commands that
 * follow from them.
 */
@NullMarked
package acrecall.stage.input;

import org.jspecify.annotations.NullMarked;
