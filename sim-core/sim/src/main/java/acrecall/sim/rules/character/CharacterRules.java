package acrecall.sim.rules.character;

import acrecall.content.records.rules.SkillTable;
import acrecall.protocol.allegiance.AllegianceRequest;
import acrecall.protocol.character.Advancement;
import acrecall.protocol.character.PlayerDescription;
import acrecall.protocol.character.TitleMessage;
import acrecall.protocol.housing.HouseRequest;
import acrecall.protocol.magic.SpellLayer;
import acrecall.protocol.magic.SpellNotice;
import acrecall.protocol.magic.SpellRequest;
import acrecall.protocol.message.Message;
import acrecall.protocol.options.OptionBits;
import acrecall.protocol.options.OptionChange;
import acrecall.protocol.options.OptionEdits;
import acrecall.protocol.options.Shortcut;
import acrecall.protocol.properties.Training;
import acrecall.sim.ComponentQueries;
import acrecall.sim.event.CharacterCommand;
import acrecall.sim.properties.CharacterStats;
import acrecall.sim.rules.RuleContext;
import acrecall.sim.rules.Rules;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Handles spending experience and credits, and changing options. */
public final class CharacterRules extends Rules {

  public CharacterRules(RuleContext context) {
    super(context);
  }

  /**
   * The server sends the allegiance and the house only on request, which retail's client makes at
   * once.
   */
  public void onDescription(PlayerDescription description) {
    world.character().describe(description, world.clock().tick());
    world.inventory().list(world.player(), description.inventory());
    send(new AllegianceRequest.WatchAllegiance(true));
    send(new HouseRequest.AskOwnHouse());
  }

  public void onSpellNotice(SpellNotice notice) {
    world.character().onServerMessage(notice, world.clock().tick());
  }

  public @Nullable String execute(CharacterCommand command) {
    CharacterStats stats = world.stats();
    return switch (command) {
      case CharacterCommand.RaiseAttribute(int id, int asked) ->
          raise(
              asked, stats.attributeCost(id), points -> new Advancement.RaiseAttribute(id, points));
      case CharacterCommand.RaiseVital(int id, int asked) ->
          raise(
              asked,
              stats.vitalCost(id),
              points -> new Advancement.RaiseVital((id - 1) | 1, points));
      case CharacterCommand.RaiseSkill(int id, int asked) ->
          stats.training(id) < Training.TRAINED
              ? "Train " + stats.nameOf(id) + " first."
              : raise(asked, stats.skillCost(id), points -> new Advancement.RaiseSkill(id, points));
      case CharacterCommand.Train(int id) -> train(stats, id);
      case CharacterCommand.ForgetSpell(int spell) ->
          sendIf(
              world.character().knows(spell),
              new SpellRequest.ForgetSpell(spell),
              "You do not know that spell.");
      case CharacterCommand.ShowTitle(int title) ->
          sendIf(
              world.society().titles().contains(title),
              new TitleMessage.ShowTitle(title),
              "You have not earned that title.");
      case CharacterCommand.SetOption(int option, boolean on) ->
          sendIf(
              OptionBits.exists(option),
              new OptionChange.SetOption(option, on),
              "There is no option " + option + ".");
      case CharacterCommand.SetShortcut(int slot, int object) ->
          sendIf(
              slot >= 0 && slot < OptionEdits.SHORTCUT_SLOTS,
              object == 0
                  ? new OptionChange.RemoveShortcut(slot)
                  : new OptionChange.AddShortcut(new Shortcut(slot, object, new SpellLayer(0, 0))),
              "There is no shortcut " + slot + ".");
      case CharacterCommand.SetSpellBar(int bar, int slot, int spell) ->
          sendIf(
              bar >= 0
                  && bar < OptionEdits.SPELL_BARS
                  && (slot < 0 || world.character().knows(spell)),
              slot < 0
                  ? new OptionChange.RemoveFromSpellBar(spell, bar)
                  : new OptionChange.AddToSpellBar(spell, slot, bar),
              "That spell cannot go on that bar.");
      case CharacterCommand.FilterSpells(int filter) ->
          send(new OptionChange.SetSpellFilter(filter));
      case CharacterCommand.WantComponents(int classId, int amount) ->
          sendIf(
              amount <= ComponentQueries.MAX_WANTED,
              new OptionChange.SetComponentsToBuy(classId, Math.max(0, amount)),
              "You can want at most " + ComponentQueries.MAX_WANTED + " of a component.");
      case CharacterCommand.SaveOptions _ ->
          sendIf(
              world.character().isDescribed(),
              new OptionChange.SaveOptions(world.character().options()),
              "The server has yet to send the options.");
    };
  }

  private @Nullable String sendIf(boolean allowed, Message message, String otherwise) {
    return allowed ? send(message) : otherwise;
  }

  private @Nullable String raise(int asked, @Nullable Long nextRank, IntFunction<Message> request) {
    long points =
        asked != 0 ? Integer.toUnsignedLong(asked) : Objects.requireNonNullElse(nextRank, 0L);
    if (points <= 0) {
      return world.content() == null
          ? "Without the data files, say how much experience to spend."
          : "That can be raised no further.";
    }
    long unspent = world.stats().unspentExperience();
    return sendIf(
        points <= unspent,
        request.apply((int) points),
        "That takes " + points + " experience, and you have " + unspent + ".");
  }

  private @Nullable String train(CharacterStats stats, int id) {
    SkillTable.Skill facts = stats.skillRecord(id);
    if (stats.training(id) != Training.UNTRAINED || facts == null) {
      return stats.nameOf(id) + " cannot be trained.";
    }
    return sendIf(
        facts.trainedCost() <= stats.skillCredits(),
        new Advancement.TrainSkill(id, facts.trainedCost()),
        facts.name()
            + " takes "
            + facts.trainedCost()
            + " credits, and you have "
            + stats.skillCredits()
            + ".");
  }
}
