/** The GLFW window, and what a host draws over a frame in it. */
@NullMarked
package acrecall.client.window;

import org.jspecify.annotations.NullMarked;
