/**
 * The annotation processor. It runs only in the compiler, and uses only the codec's annotations.
 */
@NullMarked
package acrecall.codegen;

import org.jspecify.annotations.NullMarked;
