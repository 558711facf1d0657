/** Going straight to any moment of a recording, through snapshots that are kept outside it. */
@NullMarked
package acrecall.seek;

import org.jspecify.annotations.NullMarked;
