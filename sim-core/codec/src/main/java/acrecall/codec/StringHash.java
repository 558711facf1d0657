package acrecall.codec;

/** The hash by which the game's tables key a name: the ELF hash, over signed Windows-1252 bytes. */
public final class StringHash {
  private StringHash() {}

  public static int of(String name) {
    int hash = 0;
    for (byte b : Windows1252.encode(name).toArray()) {
      hash = (hash << 4) + b;
      int overflow = hash & 0xF0000000;
      hash = (hash ^ overflow >>> 24) & ~overflow;
    }
    return hash;
  }
}
