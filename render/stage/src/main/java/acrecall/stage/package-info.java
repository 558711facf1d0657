/**
 * What is seen: state that events alone change, and frames as pure functions of it. It reads the
 * core and never changes it.
 */
@NullMarked
package acrecall.stage;

import org.jspecify.annotations.NullMarked;
