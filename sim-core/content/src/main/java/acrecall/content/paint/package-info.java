/** Pixels of every stored format, and how surfaces are drawn. It may use the records. */
@NullMarked
package acrecall.content.paint;

import org.jspecify.annotations.NullMarked;
