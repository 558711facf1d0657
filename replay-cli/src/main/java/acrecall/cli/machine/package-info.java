/** The commands that tell of this machine: what it has, and how fast it runs the product. */
@NullMarked
package acrecall.cli.machine;

import org.jspecify.annotations.NullMarked;
