package acrecall.capture.file;

import java.nio.ByteBuffer;

/**
 * One record of a capture file.
 *
 * @param record its number, counted from 1 as Wireshark does
 * @param networkInterface tells the file's interfaces apart
 * @param bytes big-endian, and good only until the next frame is read
 */
public record CapturedFrame(
    long record, long epochMicros, int networkInterface, int linkType, ByteBuffer bytes) {}
