/**
 * Meshes, rooms and models, as triangles to draw and trees to collide with. It may use the records.
 */
@NullMarked
package acrecall.content.shape;

import org.jspecify.annotations.NullMarked;
