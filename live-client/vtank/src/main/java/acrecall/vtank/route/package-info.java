/** Reads Virindi Tank's routes, and finds the cells of their waypoints. */
@NullMarked
package acrecall.vtank.route;

import org.jspecify.annotations.NullMarked;
