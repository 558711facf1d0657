/** The command that reads Virindi Tank's files. */
@NullMarked
package acrecall.cli.vtank;

import org.jspecify.annotations.NullMarked;
