/**
 * Buying from vendors and trading with players. It uses {@code objects}, {@code inventory} and
 * {@code errors}.
 */
@NullMarked
package acrecall.protocol.trade;

import org.jspecify.annotations.NullMarked;
