package acrecall.sim.rules.chat;

import acrecall.codec.Pairs;
import acrecall.content.Content;
import acrecall.content.records.rules.ChatPoseTable;
import acrecall.protocol.character.Age;
import acrecall.protocol.character.PersonalRequest;
import acrecall.protocol.character.Pong;
import acrecall.protocol.chat.ChannelMessage;
import acrecall.protocol.chat.ChatRequest;
import acrecall.protocol.chat.HearTell;
import acrecall.protocol.chat.Say;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.combat.CombatNotice;
import acrecall.protocol.combat.PlayerDied;
import acrecall.protocol.errors.ErrorNotice;
import acrecall.protocol.errors.ErrorNoticeWithText;
import acrecall.protocol.login.SubscriptionExpiring;
import acrecall.protocol.message.Message;
import acrecall.protocol.movement.MotionCommandNames;
import acrecall.protocol.properties.Gender;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.travel.PortalStorm;
import acrecall.protocol.travel.RecallRequest;
import acrecall.sim.chat.AsciiTransliterator;
import acrecall.sim.chat.Chat;
import acrecall.sim.chat.ErrorText;
import acrecall.sim.chat.MessageText;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.sim.event.PluginCommand;
import acrecall.sim.event.SocialCommand;
import acrecall.sim.rules.RuleContext;
import acrecall.sim.rules.Rules;
import acrecall.sim.rules.commands.ChatAction;
import acrecall.sim.rules.commands.ChatCommandParser;
import acrecall.sim.rules.movement.PlayerControlRules;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.regex.MatchResult;
import org.jspecify.annotations.Nullable;

/** Executes typed lines, and adds the server's messages to the chat. */
public final class ChatRules extends Rules {

  private final PlayerControlRules playerControl;
  private final Function<Command.Play, @Nullable String> commands;

  public ChatRules(
      RuleContext context,
      PlayerControlRules playerControl,
      Function<Command.Play, @Nullable String> commands) {
    super(context);
    this.playerControl = playerControl;
    this.commands = commands;
  }

  public @Nullable String speak(Command.Speak command) {
    String text = command.text();
    return text.isBlank() || text.length() > Chat.MAX_LINE_CHARS
        ? "A line of speech has 1 to " + Chat.MAX_LINE_CHARS + " characters."
        : send(new Say(AsciiTransliterator.nearest(text)));
  }

  public @Nullable String type(SocialCommand.Type command) {
    return withText(
        command.line(),
        plain -> plain.isBlank() ? null : execute(ChatCommandParser.parse(world, plain)));
  }

  public @Nullable String execute(PluginCommand command) {
    return switch (command) {
      case PluginCommand.Print(String text) -> locally(() -> show(text, TextType.HELP));
      case PluginCommand.Claim(String verb, boolean on) ->
          locally(() -> world.chat().claim(verb, on));
      case PluginCommand.Click _, PluginCommand.EnterText _, PluginCommand.ChooseItem _ -> null;
    };
  }

  /** For a message that carries its own text. */
  public void onText(Message message) {
    Chat.Line line = Chat.lineOf(message, world.clock().tick());
    if (line != null) {
      world.chat().add(line);
    }
  }

  public void onTell(HearTell tell) {
    if (Chat.isPlayer(tell.sender()) && tell.sender() != world.player()) {
      world.chat().setLastTeller(tell.sender());
    }
  }

  public void onError(ErrorNotice notice) {
    if (ErrorText.isShown(notice.error())) {
      show(ErrorText.of(notice.error()), TextType.BROADCAST);
    }
  }

  public void onErrorWithText(ErrorNoticeWithText notice) {
    show(ErrorText.of(notice.error(), notice.text()), TextType.BROADCAST);
  }

  public void onCombat(CombatNotice notice) {
    String text = MessageText.of(notice);
    boolean taken =
        notice instanceof CombatNotice.HitTaken || notice instanceof CombatNotice.AttackEvaded;
    if (text != null) {
      show(text, taken ? TextType.COMBAT_ENEMY : TextType.COMBAT_SELF);
    }
  }

  /** The victim and the killer each get a {@link CombatNotice} as well. */
  public void onDeath(PlayerDied death) {
    if (death.victim() != world.player() && death.killer() != world.player()) {
      show(death.text(), TextType.BROADCAST);
    }
  }

  public void onAge(Age age) {
    show(
        (age.name().isEmpty() ? "You have" : age.name() + " has")
            + " played for "
            + age.age()
            + ".",
        TextType.BROADCAST);
  }

  public void onPortalStorm(PortalStorm storm) {
    show(MessageText.of(storm), TextType.BROADCAST);
  }

  /**
   * So that {@code /retell} reaches a creature too. A reply to a player also goes by id, and is no
   * new tell.
   */
  public void onTellObject(ChatRequest.TellObject tell) {
    if (!Chat.isPlayer(tell.target())) {
      world
          .chat()
          .setLastTold(AsciiTransliterator.nearest(world.possessions().nameOf(tell.target())));
    }
  }

  public void onChannelMembers(ChannelMessage.ChannelMembers members) {
    show(MessageText.list("On that channel", members.names()), TextType.BROADCAST);
  }

  public void onChannels(ChannelMessage.Channels channels) {
    show(
        MessageText.list("Your channels", Objects.requireNonNullElse(channels.names(), List.of())),
        TextType.BROADCAST);
  }

  public void onSubscriptionExpiring(SubscriptionExpiring notice) {
    show("The account's subscription is about to end.", TextType.BROADCAST);
  }

  public void onPing(PersonalRequest.Ping ping, boolean ours) {
    world.waits().setPingTick(ours ? world.clock().tick() : null);
  }

  public void onPong(Pong pong) {
    Long sent = world.waits().pingTick();
    if (sent != null) {
      long millis = Event.Tick.microsOf(world.clock().tick() - sent + 1) / 1000;
      show("The server answered within " + millis + " ms.", TextType.BROADCAST);
      world.waits().setPingTick(null);
    }
  }

  private @Nullable String execute(ChatAction action) {
    return switch (action) {
      case ChatAction.Send(List<Message> messages, String note) -> {
        messages.forEach(this::sendTyped);
        yield print(note);
      }
      case ChatAction.Show(String text) -> print(text);
      case ChatAction.Speak speech -> speakWithPoses(speech);
      case ChatAction.Execute(Command.Play command, String note) -> {
        String refusal = commands.apply(command);
        yield refusal != null ? refusal : print(note);
      }
      case ChatAction.Refuse(String why) -> why;
      case ChatAction.ForWindow _ ->
          world.teleport().isWatched() ? null : "That command needs the game's window.";
    };
  }

  /** ACE refuses a recall while the player stands up from a pick-up. */
  private void sendTyped(Message message) {
    if (message instanceof RecallRequest && !world.activity().isBusy()) {
      sendWhenStanding(message);
    } else {
      send(message);
    }
  }

  private @Nullable String print(String text) {
    return locally(() -> text.lines().forEach(line -> show(line, TextType.HELP)));
  }

  /** Strikes each pose that the text names between stars or angle brackets, and says the rest. */
  private @Nullable String speakWithPoses(ChatAction.Speak speech) {
    String text = speech.text();
    Content content = world.content();
    ChatPoseTable table =
        content != null ? content.record(ChatPoseTable.ID, ChatPoseTable.class) : null;
    StringBuilder rest = new StringBuilder();
    int restStart = 0;
    String refusal = null;
    for (MatchResult marked : speech.possiblePoses()) {
      String name = marked.group().substring(1, marked.group().length() - 1);
      String command =
          table == null
              ? name
              : table.poses().entries().stream()
                  .filter(pose -> pose.key().equalsIgnoreCase(name))
                  .map(Pairs.Pair::value)
                  .findFirst()
                  .orElse("");
      OptionalInt motion = MotionCommandNames.NAMES.valueOf(command);
      if (motion.isPresent()) {
        refusal = pose(motion.getAsInt(), table == null ? null : table.emotes().get(command));
        rest.append(text.substring(restStart, marked.start()).stripTrailing());
        restStart = marked.end();
      }
    }
    String said = restStart == 0 ? text : (rest + text.substring(restStart)).strip();
    if (!said.isEmpty()) {
      send(new Say(said));
    }
    return refusal;
  }

  private @Nullable String pose(int motion, ChatPoseTable.@Nullable Emote words) {
    String refusal = playerControl.perform(motion);
    if (refusal != null || words == null) {
      return refusal;
    }
    boolean female =
        Objects.equals(world.character().properties().intValue(IntProperty.GENDER), Gender.FEMALE);
    return send(new ChatRequest.Pose(words.others().replace("%p", female ? "her" : "his")));
  }
}
