/** What the tests of every module share. Product code never uses it. */
@NullMarked
package acrecall.testkit;

import org.jspecify.annotations.NullMarked;
