/**
 * Reads VTClassic's loot profiles, and judges items by them. Reads the core and never changes it.
 */
@NullMarked
package acrecall.vtank.loot;

import org.jspecify.annotations.NullMarked;
