/**
 * Fields by their paths: walking them, naming them with a pattern, testing them and comparing them.
 */
@NullMarked
package acrecall.fields;

import org.jspecify.annotations.NullMarked;
