/**
 * The sample world: an island, a town and a mine, generated as real data files. Others use {@link
 * SampleWorld}, {@link SampleLayout}, {@link SampleIds} and {@link Wardrobe}.
 */
@NullMarked
package acrecall.sandbox.sample;

import org.jspecify.annotations.NullMarked;
