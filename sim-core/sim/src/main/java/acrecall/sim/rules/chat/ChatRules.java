package acrecall.sim.rules.chat;

import acrecall.codec.Hex;
import acrecall.codec.Pairs;
import acrecall.content.Content;
import acrecall.content.records.rules.ChatPoseTable;
import acrecall.content.terrain.MapCoordinates;
import acrecall.protocol.character.Age;
import acrecall.protocol.chat.ChatRequest;
import acrecall.protocol.chat.HearTell;
import acrecall.protocol.chat.Say;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.combat.CombatNotice;
import acrecall.protocol.combat.PlayerDied;
import acrecall.protocol.errors.ErrorNotice;
import acrecall.protocol.errors.ErrorNoticeWithText;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.message.Message;
import acrecall.protocol.movement.MotionCommandNames;
import acrecall.protocol.properties.Gender;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.space.Position;
import acrecall.protocol.travel.PortalStorm;
import acrecall.sim.chat.AsciiTransliterator;
import acrecall.sim.chat.Chat;
import acrecall.sim.chat.ChatCommandParser;
import acrecall.sim.chat.MessageText;
import acrecall.sim.event.Command;
import acrecall.sim.event.PluginCommand;
import acrecall.sim.event.SocialCommand;
import acrecall.sim.rules.RuleContext;
import acrecall.sim.rules.Rules;
import acrecall.sim.rules.movement.PlayerControlRules;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Executes typed lines, and adds the server's messages to the chat. */
public final class ChatRules extends Rules {

  private final PlayerControlRules playerControl;

  public ChatRules(RuleContext context, PlayerControlRules playerControl) {
    super(context);
    this.playerControl = playerControl;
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
        plain ->
            plain.isBlank()
                ? null
                : execute(new ChatCommandParser(world.chat(), world.player()).route(plain)));
  }

  public @Nullable String execute(PluginCommand command) {
    return switch (command) {
      case PluginCommand.Print(String text) -> locally(() -> show(text, TextType.HELP));
      case PluginCommand.Claim(String verb, boolean on) ->
          locally(() -> world.chat().claim(verb, on));
      case PluginCommand.Click _ -> null;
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
    if (notice.error() != WeenieError.NONE) {
      show(MessageText.ofError(notice.error()), TextType.BROADCAST);
    }
  }

  public void onErrorWithText(ErrorNoticeWithText notice) {
    show(MessageText.ofError(notice.error(), notice.text()), TextType.BROADCAST);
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

  private @Nullable String execute(ChatCommandParser.Route route) {
    switch (route) {
      case ChatCommandParser.Route.Send(List<Message> messages) -> messages.forEach(this::send);
      case ChatCommandParser.Route.Show(String text) ->
          text.lines().forEach(line -> show(line, TextType.HELP));
      case ChatCommandParser.Route.Locate _ -> show(location(), TextType.BROADCAST);
      case ChatCommandParser.Route.Pose(String name) -> {
        return pose(name);
      }
      case ChatCommandParser.Route.Refuse(String why) -> {
        return why;
      }
    }
    return null;
  }

  private String location() {
    Position at = world.positions().positionOf(world.player());
    if (at == null) {
      return "You are nowhere yet.";
    }
    String frame =
        String.format(
            Locale.ROOT,
            "%s [%.6f %.6f %.6f] %.6f %.6f %.6f %.6f",
            Hex.of(at.cell()),
            at.origin().x(),
            at.origin().y(),
            at.origin().z(),
            at.rotation().w(),
            at.rotation().x(),
            at.rotation().y(),
            at.rotation().z());
    MapCoordinates place = MapCoordinates.of(at.cell());
    return place != null ? frame + " (" + place + ")" : frame;
  }

  /** Words between stars that are no pose are spoken. */
  private @Nullable String pose(String name) {
    Content content = world.content();
    ChatPoseTable table =
        content != null ? content.record(ChatPoseTable.ID, ChatPoseTable.class) : null;
    String command =
        table == null
            ? name
            : table.poses().entries().stream()
                .filter(pose -> pose.key().equalsIgnoreCase(name))
                .map(Pairs.Pair::value)
                .findFirst()
                .orElse("");
    OptionalInt motion = MotionCommandNames.NAMES.valueOf(command);
    if (motion.isEmpty()) {
      return send(new Say("*" + name + "*"));
    }
    String refusal = playerControl.perform(motion.getAsInt());
    ChatPoseTable.Emote words = table == null ? null : table.emotes().get(command);
    if (refusal == null && words != null) {
      boolean female =
          Objects.equals(
              world.character().properties().intValue(IntProperty.GENDER), Gender.FEMALE);
      return send(new ChatRequest.Pose(words.others().replace("%p", female ? "her" : "his")));
    }
    return refusal;
  }
}
