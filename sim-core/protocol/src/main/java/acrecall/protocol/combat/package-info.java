/** Attacks, their outcomes, and deaths. It uses {@code errors}. */
@NullMarked
package acrecall.protocol.combat;

import org.jspecify.annotations.NullMarked;
