package acrecall.codec.wire;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Two bytes, unsigned. */
@Target(ElementType.TYPE_USE)
public @interface U16 {}
