/** The sample world's spells, skills and choices for a new character. */
@NullMarked
package acrecall.sandbox.sample.tables;

import org.jspecify.annotations.NullMarked;
