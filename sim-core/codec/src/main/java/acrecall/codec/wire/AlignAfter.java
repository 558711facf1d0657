package acrecall.codec.wire;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Padding to a multiple of four from the start of the data follows the component, even an absent
 * one.
 */
@Target(ElementType.RECORD_COMPONENT)
public @interface AlignAfter {}
