/**
 * Regular expressions in .NET's syntax, with limits on compiling and matching. Uses only the JDK.
 */
@NullMarked
package acrecall.regex;

import org.jspecify.annotations.NullMarked;
