/** Shows the fields of messages and of the state, as JSON and for people. */
@NullMarked
package acrecall.cli.fields;

import org.jspecify.annotations.NullMarked;
