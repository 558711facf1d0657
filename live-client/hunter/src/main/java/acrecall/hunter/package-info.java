/** The built-in hunter. It uses the plugin API alone. Start at {@link acrecall.hunter.Hunter}. */
@NullMarked
package acrecall.hunter;

import org.jspecify.annotations.NullMarked;
