package acrecall.platform;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;

/** Turns UTF-8 back into text, wherever the writes divide its bytes. */
abstract class Utf8DecodingStream extends OutputStream {
  private static final int CHUNK = 4096;

  private final CharsetDecoder decoder =
      StandardCharsets.UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
  private final ByteBuffer pending = ByteBuffer.allocate(CHUNK);
  private final CharBuffer text = CharBuffer.allocate(CHUNK);

  /** Gets whole characters only. */
  abstract void writeText(String part) throws IOException;

  @Override
  public void write(int one) throws IOException {
    write(new byte[] {(byte) one}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
    for (int done = 0; done < length; ) {
      int count = Math.min(length - done, pending.remaining());
      pending.put(bytes, offset + done, count);
      done += count;
      var _ = decoder.decode(pending.flip(), text.clear(), false);
      pending.compact();
      writeText(text.flip().toString());
    }
  }
}
