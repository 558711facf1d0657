/** The command that holds this client against captured ones. */
@NullMarked
package acrecall.cli.conform;

import org.jspecify.annotations.NullMarked;
