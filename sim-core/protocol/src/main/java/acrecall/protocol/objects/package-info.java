/**
 * Creating, changing and deleting the objects of the world. It uses {@code space} and {@code
 * movement}, and describes items in the terms of {@code inventory} and {@code housing}.
 */
@NullMarked
package acrecall.protocol.objects;

import org.jspecify.annotations.NullMarked;
