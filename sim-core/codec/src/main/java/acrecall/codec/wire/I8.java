package acrecall.codec.wire;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** One signed byte. */
@Target(ElementType.TYPE_USE)
public @interface I8 {}
