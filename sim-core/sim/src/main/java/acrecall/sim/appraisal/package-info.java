/**
 * Turns an appraisal into the lines that the examine panel and plugins show. It reads the world,
 * and changes nothing.
 */
@NullMarked
package acrecall.sim.appraisal;

import org.jspecify.annotations.NullMarked;
