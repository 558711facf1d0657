/**
 * Pads the sample world to the size of retail's data files, so that caches, the bake and start-up
 * can be measured at that size. It may use all of the sample world, and none of that uses it.
 */
@NullMarked
package acrecall.sample.scale;

import org.jspecify.annotations.NullMarked;
