/** What the layouts of all records share. It uses only the codec. */
@NullMarked
package acrecall.content.records.common;

import org.jspecify.annotations.NullMarked;
