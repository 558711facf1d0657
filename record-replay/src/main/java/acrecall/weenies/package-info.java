/**
 * Merges what recordings show of each weenie class, to compare it or write it as ACE's SQL. It runs
 * no core.
 */
@NullMarked
package acrecall.weenies;

import org.jspecify.annotations.NullMarked;
