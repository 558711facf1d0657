/** The records of pcap and pcapng files. It knows nothing of what is in them. */
@NullMarked
package acrecall.capture.file;

import org.jspecify.annotations.NullMarked;
