/**
 * What the player learns by examining an object. It speaks in the terms of {@code properties},
 * {@code magic}, {@code combat} and {@code inventory}.
 */
@NullMarked
package acrecall.protocol.appraisal;

import org.jspecify.annotations.NullMarked;
