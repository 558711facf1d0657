package acrecall.sandbox.play;

import acrecall.protocol.options.OptionBits;
import acrecall.protocol.options.OptionChange;
import acrecall.protocol.options.OptionEdits;
import acrecall.protocol.options.OptionId;
import acrecall.sample.SampleTables;
import acrecall.sample.ids.SampleIds;
import acrecall.sandbox.world.AppearanceBuilder;
import acrecall.sandbox.world.ServerPlayer;
import acrecall.sandbox.world.ServerWorld;
import acrecall.sandbox.world.Weenie;
import java.util.List;
import java.util.stream.Stream;

/** What a new character starts with: enough to try everything. */
final class StartingEquipment {
  private static final List<Integer> OPTIONS =
      List.of(
          OptionId.AUTO_REPEAT_ATTACKS,
          OptionId.LET_OTHER_PLAYERS_GIVE_YOU_ITEMS,
          OptionId.DISPLAY3D_TOOLTIPS,
          OptionId.RUN_AS_DEFAULT_MOVEMENT,
          OptionId.AUTO_TARGET,
          OptionId.VIVID_TARGETING_INDICATOR,
          OptionId.SHARE_FELLOWSHIP_EXP_AND_LUMINANCE,
          OptionId.SHOW_COORDINATES_BY_THE_RADAR,
          OptionId.DISPLAY_SPELL_DURATIONS,
          OptionId.LISTEN_TO_ALLEGIANCE_CHAT,
          OptionId.LISTEN_TO_GENERAL_CHAT,
          OptionId.LISTEN_TO_TRADE_CHAT,
          OptionId.LISTEN_TO_LFG_CHAT,
          OptionId.SHOW_YOUR_HELM_OR_HEAD_GEAR);

  private StartingEquipment() {}

  static void equip(ServerWorld world, ServerPlayer player) {
    AppearanceBuilder.dress(world, player.entity, player.sheet.creation.looks());
    player.entity.addItem(world.create(Weenie.SWORD), 0, Weenie.SWORD.slots);
    Stream.of(
            world.create(Weenie.BOW),
            world.create(Weenie.ARROW, 50),
            world.create(Weenie.WAND),
            world.create(Weenie.APPLE, 3),
            world.create(Weenie.BOOK),
            world.create(Weenie.COINS, 500),
            world.create(Weenie.PACK))
        .forEach(item -> player.entity.addItem(item, Integer.MAX_VALUE, 0));
    OPTIONS.forEach(option -> player.options = OptionBits.with(player.options, option, true));
    for (var spell : SampleTables.SPELLS.spells().entries()) {
      if (spell.key() == SampleIds.VITAE) {
        continue;
      }
      player.sheet.spells.add(spell.key());
      player.options =
          OptionEdits.apply(
              player.options, new OptionChange.AddToSpellBar(spell.key(), Integer.MAX_VALUE, 0));
    }
    player.shownTitle = player.sheet.creation.template() + 1;
    player.titles.add(player.shownTitle);
  }
}
