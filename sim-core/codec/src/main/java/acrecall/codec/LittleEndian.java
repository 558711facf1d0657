package acrecall.codec;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Unaligned little-endian loads and stores. */
final class LittleEndian {
  private static final VarHandle SHORT = view(short[].class);
  private static final VarHandle INT = view(int[].class);
  private static final VarHandle LONG = view(long[].class);

  private LittleEndian() {}

  private static VarHandle view(Class<?> arrayType) {
    return MethodHandles.byteArrayViewVarHandle(arrayType, ByteOrder.LITTLE_ENDIAN);
  }

  static int u16(byte[] array, int at) {
    return (short) SHORT.get(array, at) & 0xFFFF;
  }

  static int i32(byte[] array, int at) {
    return (int) INT.get(array, at);
  }

  static long i64(byte[] array, int at) {
    return (long) LONG.get(array, at);
  }

  static void put16(byte[] array, int at, int value) {
    SHORT.set(array, at, (short) value);
  }

  static void put32(byte[] array, int at, int value) {
    INT.set(array, at, value);
  }

  static void put64(byte[] array, int at, long value) {
    LONG.set(array, at, value);
  }
}
