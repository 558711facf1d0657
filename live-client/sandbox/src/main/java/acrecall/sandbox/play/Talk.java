package acrecall.sandbox.play;

import acrecall.protocol.chat.Channel;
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
import acrecall.protocol.chat.TextType;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.message.Message;
import acrecall.sandbox.world.Figure;
import acrecall.sandbox.world.Hero;
import acrecall.sandbox.world.Places;
import acrecall.sandbox.world.Populace;
import acrecall.sandbox.world.Realm;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Speech, tells, emotes, channels and chat rooms. */
final class Talk {
  private static final double EARSHOT_METRES = 10;

  private final Realm realm;
  private final Fellowships fellowships;
  private final Allegiances allegiances;

  Talk(Realm realm, Fellowships fellowships, Allegiances allegiances) {
    this.realm = realm;
    this.fellowships = fellowships;
    this.allegiances = allegiances;
  }

  static void welcome(Hero hero) {
    hero.send(rooms(0));
    hero.say("Welcome to the sandbox, " + hero.name() + ".", TextType.BROADCAST);
  }

  /** The public rooms have their types' numbers, as on ACE. */
  static RoomIds rooms(int allegiance) {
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

  static void tell(Hero hero, Figure speaker, String text) {
    hero.send(new HearTell(text, speaker.name, speaker.id, hero.id(), TextType.TELL, 0));
  }

  void handle(Hero hero, Message message) {
    switch (message) {
      case Say(String text) -> speak(hero, text);
      case ChatRequest.Tell(String text, String name) -> whisper(hero, realm.hero(name), text);
      case ChatRequest.TellObject(String text, int id) -> whisper(hero, realm.hero(id), text);
      case ChatRequest.Emote(String text) -> hero.show(new HearEmote(hero.id(), hero.name(), text));
      case ChatRequest.Pose(String text) -> hero.show(new HearPose(hero.id(), hero.name(), text));
      case ChannelMessage.SayOnChannel(int channel, String text) -> onChannel(hero, channel, text);
      case RoomChat chat when chat.payload() instanceof RoomPayload.Said said -> {
        (said.roomType() == RoomType.ALLEGIANCE ? allegiances.membersWith(hero) : realm.online())
            .forEach(
                other ->
                    other.send(
                        RoomChat.heard(
                            said.room(), said.roomType(), hero.id(), hero.name(), said.text())));
        hero.send(RoomChat.receipt(said.context()));
      }
      default -> {}
    }
  }

  private void speak(Hero hero, String text) {
    hero.show(new HearSpeech(text, hero.name(), hero.id(), TextType.SPEECH));
    for (Figure figure : realm.landscape()) {
      if (figure.reply != null
          && figure.name.equals(Populace.WARDEN)
          && Places.metresApart(figure.place(), hero.figure.place()) <= EARSHOT_METRES) {
        tell(hero, figure, figure.reply);
      }
    }
  }

  private static void whisper(Hero hero, @Nullable Hero other, String text) {
    if (other == null || !other.isOnline()) {
      hero.error(WeenieError.CHARACTER_NOT_AVAILABLE);
      return;
    }
    hero.say("You tell " + other.name() + ", \"" + text + "\"", TextType.OUTGOING_TELL);
    tell(other, hero.figure, text);
  }

  private void onChannel(Hero hero, int channel, String text) {
    List<Hero> hearers =
        switch (channel) {
          case Channel.FELLOW -> fellowships.fellowsOf(hero);
          case Channel.PATRON -> allegiances.patronOf(hero);
          case Channel.VASSALS -> allegiances.vassalsOf(hero);
          case Channel.MONARCH -> allegiances.membersWith(hero).stream().limit(1).toList();
          case Channel.CO_VASSALS ->
              allegiances.patronOf(hero).stream()
                  .flatMap(patron -> allegiances.vassalsOf(patron).stream())
                  .toList();
          default -> List.of();
        };
    if (hearers.isEmpty()) {
      hero.error(
          channel == Channel.FELLOW
              ? WeenieError.YOU_DO_NOT_BELONG_TO_A_FELLOWSHIP
              : WeenieError.YOU_CANT_USE_THAT_CHANNEL);
      return;
    }
    hero.send(new HearChannel(channel, "", text));
    hearers.stream()
        .filter(other -> !other.equals(hero))
        .forEach(other -> other.send(new HearChannel(channel, hero.name(), text)));
  }
}
