package acrecall.codec.wire;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Four bytes, shown as unsigned. */
@Target(ElementType.TYPE_USE)
public @interface U32 {}
