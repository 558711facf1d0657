/**
 * How every command finds and opens the game's data files, and the cache of what is baked from
 * them.
 */
@NullMarked
package acrecall.cli.data;

import org.jspecify.annotations.NullMarked;
