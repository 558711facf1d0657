/** The play command, with the player's settings and the folder in which their plays are kept. */
@NullMarked
package acrecall.cli.play;

import org.jspecify.annotations.NullMarked;
