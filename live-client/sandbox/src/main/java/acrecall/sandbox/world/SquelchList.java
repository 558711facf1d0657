package acrecall.sandbox.world;

import acrecall.codec.Pairs;
import acrecall.protocol.chat.Squelch;
import acrecall.protocol.chat.SquelchMessage;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.message.Message;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Whose lines, and which types of line, a player is not sent. A mask has a bit for each {@link
 * TextType}.
 */
public final class SquelchList {
  private static final int MASK_WORDS = 4;

  private final Map<ServerPlayer, Integer> characters = new LinkedHashMap<>();
  private final Set<ServerPlayer> accounts = new LinkedHashSet<>();
  private int everyone;

  public boolean blocks(int type) {
    return (everyone >>> type & 1) != 0;
  }

  public boolean blocks(ServerPlayer speaker, int type) {
    return blocks(type)
        || (characters.getOrDefault(speaker, 0) >>> type & 1) != 0
        || accounts.stream().anyMatch(speaker::sharesAccountWith);
  }

  public void setCharacter(ServerPlayer other, int type, boolean on) {
    characters.put(other, with(characters.getOrDefault(other, 0), type, on));
    characters.remove(other, 0);
  }

  public void setAccount(ServerPlayer other, boolean on) {
    accounts.removeIf(other::sharesAccountWith);
    if (on) {
      accounts.add(other);
    }
  }

  public void setEveryone(int type, boolean on) {
    everyone = with(everyone, type, on);
  }

  /** As on ACE, an account is listed among the characters. */
  public Message message() {
    TreeMap<Integer, Squelch> listed = new TreeMap<>();
    characters.forEach(
        (other, mask) ->
            listed.put(
                other.id(),
                new Squelch(Collections.nCopies(MASK_WORDS, mask), other.name(), false)));
    accounts.forEach(
        other ->
            listed.put(
                other.id(), new Squelch(Collections.nCopies(MASK_WORDS, -1), other.name(), true)));
    return new SquelchMessage.Squelches(
        new Pairs<>(32, List.of()),
        Pairs.of(32, listed),
        new Squelch(everyone == 0 ? List.of() : List.of(everyone), "", false));
  }

  public boolean isEmpty() {
    return characters.isEmpty() && accounts.isEmpty() && everyone == 0;
  }

  private static int with(int mask, int type, boolean on) {
    int bits = type == TextType.ALL_CHANNELS ? -1 : 1 << type;
    return on ? mask | bits : mask & ~bits;
  }
}
