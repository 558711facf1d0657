package acrecall.codec.wire;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** The component is there, and not null, only when a bit of an earlier component is set. */
@Target(ElementType.RECORD_COMPONENT)
public @interface Flag {
  int value();

  /** The component that holds the bit. */
  String of() default "flags";

  /** The bit is set when the component is left out. */
  boolean inverted() default false;
}
