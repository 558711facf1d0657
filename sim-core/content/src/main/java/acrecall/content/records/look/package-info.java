/** Pictures, palettes, surfaces and clothing. It may use the common layouts. */
@NullMarked
package acrecall.content.records.look;

import org.jspecify.annotations.NullMarked;
