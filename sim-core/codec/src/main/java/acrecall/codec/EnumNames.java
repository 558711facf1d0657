package acrecall.codec;

import java.util.List;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** The names of an enumeration's values, or of a flag word's bits. */
public final class EnumNames {
  private final boolean flags;
  private final int[] values;
  private final String[] names;

  public EnumNames(boolean flags, int[] values, String[] names) {
    this.flags = flags;
    this.values = values.clone();
    this.names = names.clone();
  }

  /**
   * Like {@code Speech} or {@code Static|Ethereal|0x00800000}; a value with no name is a number.
   */
  public String of(int value) {
    int exact = indexOf(value);
    if (exact >= 0) {
      return names[exact];
    }
    if (!flags || value == 0) {
      return value >>> 16 == 0 ? Integer.toString(value) : Hex.of(value);
    }
    StringJoiner set = new StringJoiner("|");
    int unnamed = 0;
    for (int rest = value; rest != 0; rest &= rest - 1) {
      int bit = Integer.lowestOneBit(rest);
      int index = indexOf(bit);
      if (index >= 0) {
        set.add(names[index]);
      } else {
        unnamed |= bit;
      }
    }
    return (unnamed == 0 ? set : set.add(Hex.of(unnamed))).toString();
  }

  /** The name of each bit that is set, lowest first. */
  public List<String> ofBits(int value) {
    return IntStream.range(0, Integer.SIZE)
        .filter(bit -> (value >>> bit & 1) != 0)
        .mapToObj(bit -> of(1 << bit))
        .toList();
  }

  /** Every value that has a name, in the order of declaration. */
  public IntStream values() {
    return IntStream.of(values);
  }

  public boolean has(int value) {
    return indexOf(value) >= 0;
  }

  /** The value with this name, in any letter case. */
  public OptionalInt valueOf(String name) {
    return IntStream.range(0, names.length)
        .filter(i -> names[i].equalsIgnoreCase(name))
        .map(i -> values[i])
        .findFirst();
  }

  private int indexOf(int value) {
    for (int i = 0; i < values.length; i++) {
      if (values[i] == value) {
        return i;
      }
    }
    return -1;
  }
}
