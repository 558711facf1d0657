package acrecall.codec.wire;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** One, two or four bytes, as the top bits of the first one say. */
@Target(ElementType.TYPE_USE)
public @interface Compressed {}
