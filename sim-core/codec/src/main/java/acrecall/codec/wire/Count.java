package acrecall.codec.wire;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** How the size of a list, bytes or pairs is stored. */
@Target(ElementType.TYPE_USE)
public @interface Count {
  Width value();

  /**
   * Where the count lies apart from its elements: the component that it precedes, after any counts
   * declared earlier. Expressions can then use it as {@code nameCount}.
   */
  String before() default "";

  /** The sizes that a count comes in. */
  enum Width {
    U8,
    U16,
    U32,
    COMPRESSED
  }
}
