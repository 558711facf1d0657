/** Self-contained HTML pages. */
@NullMarked
package acrecall.cli.report;

import org.jspecify.annotations.NullMarked;
