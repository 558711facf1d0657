/**
 * Draws a draw list with Vulkan 1.3. It knows buffers and pipelines, never scenes. Start at {@link
 * Renderer}: {@link Batches} turns the list into numbers, {@link Arena} and {@link Pages} keep
 * meshes and textures on the device, and {@link DrawCalls} records the frame. {@link Drivers} and
 * {@link Gpu} open the device.
 */
@NullMarked
package acrecall.vulkan;

import org.jspecify.annotations.NullMarked;
