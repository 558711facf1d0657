/**
 * The sample world's models, other than creatures', with their effects and sounds. Nothing here
 * says where they stand.
 */
@NullMarked
package acrecall.sandbox.sample.things;

import org.jspecify.annotations.NullMarked;
