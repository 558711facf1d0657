package acrecall.protocol.options;

import acrecall.codec.Pairs;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What each change does to a character's options. Both ends keep their own copy, and no answer is
 * sent.
 */
public final class OptionEdits {
  public static final int SHORTCUT_SLOTS = 18;
  public static final int SPELL_BARS = 8;

  private static final int MAX_LISTED = 512;

  private OptionEdits() {}

  /** A change that is out of range does nothing. */
  public static PlayerOptions apply(PlayerOptions was, OptionChange change) {
    return switch (change) {
      case OptionChange.SetOption(int option, boolean on) -> OptionBits.with(was, option, on);
      case OptionChange.SaveOptions(PlayerOptions saved) -> saved;
      case OptionChange.AddShortcut(Shortcut added) -> withShortcut(was, added.slot(), added);
      case OptionChange.RemoveShortcut(int slot) -> withShortcut(was, slot, null);
      case OptionChange.AddToSpellBar(int spell, int slot, int bar) ->
          withSpell(was, bar, spell, Math.max(0, slot));
      case OptionChange.RemoveFromSpellBar(int spell, int bar) -> withSpell(was, bar, spell, -1);
      case OptionChange.SetSpellFilter(int filter) ->
          PlayerOptionsCodec.builder(was).spellFilter(filter).build();
      case OptionChange.SetComponentsToBuy(int classId, int amount) ->
          withComponent(was, classId, amount);
    };
  }

  private static PlayerOptions withShortcut(PlayerOptions was, int slot, @Nullable Shortcut added) {
    if (slot < 0 || slot >= SHORTCUT_SLOTS) {
      return was;
    }
    Stream<Shortcut> others =
        Objects.requireNonNullElse(was.shortcuts(), List.<Shortcut>of()).stream()
            .filter(old -> old.slot() != slot);
    return PlayerOptionsCodec.builder(was)
        .shortcuts(
            Stream.concat(others, Stream.ofNullable(added))
                .sorted(Comparator.comparingInt(Shortcut::slot))
                .toList())
        .build();
  }

  private static PlayerOptions withSpell(PlayerOptions was, int bar, int spell, int slot) {
    if (bar < 0 || bar >= was.spellBars().size()) {
      return was;
    }
    List<Integer> spells = new ArrayList<>(was.spellBars().get(bar));
    spells.remove(Integer.valueOf(spell));
    if (slot >= 0 && spells.size() < MAX_LISTED) {
      spells.add(Math.min(slot, spells.size()), spell);
    }
    List<List<Integer>> bars = new ArrayList<>(was.spellBars());
    bars.set(bar, List.copyOf(spells));
    return PlayerOptionsCodec.builder(was).spellBars(List.copyOf(bars)).build();
  }

  private static PlayerOptions withComponent(PlayerOptions was, int classId, int amount) {
    TreeMap<Integer, Integer> wanted = new TreeMap<>();
    if (was.componentsToBuy() != null) {
      was.componentsToBuy().entries().forEach(pair -> wanted.put(pair.key(), pair.value()));
    }
    wanted.remove(classId);
    if (amount > 0 && wanted.size() < MAX_LISTED) {
      wanted.put(classId, amount);
    }
    return PlayerOptionsCodec.builder(was).componentsToBuy(Pairs.of(256, wanted)).build();
  }
}
