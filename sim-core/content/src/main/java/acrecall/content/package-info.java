/**
 * What the data files mean, behind the one interface that drawing and physics share. It may use
 * every package below it but those of the pack and of appearance.
 */
@NullMarked
package acrecall.content;

import org.jspecify.annotations.NullMarked;
