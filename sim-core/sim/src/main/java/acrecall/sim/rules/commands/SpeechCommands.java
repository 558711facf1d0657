package acrecall.sim.rules.commands;

import acrecall.codec.Pairs;
import acrecall.content.Content;
import acrecall.content.records.rules.ChatPoseTable;
import acrecall.protocol.chat.ChannelFlag;
import acrecall.protocol.chat.ChannelFlagNames;
import acrecall.protocol.chat.ChatRequest;
import acrecall.protocol.chat.SquelchMessage;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.sim.World;
import acrecall.sim.chat.AsciiTransliterator;
import acrecall.sim.chat.Chat;
import java.util.stream.Collectors;

/** The typed commands for speech, tells, emotes and being away. */
final class SpeechCommands {
  /** As retail's. */
  private static final int MAX_AWAY_CHARS = 191;

  private SpeechCommands() {}

  static void register(ChatCommandTable table) {
    table.topic("chatting");
    table.add("say|s TEXT", "speak aloud", (_, text) -> new ChatAction.Speak(text));
    table.add(
        "tell|t|send|whisper|w NAME, TEXT",
        "speak to one player, or to the selected creature",
        SpeechCommands::tell);
    table.add("tellselected|ts TEXT", "speak to whoever is selected", SpeechCommands::tellSelected);
    table.add(
        "reply|r|rp TEXT",
        "answer the last tell",
        (world, text) ->
            world.chat().lastTeller() == 0
                ? new ChatAction.Refuse("No one has sent you a tell.")
                : ChatAction.send(new ChatRequest.TellObject(text, world.chat().lastTeller())));
    table.add(
        "retell|rt TEXT",
        "speak again to whom you last told",
        (world, text) -> tell(world, world.chat().lastTold(), text, "You have sent no tell."));
    table.add(
        "pr TEXT",
        "answer the last vassal who used /patron",
        (world, text) -> answer(world, ChannelFlag.PATRON, text));
    table.add(
        "mr TEXT",
        "answer the last follower who used /monarch",
        (world, text) -> answer(world, ChannelFlag.MONARCH, text));
    table.send(
        "chat on", "hear speech", new SquelchMessage.SquelchEveryone(false, TextType.SPEECH));
    table.send(
        "chat off", "hear no speech", new SquelchMessage.SquelchEveryone(true, TextType.SPEECH));
    table.send(
        "notell on", "take no tells", new SquelchMessage.SquelchEveryone(true, TextType.TELL));
    table.send(
        "notell off", "take tells", new SquelchMessage.SquelchEveryone(false, TextType.TELL));

    table.send("afk", "be marked as away", new ChatRequest.SetAway(true));
    table.send("afk on", "the same", new ChatRequest.SetAway(true));
    table.send("afk off", "be back", new ChatRequest.SetAway(false));
    table.send("back", "the same", new ChatRequest.SetAway(false));
    table.add(
        "afk msg [TEXT]",
        "set the answer to tells while you are away",
        (_, text) ->
            ChatAction.send(awayText(text))
                .noting(
                    text.isEmpty()
                        ? "Your away message is the usual one."
                        : "Your away message is: " + awayText(text).text()));
    table.add(
        "afk TEXT",
        "set that answer, and be away",
        SubcommandTypos.guard(
            "afk",
            "afk msg",
            (_, text) -> ChatAction.send(awayText(text), new ChatRequest.SetAway(true))));

    table.topic("emote");
    table.sendText(
        "emote|e|em|me TEXT",
        "act, in the third person; so does a line that begins with : or ;",
        ChatRequest.Emote::new);
    table.add(
        "emotes", "list the poses, which go between stars in speech", (world, _) -> poses(world));
  }

  private static ChatRequest.SetAwayText awayText(String text) {
    return new ChatRequest.SetAwayText(text.substring(0, Math.min(text.length(), MAX_AWAY_CHARS)));
  }

  /** A name can have spaces, so a comma ends it. Without one it is the first word. */
  private static ChatAction tell(World world, String line) {
    String[] parts = line.split(line.contains(",") ? " *, *" : " +", 2);
    boolean whole = parts.length == 2 && !parts[1].isEmpty();
    return tell(
        world,
        whole ? ChatCommandTable.nameOf(parts[0]) : "",
        parts[parts.length - 1],
        "Write it as: /tell NAME, TEXT");
  }

  /** ACE looks up only players by name, so a tell to any other creature goes by its id. */
  private static ChatAction tell(World world, String name, String text, String withoutName) {
    int selected = world.activity().selected();
    if (name.isEmpty()) {
      return new ChatAction.Refuse(withoutName);
    }
    return !Chat.isPlayer(selected)
            && isCreature(world, selected)
            && AsciiTransliterator.nearest(world.possessions().nameOf(selected))
                .equalsIgnoreCase(name)
        ? tellSelected(world, text)
        : ChatAction.send(new ChatRequest.Tell(text, name));
  }

  private static ChatAction tellSelected(World world, String text) {
    int selected = world.activity().selected();
    return isCreature(world, selected)
        ? ChatAction.send(new ChatRequest.TellObject(text, selected))
        : new ChatAction.Refuse("Select someone to speak to.");
  }

  private static boolean isCreature(World world, int id) {
    WeenieDescription it = world.possessions().describe(id);
    return it != null && (it.type() & ItemType.CREATURE) != 0;
  }

  private static ChatAction answer(World world, int channel, String text) {
    String name =
        world.chat().lastSpeaker(line -> line.channel().equals(ChannelFlagNames.NAMES.of(channel)));
    return tell(
        world, ChatCommandTable.nameOf(name), text, "No one has spoken to you on that channel.");
  }

  private static ChatAction poses(World world) {
    Content content = world.content();
    ChatPoseTable table =
        content == null ? null : content.record(ChatPoseTable.ID, ChatPoseTable.class);
    return table == null
        ? new ChatAction.Refuse("The list of poses is in the data files, which are not loaded.")
        : new ChatAction.Show(
            table.poses().entries().stream()
                .map(Pairs.Pair::key)
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .collect(
                    Collectors.joining(", ", "Put a pose between stars, as in *wave*: ", ".")));
  }
}
