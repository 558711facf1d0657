package acrecall.sim.rules.commands;

import acrecall.protocol.chat.ChannelFlag;
import acrecall.protocol.chat.ChannelFlagNames;
import acrecall.protocol.chat.ChannelMessage;
import acrecall.protocol.chat.RoomChat;
import acrecall.protocol.chat.RoomIds;
import acrecall.protocol.chat.RoomType;
import acrecall.protocol.message.Message;
import acrecall.protocol.options.OptionId;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** The typed commands that speak on channels and in chat rooms, and that join and leave them. */
final class ChannelCommands {
  /** A channel that the world server carries, by {@link ChannelFlag}. */
  private record Channel(String names, int id, String hearers) {}

  private static final List<Channel> PLAYER_CHANNELS =
      List.of(
          new Channel(
              "fellowship|fellows|fellow|f|group|g|party", ChannelFlag.FELLOW, "your fellowship"),
          new Channel("patron|p", ChannelFlag.PATRON, "your patron"),
          new Channel("vassals|vassal|v", ChannelFlag.VASSALS, "your vassals"),
          new Channel(
              "covassals|co-vassals|covassal|c",
              ChannelFlag.CO_VASSALS,
              "your patron and their vassals"),
          new Channel("monarch|m", ChannelFlag.MONARCH, "your monarch"));

  private static final List<Channel> STAFF_CHANNELS =
      List.of(
          new Channel("abuse", ChannelFlag.ABUSE, "those who take reports of abuse"),
          new Channel("admin|ad", ChannelFlag.ADMIN, "the administrators"),
          new Channel("audit|au", ChannelFlag.AUDIT, "the audit channel"),
          new Channel(
              "advocate|advocate1|av1|av", ChannelFlag.ADVOCATE1, "the advocates' first channel"),
          new Channel("advocate2|av2", ChannelFlag.ADVOCATE2, "their second"),
          new Channel("advocate3|av3", ChannelFlag.ADVOCATE3, "their third"),
          new Channel("sentinel|sent", ChannelFlag.SENTINEL, "the sentinels"),
          new Channel(
              "celestialhand|celhan", ChannelFlag.SOCIETY_CEL_HAN_BROADCAST, "the Celestial Hand"),
          new Channel(
              "eldrytchweb|eldweb", ChannelFlag.SOCIETY_ELD_WEB_BROADCAST, "the Eldrytch Web"),
          new Channel(
              "radiantblood|radblo", ChannelFlag.SOCIETY_RAD_BLO_BROADCAST, "the Radiant Blood"),
          new Channel("ol", ChannelFlag.OLTHOI, "the Olthoi"));

  private ChannelCommands() {}

  static void register(ChatCommandTable table) {
    table.topic("channels");
    PLAYER_CHANNELS.forEach(channel -> speak(table, channel));
    room(table, "a|guild|gu", "the allegiance's room", RoomType.ALLEGIANCE, RoomIds::allegiance);
    table.add(
        "allegiance TEXT",
        "the same as /a",
        SubcommandTypos.guard(
            "allegiance", "a", speakIn(RoomType.ALLEGIANCE, RoomIds::allegiance)));
    room(table, "general|cg", "the general room", RoomType.GENERAL, RoomIds::general);
    room(table, "trade|ct", "the trade room", RoomType.TRADE, RoomIds::trade);
    room(table, "lfg|clfg", "the room for finding a group", RoomType.LFG, RoomIds::lookingForGroup);
    room(table, "roleplay|crp", "the roleplay room", RoomType.ROLEPLAY, RoomIds::roleplay);
    room(table, "society|soc", "your society's room", RoomType.SOCIETY, RoomIds::society);
    room(table, "olthoi|o", "the Olthoi's room", RoomType.OLTHOI, RoomIds::olthoi);
    membership(table, "allegiance", OptionId.LISTEN_TO_ALLEGIANCE_CHAT);
    membership(table, "general", OptionId.LISTEN_TO_GENERAL_CHAT);
    membership(table, "trade", OptionId.LISTEN_TO_TRADE_CHAT);
    membership(table, "lfg", OptionId.LISTEN_TO_LFG_CHAT);
    membership(table, "roleplay", OptionId.LISTEN_TO_ROLEPLAY_CHAT);
    membership(table, "society|soc", OptionId.LISTEN_TO_SOCIETY_CHAT);

    table.topic("staff");
    table.send("index", "list the channels that you may use", new ChannelMessage.AskChannels());
    table.add(
        "clist CHANNEL",
        "list who is on one",
        (_, name) -> named(name, ChannelMessage.AskChannelMembers::new));
    table.add("on CHANNEL", "join one", (_, name) -> named(name, ChannelMessage.JoinChannel::new));
    table.add(
        "off CHANNEL", "leave one", (_, name) -> named(name, ChannelMessage.LeaveChannel::new));
    STAFF_CHANNELS.forEach(channel -> speak(table, channel));
  }

  private static void speak(ChatCommandTable table, Channel channel) {
    table.sendText(
        channel.names + " TEXT",
        "speak to " + channel.hearers,
        text -> new ChannelMessage.SayOnChannel(channel.id, text));
  }

  private static void room(
      ChatCommandTable table, String names, String title, int type, Function<RoomIds, Integer> id) {
    table.add(names + " TEXT", "speak in " + title, speakIn(type, id));
  }

  private static ChatCommand.Handler speakIn(int type, Function<RoomIds, Integer> id) {
    return (world, text) -> {
      int room = id.apply(world.chat().rooms());
      return room == 0
          ? new ChatAction.Refuse("You are not in that chat room." + joinHint(type))
          : ChatAction.send(
              RoomChat.said(world.chat().roomLines() + 1, room, type, world.player(), text));
    };
  }

  private static void membership(ChatCommandTable table, String room, int option) {
    table.add("join " + room, "hear that room", (_, _) -> ChatAction.setOption(option, true));
    table.add("leave " + room, "stop hearing it", (_, _) -> ChatAction.setOption(option, false));
  }

  /** By a command that speaks on it, or by the name that the server lists. */
  private static ChatAction named(String name, IntFunction<Message> request) {
    OptionalInt id =
        Stream.concat(PLAYER_CHANNELS.stream(), STAFF_CHANNELS.stream())
            .filter(
                channel -> Stream.of(channel.names.split("\\|")).anyMatch(name::equalsIgnoreCase))
            .mapToInt(Channel::id)
            .findFirst();
    int channel = id.orElse(ChannelFlagNames.NAMES.valueOf(name).orElse(0));
    return channel == 0
        ? new ChatAction.Refuse("There is no such channel. /index lists yours.")
        : ChatAction.send(request.apply(channel));
  }

  /** ACE names the allegiance's room to a new monarch only at the next login, or on request. */
  private static String joinHint(int roomType) {
    return roomType == RoomType.ALLEGIANCE ? " /join allegiance asks to enter it." : "";
  }
}
