/** Finished pictures: their digests, their PNG files and how two compare. Needs no Vulkan. */
@NullMarked
package acrecall.vulkan.frame;

import org.jspecify.annotations.NullMarked;
