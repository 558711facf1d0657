/** The host of plugins: what they see, how their actions become commands, and their jars. */
@NullMarked
package acrecall.client.plugins;

import org.jspecify.annotations.NullMarked;
