package acrecall.codec.wire;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Two bytes up to 0x7FFF; otherwise four, the high half first and with its top bit set. */
@Target(ElementType.TYPE_USE)
public @interface Packed {}
