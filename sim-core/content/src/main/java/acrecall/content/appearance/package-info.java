/**
 * How one creature or thing differs from its model: its parts, textures, colours and clothes. It
 * may use the content.
 */
@NullMarked
package acrecall.content.appearance;

import org.jspecify.annotations.NullMarked;
