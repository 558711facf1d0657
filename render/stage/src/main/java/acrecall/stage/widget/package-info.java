/**
 * The retained tree of the interface's widgets: built from layouts, filled by panels, painted and
 * hit-tested. None of it is state.
 */
@NullMarked
package acrecall.stage.widget;

import org.jspecify.annotations.NullMarked;
