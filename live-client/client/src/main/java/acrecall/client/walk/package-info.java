/**
 * Finding a way over the real collision data, and walking it by commands. Reads the core, and never
 * changes it.
 */
@NullMarked
package acrecall.client.walk;

import org.jspecify.annotations.NullMarked;
