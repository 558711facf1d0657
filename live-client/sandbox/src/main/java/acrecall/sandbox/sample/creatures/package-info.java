/** The sample world's bodies and their motions. */
@NullMarked
package acrecall.sandbox.sample.creatures;

import org.jspecify.annotations.NullMarked;
