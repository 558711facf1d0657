package acrecall.codec.wire;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** The component is there, and not null, only when this expression holds. */
@Target(ElementType.RECORD_COMPONENT)
public @interface If {
  String value();
}
