package acrecall.sim.rules.commands;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.codec.Pairs;
import acrecall.protocol.character.Pong;
import acrecall.protocol.chat.ChannelMessage;
import acrecall.protocol.chat.ChatRequest;
import acrecall.protocol.chat.HearTell;
import acrecall.protocol.chat.RoomChat;
import acrecall.protocol.chat.RoomIds;
import acrecall.protocol.chat.Say;
import acrecall.protocol.chat.Squelch;
import acrecall.protocol.chat.SquelchMessage;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.housing.HouseNotice;
import acrecall.protocol.housing.HouseType;
import acrecall.protocol.login.EnterWorld;
import acrecall.protocol.message.Message;
import acrecall.protocol.options.OptionChange;
import acrecall.protocol.options.OptionId;
import acrecall.sample.places.SampleLocations;
import acrecall.sim.Scene;
import acrecall.sim.World;
import acrecall.sim.chat.Chat;
import acrecall.sim.event.ItemCommand;
import acrecall.sim.event.SocialCommand;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChatCommandParserTest {
  private static Scene typed(String line) {
    return Scene.outdoors().command(new SocialCommand.Type(line));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Hello|Hello",
        "/say /ls|/ls",
        "@acehelp|@acehelp",
        "/acehelp me|@acehelp me",
        "@@loc|@loc",
        ":)|:)",
        "*sighs deeply*|*sighs deeply*",
        "“Olé”|\"Ole\""
      })
  void speechAndTheServersCommandsAreSaid(String line, String said) {
    assertThat(typed(line).sent(Message.class)).containsExactly(new Say(said));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"/tell Bran", "/tell , hi", "/r hi", "/general hi", "/die", "/house", "/f"})
  void anIncompleteCommandSendsNothingAndSaysWhy(String line) {
    Scene scene = typed(line);

    assertThat(scene.sent(Message.class)).isEmpty();
    assertThat(scene.world().chat().lines())
        .map(Chat.Line::text)
        .isEqualTo(scene.notices())
        .hasSize(1);
  }

  @Test
  void aTellGoesToOneWordOrToAllBeforeTheComma() {
    Scene scene =
        typed("@T Bran hi there")
            .command(new SocialCommand.Type("/tell Bran the Tall, so, well"))
            .command(new SocialCommand.Type("/rt again"));

    assertThat(scene.sent(Message.class))
        .containsExactly(
            new ChatRequest.Tell("hi there", "Bran"),
            new ChatRequest.Tell("so, well", "Bran the Tall"),
            new ChatRequest.Tell("again", "Bran the Tall"));
  }

  @Test
  void locPrintsTheCellTheFrameAndTheMapsCoordinates() {
    assertThat(typed("/loc").world().chat().lines().getLast().text())
        .isEqualTo(
            "0xA9B40025 [96.000000 96.000000 20.000000] 1.000000 0.000000 0.000000 0.000000 (42.5N, 33.7E)");
  }

  /** Each was once taken as text, or is a subcommand that the text could be mistaken for. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      /afk off|SetAway[away=false]
      /afk msg at lunch|SetAwayText[text=at lunch]
      /motd clear|ClearGreeting[]
      /motd set Hail|SetGreeting[text=Hail]
      /motd Hail all|SetGreeting[text=Hail all]
      /permit add Bob|PermitLooting[name=Bob]
      /permit remove +Bob|ForbidLooting[name=Bob]
      /permit Bob|PermitLooting[name=Bob]
      /allegiance boot Bob|ExpelMember[name=Bob, wholeAccount=false]
      @ALL Boot -account Bob the Tall|ExpelMember[name=Bob the Tall, wholeAccount=true]
      /allegiance officer set 2 Bob|AppointOfficer[name=Bob, rank=2]
      /allegiance chat kick Bob, too loud|EjectFromRoom[name=Bob, reason=too loud]
      /allegiance chat ungag Bob|GagMember[name=Bob, on=false]
      /allegiance lock bypass clear|LockAllegiance[command=6]
      /allegiance house storage close|ShareAllegianceHouse[command=5]
      /house remove Bob|EjectVisitor[name=Bob]
      /house boot -all|EjectAllVisitors[]
      /hou storage remove Bob|ShareStorage[name=Bob, on=false]
      /hslist Villa|AskHousesForSale[type=2]
      /squelch -tell Bob|SquelchCharacter[on=true, character=0, name=Bob, type=3]
      /unsquelch Bob -account|SquelchAccount[on=false, name=Bob]
      /filter -spellcasting|SquelchEveryone[on=true, type=17]
      /chat off|SquelchEveryone[on=true, type=2]
      /notell off|SquelchEveryone[on=false, type=3]
      /consent on|SetOption[option=16, on=true]
      /leave trade|SetOption[option=36, on=false]
      /on Sentinel|JoinChannel[channel=512]
      /g, hi|SayOnChannel[channel=2048, text=hi]
          /sentinel hi|SayOnChannel[channel=512, text=hi]
          /advocate2 hi|SayOnChannel[channel=16, text=hi]
          /clist RadiantBlood|AskChannelMembers[channel=536870912]
      /w +Bob, hi|Tell[text=hi, name=Bob]
      """)
  void aSubcommandSendsRetailsMessage(String line, String message) {
    assertThat(typed(line).sent(Message.class)).map(Message::toString).containsExactly(message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/allegiance ban Bob",
        "/allegiance bot Bob",
        "/allegiance Baan add Bob",
        "/allegiance offcier add 1 Bob",
        "/allegiance kick Bob",
        "/motd clera",
        "/afk of",
        "/allegiance boot",
        "/allegiance officer add 4 Bob",
        "/motd set",
        "/permit add",
        "/ls now",
        "/squelch -tels Bob",
        "/pkarena",
        "/ts hi",
        "/framerate",
        "/loadfile ../settings.txt"
      })
  void aMalformedSubcommandIsNeverSpoken(String line) {
    Scene scene = Scene.outdoors().receive(new RoomIds(1, 2, 3, 4, 5, 6, 7, 8, 9, 10));
    scene.outputs.clear();

    assertThat(scene.command(new SocialCommand.Type(line)).sent(Message.class)).isEmpty();
    assertThat(scene.notices()).hasSize(1);
  }

  @Test
  void everyCommandAndAliasOfRetailsIsKnownAndHasHelp() {
    String verbs =
        """
        allegiance all ab alh ah motd speaker a co-vassals covassals covassal c fellowship fellows fellow f group g party monarch m
        patron p vassals vassal v join leave chat notell reply r rp mr pr retell rt say s tell t send whisper w afk consent corpse
        cor die lifestone lif ls marketplace mar mp permit pkarena pka pklarena pla e em emote me emotes friends friends_add
        friends_remove house hou hslist hor hr hom hoa squelch unsquelch messagetypes message_types msgtypes msg_types age birth day
        endurance loc pklite pkl version lockui filter unfilter index clist on off guild gu general cg trade ct lfg clfg roleplay crp
        society soc olthoi o framerate render saveui loadui saveautoui loadautoui loadfile fillcomps log title help
        abuse ad admin au audit av av1 av2 av3 advocate advocate1 advocate2 advocate3 sent sentinel celestialhand celhan eldrytchweb
        eldweb radiantblood radblo ol""";
    World world = Scene.outdoors().world();

    assertThat(verbs.split("\\s+"))
        .allSatisfy(
            verb -> {
              assertThat(ChatCommandParser.parse(world, "/" + verb))
                  .isNotEqualTo(ChatAction.send(new Say("@" + verb)));
              assertThat(ChatHelp.about(verb)).isInstanceOf(ChatAction.Show.class);
            });
    assertThat(
            List.of("allegiances", "channels", "chatting", "death", "status", "text", "commands"))
        .allSatisfy(topic -> assertThat(ChatHelp.about(topic)).isInstanceOf(ChatAction.Show.class));
    assertThat(typed("/help @ls").chat())
        .containsExactly("/lifestone (lif, ls): recall to your lifestone");
  }

  @Test
  void aPoseWithinSpeechIsStruckAndTheRestIsSaid() {
    Scene scene =
        Scene.inSampleWorld(SampleLocations.green(0, 0, 0))
            .command(new SocialCommand.Type("Hail *really* *wave* friend"));

    assertThat(scene.sent(ChatRequest.Pose.class)).hasSize(1);
    assertThat(scene.sent(Say.class)).containsExactly(new Say("Hail *really* friend"));
  }

  @Test
  void aTellToTheSelectedCreatureGoesById() {
    Scene scene =
        Scene.outdoors()
            .withCreature(Scene.BOAR, Scene.at(97, 96))
            .command(new ItemCommand.Select(Scene.BOAR));
    Stream.of("/ts one", "/rt two", "/tell boar, three", "/tell Bran, four")
        .map(SocialCommand.Type::new)
        .forEach(scene::command);

    assertThat(scene.sent(ChatRequest.class))
        .containsExactly(
            new ChatRequest.TellObject("one", Scene.BOAR),
                new ChatRequest.TellObject("two", Scene.BOAR),
            new ChatRequest.TellObject("three", Scene.BOAR), new ChatRequest.Tell("four", "Bran"));
  }

  @Test
  void squelchesAndFiltersAreListedAsTheServerSentThem() {
    Squelch tells = new Squelch(List.of(1 << TextType.TELL), "Bran", false);
    Scene scene =
        Scene.outdoors()
            .receive(
                new SquelchMessage.Squelches(
                    new Pairs<>(1, List.of()),
                    new Pairs<>(1, List.of(new Pairs.Pair<>(Scene.OTHER_PLAYER, tells))),
                    new Squelch(List.of(1 << TextType.MAGIC), "", false)))
            .command(new SocialCommand.Type("/squelch"))
            .command(new SocialCommand.Type("/filter"));

    assertThat(scene.chat()).containsExactly("Squelched: Bran (tell).", "Filtered: magic.");
  }

  @Test
  void theAnswersToQueriesAreShown() {
    Scene scene =
        typed("/ping")
            .tick()
            .tick()
            .receive(
                new Pong(),
                new Pong(),
                new HouseNotice.HousesForSale(HouseType.VILLA, List.of(0xA9B40025), 3),
                new ChannelMessage.ChannelMembers(List.of("Bran")));

    assertThat(scene.chat())
        .containsExactly(
            "The server answered within 100 ms.",
            "Villas for sale: 3.",
            "42.5N, 33.7E",
            "On that channel: Bran.");
  }

  @Test
  void chatIsKeptForTheSameCharacterAndClearedForAnother() {
    Scene scene =
        typed("/tell Bran, hi")
            .receive(
                new HearTell("Psst", "Bran", Scene.OTHER_PLAYER, Scene.PLAYER, TextType.TELL, 0));
    assertThat(scene.enter(Scene.at(96, 96)).chat()).containsExactly("Bran tells you, \"Psst\"");

    scene.send(new EnterWorld(Scene.PLAYER + 7, "tester"));
    Chat chat = scene.world().chat();

    assertThat(scene.chat()).containsExactly("The last character's chat has been cleared.");
    assertThat(chat.count()).isEqualTo(2);
    assertThat(chat.lastTeller()).isZero();
    assertThat(chat.lastTold()).isEmpty();
  }

  @Test
  void everyPoseInALineIsStruck() {
    Scene scene =
        Scene.inSampleWorld(SampleLocations.green(0, 0, 0))
            .command(new SocialCommand.Type("*wave* Hail <wave> friend *wave*"));

    assertThat(scene.sent(ChatRequest.Pose.class)).hasSize(3);
    assertThat(scene.sent(Say.class)).containsExactly(new Say("Hail friend"));
  }

  /** ACE tells a new monarch of the allegiance's room only at the next login, or on request. */
  @Test
  void aRoomThatTheServerHasNotNamedIsAskedForByJoining() {
    Scene scene = typed("/a hi").command(new SocialCommand.Type("/join allegiance"));

    assertThat(scene.notices())
        .containsExactly("You are not in that chat room. /join allegiance asks to enter it.");
    assertThat(scene.sent(Message.class))
        .containsExactly(new OptionChange.SetOption(OptionId.LISTEN_TO_ALLEGIANCE_CHAT, true));
  }

  @Test
  void aMistypedSubcommandNamesTheRightOneAndOtherTextIsStillSpoken() {
    Scene scene = Scene.outdoors().receive(new RoomIds(1, 2, 3, 4, 5, 6, 7, 8, 9, 10));
    scene.outputs.clear();

    Stream.of("/allegiance bot Bob", "/allegiance Hail, all", "/allegiance on my way", "/a bot Bob")
        .map(SocialCommand.Type::new)
        .forEach(scene::command);

    assertThat(scene.notices())
        .containsExactly(
            "Nothing was sent. Did you mean /allegiance boot? If that was text, type /a TEXT.");
    assertThat(scene.sent(RoomChat.class)).hasSize(3);
  }
}
