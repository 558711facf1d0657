/** Bands of players who share experience. It uses {@code errors}. */
@NullMarked
package acrecall.protocol.fellowship;

import org.jspecify.annotations.NullMarked;
