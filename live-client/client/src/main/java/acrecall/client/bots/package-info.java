/** Characters without a window: many in one process, on one thread. */
@NullMarked
package acrecall.client.bots;

import org.jspecify.annotations.NullMarked;
