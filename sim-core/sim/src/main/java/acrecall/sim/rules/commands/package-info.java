/**
 * The table of typed commands, and the parser that turns a line into what is to be done. It reads
 * the world and changes nothing.
 */
@NullMarked
package acrecall.sim.rules.commands;

import org.jspecify.annotations.NullMarked;
