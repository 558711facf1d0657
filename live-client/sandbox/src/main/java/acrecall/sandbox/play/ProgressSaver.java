package acrecall.sandbox.play;

import static java.util.Objects.requireNonNull;

import acrecall.protocol.options.PlayerOptionsCodec;
import acrecall.protocol.options.Shortcut;
import acrecall.protocol.properties.VitalId;
import acrecall.sandbox.save.SavedItem;
import acrecall.sandbox.save.SavedProgress;
import acrecall.sandbox.sessions.AccountCharacter;
import acrecall.sandbox.world.ServerObject;
import acrecall.sandbox.world.ServerPlayer;
import acrecall.sandbox.world.ServerWorld;
import acrecall.sandbox.world.Weenie;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Saves a character's progress, and restores it in a later run. */
public final class ProgressSaver {
  private final ServerWorld world;
  private final BookHandler bookHandler;
  private final HousingHandler housingHandler;

  ProgressSaver(ServerWorld world, BookHandler bookHandler, HousingHandler housingHandler) {
    this.world = world;
    this.bookHandler = bookHandler;
    this.housingHandler = housingHandler;
  }

  /** Null for a character that has never entered. One that is dying is saved at its lifestone. */
  public @Nullable SavedProgress save(AccountCharacter character) {
    ServerPlayer player = world.player(character.id);
    if (player == null) {
      return null;
    }
    return new SavedProgress(
        player.sheet.current(VitalId.MAX_HEALTH) == 0
            ? player.lifestone
            : player.grounded ? player.entity.place() : player.lastGround,
        player.lifestone,
        player.sheet.save(world.micros()),
        saveContents(player.entity),
        List.copyOf(player.titles),
        player.shownTitle,
        player.friends.stream().map(ServerPlayer::name).toList(),
        housingHandler.isOwner(player),
        housingHandler.isOwner(player) ? housingHandler.guestNames() : List.of(),
        player.options,
        player.questFlags);
  }

  private List<SavedItem> saveContents(ServerObject container) {
    return container.contents.stream()
        .map(
            item ->
                new SavedItem(
                    item.id,
                    item.weenie.name(),
                    item.name,
                    item.slot,
                    item.amount,
                    item.dye,
                    item.shade,
                    item.inscription,
                    item.scribe,
                    item.weenie == Weenie.BOOK ? List.copyOf(bookHandler.pages(item)) : List.of(),
                    saveContents(item)))
        .toList();
  }

  /**
   * Friends and guests are named, so all the characters are made before any is linked to another.
   */
  public void restore(SequencedMap<AccountCharacter, SavedProgress> saved) {
    saved.forEach(
        (character, progress) -> world.playerFor(character, player -> restore(player, progress)));
    saved.forEach(
        (character, progress) -> {
          ServerPlayer player = requireNonNull(world.player(character.id));
          player.friends.addAll(playersNamed(progress.friends()));
          if (progress.ownsCottage()) {
            housingHandler.restore(player, playersNamed(progress.guests()));
          }
        });
  }

  private List<ServerPlayer> playersNamed(List<String> names) {
    return names.stream().flatMap(name -> Stream.ofNullable(world.player(name))).toList();
  }

  private void restore(ServerPlayer player, SavedProgress saved) {
    player.entity.looks = player.sheet.creation.looks();
    player.entity.position = saved.position();
    player.lastGround = saved.position();
    player.lifestone = saved.sanctuary();
    player.sheet.restore(saved.sheet(), world.micros());
    player.titles.addAll(saved.titles());
    player.shownTitle = saved.shownTitle();
    player.questFlags = saved.questFlags();
    Map<Integer, Integer> newIds = new TreeMap<>();
    restoreContents(player.entity, saved.items(), newIds);
    List<Shortcut> shortcuts = saved.options().shortcuts();
    player.options =
        shortcuts == null
            ? saved.options()
            : PlayerOptionsCodec.builder(saved.options())
                .shortcuts(
                    shortcuts.stream()
                        .filter(old -> old.object() == 0 || newIds.containsKey(old.object()))
                        .map(
                            old ->
                                new Shortcut(
                                    old.slot(), newIds.getOrDefault(old.object(), 0), old.spell()))
                        .toList())
                .build();
  }

  private void restoreContents(
      ServerObject container, List<SavedItem> items, Map<Integer, Integer> newIds) {
    for (SavedItem saved : items) {
      ServerObject item = world.create(Weenie.valueOf(saved.weenie()), saved.amount());
      item.name = saved.name();
      if (item.weenie == Weenie.SALVAGE) {
        item.uses = Integer.parseInt(item.name.replaceAll("\\D", ""));
      }
      item.dye = saved.dye();
      item.shade = saved.shade();
      item.inscription = saved.inscription();
      item.scribe = saved.scribe();
      if (item.weenie == Weenie.BOOK) {
        bookHandler.pages(item).clear();
        bookHandler.pages(item).addAll(saved.pages());
      }
      container.addItem(item, Integer.MAX_VALUE, saved.slot());
      newIds.put(saved.id(), item.id);
      restoreContents(item, saved.contents(), newIds);
    }
  }
}
