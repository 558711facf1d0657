/** What the readers of Virindi Tank's files share. */
@NullMarked
package acrecall.vtank;

import org.jspecify.annotations.NullMarked;
