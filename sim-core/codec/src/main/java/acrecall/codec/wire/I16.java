package acrecall.codec.wire;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Two bytes, signed. */
@Target(ElementType.TYPE_USE)
public @interface I16 {}
