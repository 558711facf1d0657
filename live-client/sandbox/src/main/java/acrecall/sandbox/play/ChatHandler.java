package acrecall.sandbox.play;

import acrecall.protocol.admin.AskServerVersion;
import acrecall.protocol.allegiance.OfficerRank;
import acrecall.protocol.chat.ChannelFlag;
import acrecall.protocol.chat.ChannelMessage;
import acrecall.protocol.chat.ChatRequest;
import acrecall.protocol.chat.HearChannel;
import acrecall.protocol.chat.HearEmote;
import acrecall.protocol.chat.HearPose;
import acrecall.protocol.chat.HearSpeech;
import acrecall.protocol.chat.HearTell;
import acrecall.protocol.chat.RoomChat;
import acrecall.protocol.chat.RoomIds;
import acrecall.protocol.chat.RoomPayload;
import acrecall.protocol.chat.RoomType;
import acrecall.protocol.chat.Say;
import acrecall.protocol.chat.SquelchMessage;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.errors.ErrorNoticeWithText;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.errors.WeenieErrorWithText;
import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.message.Message;
import acrecall.protocol.options.OptionId;
import acrecall.protocol.properties.BoolProperty;
import acrecall.protocol.properties.BoolUpdate;
import acrecall.protocol.properties.PropertyTable;
import acrecall.sandbox.world.PlayerEvent;
import acrecall.sandbox.world.ServerGeometry;
import acrecall.sandbox.world.ServerObject;
import acrecall.sandbox.world.ServerPlayer;
import acrecall.sandbox.world.ServerWorld;
import acrecall.sandbox.world.Spawner;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Handles speech, tells, emotes, channels and chat rooms. */
final class ChatHandler {
  private static final double EARSHOT_METRES = 10;

  private record Room(int type, String name, int option) {}

  private static final List<Room> ROOMS =
      List.of(
          new Room(RoomType.ALLEGIANCE, "Allegiance", OptionId.LISTEN_TO_ALLEGIANCE_CHAT),
          new Room(RoomType.GENERAL, "General", OptionId.LISTEN_TO_GENERAL_CHAT),
          new Room(RoomType.TRADE, "Trade", OptionId.LISTEN_TO_TRADE_CHAT),
          new Room(RoomType.LFG, "LFG", OptionId.LISTEN_TO_LFG_CHAT),
          new Room(RoomType.ROLEPLAY, "Roleplay", OptionId.LISTEN_TO_ROLEPLAY_CHAT));

  private final ServerWorld world;
  private final FellowshipHandler fellowshipHandler;
  private final AllegianceHandler allegianceHandler;

  ChatHandler(
      ServerWorld world, FellowshipHandler fellowshipHandler, AllegianceHandler allegianceHandler) {
    this.world = world;
    this.fellowshipHandler = fellowshipHandler;
    this.allegianceHandler = allegianceHandler;
  }

  void welcome(ServerPlayer player) {
    if (!player.squelches.isEmpty()) {
      player.send(player.squelches.message());
    }
    player.sendError(WeenieError.TURBINE_CHAT_IS_ENABLED);
    announceRooms(player, WeenieErrorWithText.YOU_HAVE_ENTERED_THE_CHANNEL);
    player.sendText("Welcome to the sandbox, " + player.name() + ".", TextType.BROADCAST);
  }

  /** Says that the player has entered, or left, each room that they listen to. */
  void announceRooms(ServerPlayer player, int notice) {
    int allegiance = allegianceHandler.roomOf(player);
    ROOMS.stream()
        .filter(
            room ->
                player.has(room.option) && (room.type != RoomType.ALLEGIANCE || allegiance != 0))
        .forEach(room -> announceRoom(player, notice, room.name, allegiance));
  }

  static void announceRoom(ServerPlayer player, int notice, String name, int allegiance) {
    player.send(new ErrorNoticeWithText(notice, name));
    player.send(rooms(allegiance));
  }

  private static boolean listens(ServerPlayer player, int type) {
    return ROOMS.stream().anyMatch(room -> room.type == type && player.has(room.option));
  }

  /** The public rooms have their types' numbers, as on ACE. */
  private static RoomIds rooms(int allegiance) {
    return new RoomIds(
        allegiance,
        RoomType.GENERAL,
        RoomType.TRADE,
        RoomType.LFG,
        RoomType.ROLEPLAY,
        0,
        0,
        0,
        0,
        0);
  }

  static void tell(ServerPlayer player, ServerObject speaker, String text) {
    player.send(new HearTell(text, speaker.name, speaker.id, player.id(), TextType.TELL, 0));
  }

  /** Has an NPC answer a player who addressed it. */
  static void answer(ServerPlayer player, ServerObject npc, String text) {
    tell(player, npc, text);
    player.raise(PlayerEvent.TALKED, npc);
  }

  void handle(ServerPlayer player, Message message) {
    switch (message) {
      case Say(String text) -> speak(player, text);
      case ChatRequest.Tell(String text, String name) ->
          whisper(player, world.player(name), text, true);
      case ChatRequest.TellObject(String text, int id) when world.player(id) == null ->
          tellCreature(player, id, text);
      case ChatRequest.TellObject(String text, int id) ->
          whisper(player, world.player(id), text, false);
      case ChatRequest.Emote(String text) ->
          emote(player, new HearEmote(player.id(), player.name(), text));
      case ChatRequest.Pose(String text) ->
          emote(player, new HearPose(player.id(), player.name(), text));
      case ChatRequest.SetAwayText(String text) -> player.awayText = text;
      case ChatRequest.SetAway(boolean away) -> {
        player.away = away;
        player.send(
            new BoolUpdate.SetOwnBool(
                player.entity.sequenceCounters().next(PropertyTable.BOOL, BoolProperty.AFK),
                BoolProperty.AFK,
                away));
      }
      case SquelchMessage request -> SquelchHandler.handle(world, player, request);
      case ChannelMessage.SayOnChannel(int channel, String text) ->
          onChannel(player, channel, text);
      case ChannelMessage request -> StaffChannelHandler.handle(world, player, request);
      case AskServerVersion _ ->
          player.sendText("This is AC Recall's sandbox.", TextType.BROADCAST);
      case RoomChat chat when chat.payload() instanceof RoomPayload.Said said -> {
        (said.roomType() == RoomType.ALLEGIANCE
                ? allegianceHandler.membersWith(player)
                : world.online())
            .stream()
                .filter(other -> hears(other, player, said.roomType()))
                .forEach(
                    other ->
                        other.send(
                            RoomChat.heard(
                                said.room(),
                                said.roomType(),
                                player.id(),
                                player.name(),
                                said.text())));
        player.send(RoomChat.receipt(said.context()));
      }
      default -> {}
    }
  }

  /** One who is gagged neither hears nor is heard in the allegiance's room. */
  private boolean hears(ServerPlayer listener, ServerPlayer speaker, int room) {
    boolean allegiance = room == RoomType.ALLEGIANCE;
    return listens(listener, room)
        && !listener.squelches.blocks(
            speaker, allegiance ? TextType.ALLEGIANCE : TextType.ALL_CHANNELS)
        && !(allegiance
            && (allegianceHandler.isGagged(listener) || allegianceHandler.isGagged(speaker)));
  }

  private void emote(ServerPlayer player, Message emote) {
    world.online().stream()
        .filter(
            other -> other.knows(player.entity) && !other.squelches.blocks(player, TextType.EMOTE))
        .forEach(other -> other.send(emote));
  }

  private void tellCreature(ServerPlayer player, int id, String text) {
    ServerObject creature = world.find(id);
    if (creature == null || creature.weenie.type != ItemType.CREATURE) {
      player.sendError(WeenieError.CHARACTER_NOT_AVAILABLE);
      return;
    }
    player.sendText("You tell " + creature.name + ", \"" + text + "\"", TextType.OUTGOING_TELL);
    if (creature.reply != null) {
      answer(player, creature, creature.reply);
    }
  }

  private void speak(ServerPlayer player, String text) {
    world.online().stream()
        .filter(
            other -> other.knows(player.entity) && !other.squelches.blocks(player, TextType.SPEECH))
        .forEach(
            other -> other.send(new HearSpeech(text, player.name(), player.id(), TextType.SPEECH)));
    for (ServerObject entity : world.placedObjects()) {
      if (entity.reply != null
          && entity.name.equals(Spawner.WARDEN)
          && ServerGeometry.metresApart(entity.place(), player.entity.place()) <= EARSHOT_METRES) {
        answer(player, entity, entity.reply);
      }
    }
  }

  private static void whisper(
      ServerPlayer player, @Nullable ServerPlayer other, String text, boolean byName) {
    if (other == null || !other.isOnline()) {
      player.sendError(WeenieError.CHARACTER_NOT_AVAILABLE);
      return;
    }
    player.sendText("You tell " + other.name() + ", \"" + text + "\"", TextType.OUTGOING_TELL);
    if (other.squelches.blocks(player, TextType.TELL)) {
      player.send(
          new ErrorNoticeWithText(
              WeenieErrorWithText.MESSAGE_BLOCKED, other.name() + " has you squelched."));
      return;
    }
    if (other.away && byName) {
      player.send(
          new ErrorNoticeWithText(
              WeenieErrorWithText.AFK, other.name() + " is away: " + other.awayText));
    }
    tell(other, player.entity, text);
  }

  private void onChannel(ServerPlayer player, int channel, String text) {
    List<ServerPlayer> recipients =
        switch (channel) {
          case ChannelFlag.FELLOW -> fellowshipHandler.fellowsOf(player);
          case ChannelFlag.PATRON -> allegianceHandler.patronOf(player);
          case ChannelFlag.VASSALS -> allegianceHandler.vassalsOf(player);
          case ChannelFlag.MONARCH ->
              allegianceHandler.membersWith(player).stream().limit(1).toList();
          case ChannelFlag.CO_VASSALS ->
              allegianceHandler.patronOf(player).stream()
                  .flatMap(patron -> allegianceHandler.vassalsOf(patron).stream())
                  .toList();
          case ChannelFlag.ALLEGIANCE_BROADCAST ->
              allegianceHandler.authorityOf(player) >= OfficerRank.SPEAKER
                  ? allegianceHandler.membersWith(player)
                  : List.of();
          default ->
              (player.channels & channel) != 0
                  ? StaffChannelHandler.membersOf(world, channel)
                  : List.of();
        };
    if (recipients.isEmpty()) {
      player.sendError(
          channel == ChannelFlag.FELLOW
              ? WeenieError.YOU_DO_NOT_BELONG_TO_A_FELLOWSHIP
              : WeenieError.YOU_CANT_USE_THAT_CHANNEL);
      return;
    }
    player.send(new HearChannel(channel, "", text));
    recipients.stream()
        .filter(other -> !other.equals(player) || channel == ChannelFlag.MONARCH)
        .forEach(other -> other.send(new HearChannel(channel, player.name(), text)));
  }
}
