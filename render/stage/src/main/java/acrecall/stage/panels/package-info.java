/**
 * The game's panels and screens. Each reads the world, fills its layout and gives commands, and
 * none sees a message.
 */
@NullMarked
package acrecall.stage.panels;

import org.jspecify.annotations.NullMarked;
