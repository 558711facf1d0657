package acrecall.sandbox.play;

import acrecall.protocol.options.OptionBits;
import acrecall.protocol.options.OptionChange;
import acrecall.protocol.options.OptionEdits;
import acrecall.protocol.options.OptionId;
import acrecall.sandbox.sample.SampleTables;
import acrecall.sandbox.world.Costumes;
import acrecall.sandbox.world.Hero;
import acrecall.sandbox.world.Realm;
import acrecall.sandbox.world.Weenie;
import java.util.List;
import java.util.stream.Stream;

/** What a new character starts with: enough to try everything. */
final class Outfitter {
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

  private Outfitter() {}

  static void equip(Realm realm, Hero hero) {
    Costumes.dress(realm, hero.figure, hero.sheet.wish.looks());
    Stream.of(
            realm.make(Weenie.SWORD),
            realm.make(Weenie.BOW),
            realm.make(Weenie.ARROW, 50),
            realm.make(Weenie.WAND),
            realm.make(Weenie.APPLE, 3),
            realm.make(Weenie.BOOK),
            realm.make(Weenie.COINS, 500),
            realm.make(Weenie.PACK))
        .forEach(item -> hero.figure.take(item, Integer.MAX_VALUE, 0));
    OPTIONS.forEach(option -> hero.options = OptionBits.with(hero.options, option, true));
    for (var spell : SampleTables.SPELLS.spells().entries()) {
      hero.sheet.spells.add(spell.key());
      hero.options =
          OptionEdits.apply(
              hero.options, new OptionChange.AddToSpellBar(spell.key(), Integer.MAX_VALUE, 0));
    }
    hero.shownTitle = hero.sheet.wish.template() + 1;
    hero.titles.add(hero.shownTitle);
  }
}
