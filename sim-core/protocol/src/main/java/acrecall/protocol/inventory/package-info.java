/**
 * Carrying, wearing, stacking, using and salvaging items. It uses {@code errors} and the names in
 * {@code properties}.
 */
@NullMarked
package acrecall.protocol.inventory;

import org.jspecify.annotations.NullMarked;
