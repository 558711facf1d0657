/** Streams the world in for a live view: workers prepare, and the frame's own thread publishes. */
@NullMarked
package acrecall.client.stream;

import org.jspecify.annotations.NullMarked;
