/** Books, signs and inscriptions. It uses no other package of messages. */
@NullMarked
package acrecall.protocol.books;

import org.jspecify.annotations.NullMarked;
