/**
 * The tables of the game's rules: skills, spells, character creation and the like. It may use the
 * common layouts and those of looks.
 */
@NullMarked
package acrecall.content.records.rules;

import org.jspecify.annotations.NullMarked;
