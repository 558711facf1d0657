/**
 * The baked pack: what the data files mean, worked out once and mapped. Whoever asks for a bake
 * lends the threads. It may use all of the content.
 */
@NullMarked
package acrecall.content.pack;

import org.jspecify.annotations.NullMarked;
