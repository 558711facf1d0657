/** What administrators and advocates ask and are told. It uses {@code space}. */
@NullMarked
package acrecall.protocol.admin;

import org.jspecify.annotations.NullMarked;
