/** The region's calendar, weather, light and fog, and the bodies of its sky. */
@NullMarked
package acrecall.stage.sky;

import org.jspecify.annotations.NullMarked;
