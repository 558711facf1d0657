package acrecall.sandbox.save;

import acrecall.codec.ByteReader;
import acrecall.codec.ByteWriter;
import acrecall.codec.Bytes;
import acrecall.codec.MalformedException;
import acrecall.codec.wire.If;
import acrecall.codec.wire.Wire;
import acrecall.protocol.login.CreateCharacter;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * A character as it is kept between runs. Its account's password is not.
 *
 * @param creation names its account too
 * @param progress null if it has never entered the world
 */
@Wire
public record SavedCharacter(
    CreateCharacter creation,
    boolean deleted,
    boolean hasEntered,
    @If("hasEntered") @Nullable SavedProgress progress) {
  /** "ACRS". */
  private static final int SIGNATURE = 0x53524341;

  /** A change to any record of this package must raise it, and still read the earlier ones. */
  private static final int FORMAT = 2;

  public Bytes encode() {
    ByteWriter body = new ByteWriter();
    SavedCharacterCodec.write(body, this);
    ByteWriter out = new ByteWriter();
    out.i32(SIGNATURE);
    out.i32(FORMAT);
    out.i32(crcOf(body.toBytes()));
    out.bytes(body.toBytes());
    return out.toBytes();
  }

  /** Throws {@link MalformedException} with the cause. */
  public static SavedCharacter decode(Bytes bytes) {
    ByteReader in = new ByteReader(bytes);
    if (in.i32() != SIGNATURE) {
      throw new MalformedException("it is not a saved character");
    }
    int format = in.i32();
    if (format < 1 || format > FORMAT) {
      throw new MalformedException(
          "it is in format " + format + ", and this release reads 1 to " + FORMAT);
    }
    if (in.i32() != crcOf(in.ahead())) {
      throw new MalformedException("it fails its checksum");
    }
    ByteWriter body = new ByteWriter();
    body.bytes(in.ahead());
    if (format == 1) {
      // It ends before the quest's flags.
      body.i32(0);
    }
    return SavedCharacterCodec.read(new ByteReader(body.toBytes()));
  }

  private static int crcOf(Bytes bytes) {
    CRC32C crc = new CRC32C();
    crc.update(bytes.toArray());
    return (int) crc.getValue();
  }
}
