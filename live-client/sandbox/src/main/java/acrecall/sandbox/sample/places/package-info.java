/** The island, its town and its mine: their shapes, and where each thing stands. */
@NullMarked
package acrecall.sandbox.sample.places;

import org.jspecify.annotations.NullMarked;
