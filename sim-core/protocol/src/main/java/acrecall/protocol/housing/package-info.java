/** Buying, renting and sharing dwellings. It uses {@code space} and {@code errors}. */
@NullMarked
package acrecall.protocol.housing;

import org.jspecify.annotations.NullMarked;
