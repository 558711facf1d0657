/** Questions asked of many recordings at once. It reads their messages, and runs no core. */
@NullMarked
package acrecall.research;

import org.jspecify.annotations.NullMarked;
