package acrecall.stage.draw;

import com.dynatrace.hash4j.hashing.HashSink;
import java.nio.IntBuffer;
import java.util.Arrays;

/** A growable int array of shader data, reused for each frame. */
public final class ShaderDataBuffer {
  int[] array = new int[256];
  int size;

  public int size() {
    return size;
  }

  public int get(int index) {
    return array[index];
  }

  public void clear() {
    size = 0;
  }

  /** Reserves the given number of words, and returns their offset. */
  int extend(int count) {
    if (size + count > array.length) {
      array = Arrays.copyOf(array, 2 * (size + count));
    }
    size += count;
    return size - count;
  }

  public ShaderDataBuffer add(int word) {
    int at = extend(1);
    array[at] = word;
    return this;
  }

  public ShaderDataBuffer add(int first, int second) {
    int at = extend(2);
    array[at] = first;
    array[at + 1] = second;
    return this;
  }

  public ShaderDataBuffer add(int first, int second, int third, int fourth) {
    int at = extend(4);
    array[at] = first;
    array[at + 1] = second;
    array[at + 2] = third;
    array[at + 3] = fourth;
    return this;
  }

  public void addAll(int[] words, int from, int count) {
    int at = extend(count);
    System.arraycopy(words, from, array, at, count);
  }

  ShaderDataBuffer addFloats(float x, float y, float z, float w) {
    return add(
        Float.floatToIntBits(x),
        Float.floatToIntBits(y),
        Float.floatToIntBits(z),
        Float.floatToIntBits(w));
  }

  public ShaderDataBuffer addFloat(float real) {
    return add(Float.floatToIntBits(real));
  }

  public void copyTo(IntBuffer out) {
    out.put(0, array, 0, size);
  }

  void hash(HashSink sink) {
    sink.putInts(array, 0, size).putInt(size);
  }
}
