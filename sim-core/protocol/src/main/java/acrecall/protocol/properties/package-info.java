/**
 * The numbered properties of objects, with attributes, vitals and skills, and the messages that
 * change them. It uses {@code space}.
 */
@NullMarked
package acrecall.protocol.properties;

import org.jspecify.annotations.NullMarked;
