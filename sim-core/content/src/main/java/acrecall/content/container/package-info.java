/**
 * The DAT container: blocks, their chains and the directory. It knows no record's layout, and uses
 * only the codec.
 */
@NullMarked
package acrecall.content.container;

import org.jspecify.annotations.NullMarked;
