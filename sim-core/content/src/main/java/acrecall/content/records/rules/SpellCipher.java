package acrecall.content.records.rules;

import acrecall.codec.ByteReader;
import acrecall.codec.ByteWriter;
import acrecall.codec.StringHash;
import java.util.ArrayList;
import java.util.List;

/** A spell's components are stored with a key added, which comes from its name and description. */
final class SpellCipher {
  private static final int SLOTS = 8;

  private SpellCipher() {}

  static List<Integer> read(ByteReader in, String name, String description) {
    int key = key(name, description);
    List<Integer> components = new ArrayList<>();
    for (int i = 0; i < SLOTS; i++) {
      int stored = in.i32();
      components.add(stored == 0 ? 0 : stored - key);
    }
    return List.copyOf(components);
  }

  static void write(ByteWriter out, List<Integer> components, String name, String description) {
    ByteWriter.require(components.size() == SLOTS, "a spell has eight slots for components");
    int key = key(name, description);
    components.forEach(component -> out.i32(component == 0 ? 0 : component + key));
  }

  private static int key(String name, String description) {
    return Integer.remainderUnsigned(StringHash.of(name), 0x12107680)
        + Integer.remainderUnsigned(StringHash.of(description), 0xBEADCF45);
  }
}
