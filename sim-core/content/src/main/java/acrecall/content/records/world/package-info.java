/** The cell file's records, the region and its scenes. It may use the common layouts. */
@NullMarked
package acrecall.content.records.world;

import org.jspecify.annotations.NullMarked;
