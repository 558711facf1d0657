package acrecall.codec;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An immutable run of bytes, equal by content. */
public final class Bytes {
  public static final Bytes EMPTY = new Bytes(new byte[0], 0, 0);

  final byte[] array;
  final int offset;
  private final int length;

  private Bytes(byte[] array, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, array.length);
    this.array = array;
    this.offset = offset;
    this.length = length;
  }

  /** Takes ownership of the array without a copy; the caller must not change it afterwards. */
  public static Bytes wrap(byte[] array) {
    return new Bytes(array, 0, array.length);
  }

  /**
   * Takes ownership of part of the array without a copy; the caller must not change it afterwards.
   */
  public static Bytes wrap(byte[] array, int offset, int length) {
    return new Bytes(array, offset, length);
  }

  public static Bytes copyOf(byte[] array, int offset, int length) {
    Objects.checkFromIndexSize(offset, length, array.length);
    return wrap(Arrays.copyOfRange(array, offset, offset + length));
  }

  public static Bytes ofHex(String hex) {
    return wrap(HexFormat.of().parseHex(hex));
  }

  public int length() {
    return length;
  }

  public boolean isEmpty() {
    return length == 0;
  }

  public int u8(int at) {
    return array[offset + Objects.checkIndex(at, length)] & 0xFF;
  }

  public int u16(int at) {
    return LittleEndian.u16(array, offset + Objects.checkFromIndexSize(at, 2, length));
  }

  public int i32(int at) {
    return LittleEndian.i32(array, offset + Objects.checkFromIndexSize(at, 4, length));
  }

  public long i64(int at) {
    return LittleEndian.i64(array, offset + Objects.checkFromIndexSize(at, 8, length));
  }

  /** The first place from this one on whose byte, with these bits set, is the value; or -1. */
  public int indexOf(byte value, int bits, int from) {
    long ones = 0x0101010101010101L;
    int at = from;
    for (; at + Long.BYTES <= length; at += Long.BYTES) {
      long zeroWhereFound =
          (LittleEndian.i64(array, offset + at) | bits * ones) ^ (value & 0xFF) * ones;
      long found = (zeroWhereFound - ones) & ~zeroWhereFound & ones << 7;
      if (found != 0) {
        return at + Long.numberOfTrailingZeros(found) / Byte.SIZE;
      }
    }
    for (; at < length; at++) {
      if ((byte) (array[offset + at] | bits) == value) {
        return at;
      }
    }
    return -1;
  }

  /** A part that shares this one's storage. */
  public Bytes slice(int from, int count) {
    return new Bytes(array, offset + Objects.checkFromIndexSize(from, count, length), count);
  }

  public byte[] toArray() {
    return Arrays.copyOfRange(array, offset, offset + length);
  }

  /** A read-only, little-endian view. */
  public ByteBuffer buffer() {
    return ByteBuffer.wrap(array, offset, length)
        .slice()
        .asReadOnlyBuffer()
        .order(ByteOrder.LITTLE_ENDIAN);
  }

  /** A library's wrapper of part of an array. */
  @FunctionalInterface
  public interface Wrapper<T> {
    T wrap(byte[] array, int offset, int length);
  }

  /** Shares the bytes with a wrapper that never writes to them. */
  public <T> T withArray(Wrapper<T> wrapper) {
    return wrapper.wrap(array, offset, length);
  }

  public String hex() {
    return HexFormat.of().formatHex(array, offset, offset + length);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Bytes that
        && Arrays.equals(
            array, offset, offset + length, that.array, that.offset, that.offset + that.length);
  }

  @Override
  public int hashCode() {
    return buffer().hashCode();
  }

  @Override
  public String toString() {
    return hex();
  }
}
