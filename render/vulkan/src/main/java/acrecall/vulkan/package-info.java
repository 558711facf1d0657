/** Draws a draw list with Vulkan 1.3. It knows buffers and pipelines, never scenes. */
@NullMarked
package acrecall.vulkan;

import org.jspecify.annotations.NullMarked;
