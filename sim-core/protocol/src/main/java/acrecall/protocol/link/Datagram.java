package acrecall.protocol.link;

import acrecall.codec.Bytes;
import acrecall.protocol.packet.Endpoint;

/** Bytes for the host to send. */
public record Datagram(Endpoint to, Bytes bytes) {}
