/**
 * What hooks and scripts do to objects and statics: particles, fades, lights and sounds. It changes
 * only on events, whatever is in view.
 */
@NullMarked
package acrecall.stage.effects;

import org.jspecify.annotations.NullMarked;
