/** What differs between Linux, macOS and Windows. It uses only the JDK, and no replay runs it. */
@NullMarked
package acrecall.platform;

import org.jspecify.annotations.NullMarked;
