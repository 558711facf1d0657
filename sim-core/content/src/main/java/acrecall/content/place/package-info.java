/**
 * Landblocks with their scenery and buildings, and indoor cells. It may use the terrain, the shapes
 * and the records.
 */
@NullMarked
package acrecall.content.place;

import org.jspecify.annotations.NullMarked;
