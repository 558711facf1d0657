package acrecall.sim;

import acrecall.protocol.allegiance.AllegianceRequest;
import acrecall.protocol.housing.HouseRequest;
import acrecall.protocol.message.Message;
import acrecall.protocol.options.OptionChange;
import acrecall.sim.event.CharacterCommand;
import acrecall.sim.event.CombatCommand;
import acrecall.sim.event.Command;
import acrecall.sim.event.DealCommand;
import acrecall.sim.event.ItemCommand;
import acrecall.sim.event.PluginCommand;
import acrecall.sim.event.SocialCommand;
import acrecall.sim.session.Phase;
import org.jspecify.annotations.Nullable;

/** Hands each command of play, and each message about it, to its rules. */
final class PlayRules {
  private PlayRules() {}

  /** Gives the reason if it could not be done. */
  static @Nullable String obey(World world, Command.Play command, Outputs outputs) {
    Phase phase = world.isSpeaking() ? world.session.phase() : Phase.OFFLINE;
    // Chat and windows work over the portal space of a login and a log-off too.
    if (!(command instanceof PluginCommand)
        && phase != Phase.IN_WORLD
        && phase != Phase.ENTERING
        && phase != Phase.LEAVING) {
      return "That can be done only when "
          + Phase.IN_WORLD.doing()
          + ", and we are "
          + phase.doing()
          + ".";
    }
    return switch (command) {
      case PluginCommand plugin -> {
        world.chat.take(plugin, world.clock.tick());
        yield null;
      }
      case ItemCommand item -> new ItemRules(world, outputs).obey(item);
      case DealCommand deal -> new DealRules(world, outputs).obey(deal);
      case CombatCommand combat -> new CombatRules(world, outputs).obey(combat);
      case CharacterCommand character -> new CharacterRules(world, outputs).obey(character);
      case SocialCommand social -> new SocialRules(world, outputs).obey(social);
    };
  }

  static void hear(World world, Message message, Outputs outputs) {
    new GateRules(world, outputs).hear(message);
    new DealRules(world, outputs).hear(message);
    new CombatRules(world, outputs).hear(message);
    new SocialRules(world, outputs).hear(message);
  }

  /** Takes a message from our client or a captured one. */
  static void said(World world, Message message, Outputs outputs) {
    new GateRules(world, outputs).said(message);
    new DealRules(world, outputs).said(message);
    new CombatRules(world, outputs).said(message);
    world.society.hear(message, world.player());
    world.chat.said(message);
    if (message instanceof OptionChange change) {
      world.character.change(change);
    }
  }

  /**
   * The server tells of the allegiance and the house only when asked, which retail's client does at
   * once.
   */
  static void described(World world, Outputs outputs) {
    if (world.link.isOpen()) {
      Router.send(world, new AllegianceRequest.WatchAllegiance(true), outputs);
      Router.send(world, new HouseRequest.AskOwnHouse(), outputs);
    }
  }

  static void onTheSecond(World world, Outputs outputs) {
    if (world.activity.isBusy()) {
      new GateRules(world, outputs).giveUpIfOverdue();
    }
    if (world.objects.isAsleep(world.activity.selected())) {
      world.activity.select(0);
    }
    DealRules.closeWhatIsLeftBehind(world);
  }
}
