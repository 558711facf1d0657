/** Sounds and the tables that name them. It may use the common layouts. */
@NullMarked
package acrecall.content.records.sound;

import org.jspecify.annotations.NullMarked;
