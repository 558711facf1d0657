/** Animations, their hooks, motion tables, scripts and particles. It may use the common layouts. */
@NullMarked
package acrecall.content.records.motion;

import org.jspecify.annotations.NullMarked;
