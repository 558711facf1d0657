/**
 * Monarchs, patrons, vassals and officers. It uses {@code space}, {@code errors} and the names in
 * {@code properties}.
 */
@NullMarked
package acrecall.protocol.allegiance;

import org.jspecify.annotations.NullMarked;
