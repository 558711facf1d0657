package acrecall.codec.wire;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** One unsigned byte. */
@Target(ElementType.TYPE_USE)
public @interface U8 {}
