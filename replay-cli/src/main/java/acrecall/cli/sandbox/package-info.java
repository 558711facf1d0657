/** The commands of the stand-in server, and the joining of it to a client. */
@NullMarked
package acrecall.cli.sandbox;

import org.jspecify.annotations.NullMarked;
