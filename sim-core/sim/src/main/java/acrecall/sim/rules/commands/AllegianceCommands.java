package acrecall.sim.rules.commands;

import acrecall.protocol.allegiance.AllegianceRequest;
import acrecall.protocol.allegiance.HouseCommand;
import acrecall.protocol.allegiance.LockCommand;
import acrecall.protocol.allegiance.OfficerCommand;
import acrecall.protocol.chat.ChannelFlag;
import acrecall.protocol.chat.ChannelMessage;
import acrecall.protocol.message.Message;
import acrecall.protocol.options.OptionId;
import acrecall.protocol.travel.RecallRequest;
import java.util.List;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The typed commands that run an allegiance. */
final class AllegianceCommands {
  private static final String VERB = "allegiance|all ";
  private static final Pattern ACCOUNT_FLAG = Pattern.compile("(?i)(^| )-account( |$)");
  private static final Pattern RANKED = Pattern.compile("([1-3])(?: +|$)(.*)");

  private AllegianceCommands() {}

  static void register(ChatCommandTable table) {
    table.topic("allegiances");
    table.sendName(
        VERB + "info NAME",
        "show a member's patron and vassals",
        OfficerCommand.AskMemberInfo::new);
    table.add(
        VERB + "boot NAME [-account]",
        "expel a member, or all of their characters",
        (_, text) -> boot(text));
    table.sendName(
        VERB + "ban add NAME",
        "expel an account and keep it out",
        OfficerCommand.BanFromAllegiance::new);
    table.sendName(VERB + "ban remove NAME", "lift a ban", OfficerCommand.LiftAllegianceBan::new);
    table.send(VERB + "ban list", "list the bans", new OfficerCommand.ListAllegianceBans());
    registerChat(table);
    registerOfficers(table);
    registerLock(table);

    table.send(
        VERB + "name", "show the allegiance's name", new AllegianceRequest.AskAllegianceName());
    table.sendText(VERB + "name set TEXT", "name it", OfficerCommand.NameAllegiance::new);
    table.send(VERB + "name clear", "take its name away", new OfficerCommand.ClearAllegianceName());
    for (String motd : List.of(VERB + "motd", "motd")) {
      table.send(motd, "show the message of the day", new AllegianceRequest.AskGreeting());
      table.sendText(motd + " set TEXT", "set it", OfficerCommand.SetGreeting::new);
      table.send(motd + " clear", "remove it", new OfficerCommand.ClearGreeting());
    }
    table.add(
        "motd TEXT",
        "the same as /motd set",
        SubcommandTypos.guard(
            "motd",
            "motd set",
            (_, text) -> ChatAction.send(new OfficerCommand.SetGreeting(text))));

    house(table, "", "show who may use the monarch's house", HouseCommand.SHOW);
    house(table, " guest open", "let members in", HouseCommand.OPEN_TO_GUESTS);
    house(table, " guest close", "keep members out", HouseCommand.CLOSE_TO_GUESTS);
    house(table, " storage open", "let members use its storage", HouseCommand.OPEN_STORAGE);
    house(table, " storage close", "close its storage to members", HouseCommand.CLOSE_STORAGE);
    for (String form : List.of(VERB + "hometown|ho", "hometown|alh|ah")) {
      table.send(
          form, "recall to the allegiance's bindstone", new RecallRequest.RecallToHometown());
    }
  }

  private static void registerChat(ChatCommandTable table) {
    String chat = VERB + "chat|ch ";
    table.add(
        chat + "on",
        "hear the allegiance's chat",
        (_, _) -> ChatAction.setOption(OptionId.LISTEN_TO_ALLEGIANCE_CHAT, true));
    table.add(
        chat + "off",
        "stop hearing it",
        (_, _) -> ChatAction.setOption(OptionId.LISTEN_TO_ALLEGIANCE_CHAT, false));
    table.sendText(
        chat + "kick NAME[, REASON]", "put a member out of it", AllegianceCommands::kick);
    table.sendName(
        chat + "gag NAME",
        "silence a member in it for five minutes",
        name -> new OfficerCommand.GagMember(name, true));
    table.sendName(
        chat + "ungag NAME", "end that", name -> new OfficerCommand.GagMember(name, false));
    for (String form : List.of(VERB + "broadcast|br TEXT", "ab TEXT")) {
      table.sendText(
          form,
          "speak to every member, as an officer",
          text -> new ChannelMessage.SayOnChannel(ChannelFlag.ALLEGIANCE_BROADCAST, text));
    }
  }

  private static void registerOfficers(ChatCommandTable table) {
    for (String list : List.of("", " list")) {
      table.send(
          VERB + "officer" + list, "list the officers", new AllegianceRequest.ListOfficers());
    }
    table.add(
        VERB + "officer add|set RANK NAME",
        "appoint a speaker (1), seneschal (2) or castellan (3)",
        (_, text) ->
            ranked(
                text,
                (rank, name) ->
                    name.isEmpty()
                        ? new ChatAction.Refuse("Name the member after the rank.")
                        : ChatAction.send(
                            new OfficerCommand.AppointOfficer(
                                ChatCommandTable.nameOf(name), rank))));
    table.sendName(
        VERB + "officer remove NAME", "dismiss an officer", OfficerCommand.DismissOfficer::new);
    table.send(VERB + "officer clear", "dismiss them all", new OfficerCommand.DismissAllOfficers());
    for (String list : List.of("", " list")) {
      table.send(
          VERB + "title" + list,
          "list the ranks' titles",
          new AllegianceRequest.ListOfficerTitles());
    }
    table.add(
        VERB + "title set RANK [TEXT]",
        "give a rank a title",
        (_, text) ->
            ranked(
                text,
                (rank, title) -> ChatAction.send(new OfficerCommand.SetOfficerTitle(rank, title))));
    table.send(
        VERB + "title clear", "restore the usual titles", new OfficerCommand.ClearOfficerTitles());
    table.add(
        "speaker [TEXT]",
        "replaced by /allegiance officer",
        (_, _) -> ChatHelp.about("allegiance officer"));
  }

  private static void registerLock(ChatCommandTable table) {
    lock(table, "", "show whether new members may swear", LockCommand.SHOW);
    lock(table, " check", "the same", LockCommand.SHOW);
    lock(table, " on", "take no new members", LockCommand.LOCK);
    lock(table, " off", "take new members", LockCommand.UNLOCK);
    lock(table, " toggle", "change between the two", LockCommand.TOGGLE);
    lock(table, " bypass", "show who may swear despite the lock", LockCommand.SHOW_APPROVED);
    table.sendName(
        VERB + "lock bypass NAME", "let someone do so", OfficerCommand.ApproveVassal::new);
    lock(table, " bypass clear", "let no one", LockCommand.CLEAR_APPROVED);
  }

  private static void lock(ChatCommandTable table, String words, String help, int command) {
    table.send(VERB + "lock" + words, help, new OfficerCommand.LockAllegiance(command));
  }

  private static void house(ChatCommandTable table, String words, String help, int command) {
    table.send(VERB + "house" + words, help, new OfficerCommand.ShareAllegianceHouse(command));
  }

  private static ChatAction boot(String text) {
    String name = ChatCommandTable.nameOf(ACCOUNT_FLAG.matcher(text).replaceFirst(" "));
    return name.isEmpty()
        ? new ChatAction.Refuse("Name the member to expel.")
        : ChatAction.send(new OfficerCommand.ExpelMember(name, ACCOUNT_FLAG.matcher(text).find()));
  }

  private static Message kick(String text) {
    String[] parts = text.split(" *, *", 2);
    return new OfficerCommand.EjectFromRoom(
        ChatCommandTable.nameOf(parts[0]), parts.length > 1 ? parts[1] : "No reason given.");
  }

  private static ChatAction ranked(String text, BiFunction<Integer, String, ChatAction> action) {
    Matcher parts = RANKED.matcher(text);
    return parts.matches()
        ? action.apply(Integer.parseInt(parts.group(1)), parts.group(2))
        : new ChatAction.Refuse("An officer's rank is 1, 2 or 3, and comes first.");
  }
}
