/**
 * The table from an id to its type, and a player's files read as typed records. The layouts are in
 * the packages below; they say what is stored, not what it means.
 */
@NullMarked
package acrecall.content.records;

import org.jspecify.annotations.NullMarked;
