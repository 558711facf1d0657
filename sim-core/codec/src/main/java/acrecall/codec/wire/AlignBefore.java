package acrecall.codec.wire;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Padding to a multiple of four from the start of the data precedes the component. */
@Target(ElementType.RECORD_COMPONENT)
public @interface AlignBefore {}
