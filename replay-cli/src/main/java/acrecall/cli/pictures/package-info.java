/** Frames of a recording. Vulkan is loaded only when one is drawn. */
@NullMarked
package acrecall.cli.pictures;

import org.jspecify.annotations.NullMarked;
