/**
 * Meshes, the models made of them, and the shapes of rooms. It may use the common layouts and
 * motion's.
 */
@NullMarked
package acrecall.content.records.model;

import org.jspecify.annotations.NullMarked;
