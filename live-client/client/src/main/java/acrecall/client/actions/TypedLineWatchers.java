package acrecall.client.actions;

import acrecall.plugin.Action.Reason;
import acrecall.protocol.allegiance.AllegianceNotice;
import acrecall.protocol.allegiance.HouseCommand;
import acrecall.protocol.allegiance.OfficerCommand;
import acrecall.protocol.character.PersonalRequest;
import acrecall.protocol.character.Pong;
import acrecall.protocol.chat.ChatRequest;
import acrecall.protocol.chat.HearEmote;
import acrecall.protocol.chat.HearSpeech;
import acrecall.protocol.chat.Say;
import acrecall.protocol.chat.SquelchMessage;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.errors.ErrorNotice;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.friends.FriendsChange;
import acrecall.protocol.friends.FriendsMessage;
import acrecall.protocol.housing.GuestCommand;
import acrecall.protocol.housing.HouseNotice;
import acrecall.protocol.housing.HouseRequest;
import acrecall.protocol.message.Message;
import acrecall.protocol.options.OptionChange;
import acrecall.protocol.travel.RecallRequest;
import acrecall.sim.World;
import acrecall.sim.chat.AsciiTransliterator;
import acrecall.sim.chat.Chat;
import acrecall.sim.rules.commands.ChatAction;
import acrecall.sim.rules.commands.ChatCommandParser;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What the server answers to each request that a typed line can stand for. */
final class TypedLineWatchers {
  /** The longest recall motion takes about 20 s, and portal space follows it. */
  private static final int RECALL_LIMIT_SECONDS = 90;

  private TypedLineWatchers() {}

  static ResultWatcher of(World world, String line) {
    String plain = AsciiTransliterator.nearest(line);
    if (plain.isBlank() || line.length() > Chat.MAX_LINE_CHARS) {
      return ReplyWatcher.immediate();
    }
    return switch (ChatCommandParser.parse(world, plain)) {
      case ChatAction.Send send when !send.messages().isEmpty() ->
          ofRequest(world, send.messages().getLast());
      case ChatAction.Speak speech when speech.possiblePoses().isEmpty() ->
          ofRequest(world, new Say(speech.text()));
      case ChatAction.Speak _ -> ReplyWatcher.unlessRefused();
      case ChatAction.Execute execute -> CommandWatchers.of(world, execute.command());
      default -> ReplyWatcher.immediate();
    };
  }

  static ResultWatcher recall(Predicate<World> done) {
    return ReplyWatcher.until(done).failsLaterBy(Reason.CANCELLED).within(RECALL_LIMIT_SECONDS);
  }

  private static ResultWatcher ofRequest(World world, Message request) {
    int player = world.player();
    return switch (request) {
      case Say(String text) when !text.startsWith("@") ->
          speech(
              reply ->
                  reply instanceof HearSpeech heard
                      && heard.sender() == player
                      && heard.type() != TextType.SPELLCASTING);
      case ChatRequest.Emote _ ->
          speech(reply -> reply instanceof HearEmote heard && heard.sender() == player);
      case ChatRequest.Tell _, ChatRequest.TellObject _ -> new TellWatcher(player);
      case RecallRequest _ -> recall(ItemWatchers.teleported(world));
      case PersonalRequest.Die _ -> ReplyWatcher.until(now -> now.motion().isDead(player));
      case PersonalRequest.BecomePlayerKillerLite _ ->
          ReplyWatcher.untilMessage(
              reply ->
                  reply instanceof ErrorNotice notice
                      && notice.error() == WeenieError.YOU_ARE_NOW_PK_LITE);
      case PersonalRequest.Ping _ -> ReplyWatcher.untilMessage(Pong.class::isInstance);
      case SquelchMessage _ ->
          ReplyWatcher.untilMessage(SquelchMessage.Squelches.class::isInstance).orRefusedInWords();
      case FriendsMessage.AddFriend _, FriendsMessage.RemoveFriend _ -> friendsChange();
      case GuestCommand.AskGuestList _ ->
          ReplyWatcher.untilMessage(HouseNotice.GuestList.class::isInstance);
      case HouseRequest.AskHousesForSale _ ->
          ReplyWatcher.untilMessage(HouseNotice.HousesForSale.class::isInstance);
      case OfficerCommand.AskMemberInfo _ ->
          ReplyWatcher.untilMessage(AllegianceNotice.MemberInfo.class::isInstance)
              .orRefusedInWords();
      case OptionChange _ -> ReplyWatcher.immediate();
      default -> {
        String words = wordsOfSuccess(request);
        yield words != null ? ReplyWatcher.untilText(words) : ReplyWatcher.unlessRefused();
      }
    };
  }

  static ResultWatcher friendsChange() {
    return ReplyWatcher.untilMessage(
            reply ->
                reply instanceof FriendsMessage.FriendsUpdate update
                    && update.change() != FriendsChange.STATUS)
        .orRefusedInWords();
  }

  private static ResultWatcher speech(Predicate<Message> echo) {
    return ReplyWatcher.untilMessage(echo)
        .failsOnlyBy(failure -> failure.reason() == Reason.SQUELCHED);
  }

  /** A pattern for ACE's line, where it answers only in words. */
  private static @Nullable String wordsOfSuccess(Message request) {
    return switch (request) {
      case GuestCommand.AddGuest _ -> "added to your guest list";
      case GuestCommand.RemoveGuest _ -> "removed from your guest list";
      case GuestCommand.RemoveAllGuests _ -> "removed all the guests";
      case GuestCommand.SetOpenHouse _ -> "house is now (open|closed)";
      case GuestCommand.ShareStorage _ -> "^You have granted|no longer has access";
      case GuestCommand.ShareStorageWithAll _, GuestCommand.ShareStorageWithNone _ ->
          "storage permission (to|from) all";
      case GuestCommand.AdmitAllegiance _, GuestCommand.ShareStorageWithAllegiance _ ->
          "^You have (granted|revoked)";
      case GuestCommand.EjectVisitor _, GuestCommand.EjectAllVisitors _ -> "^Booted ";
      case HouseRequest.ShowHooks _ -> "hooks are set to";
      case HouseRequest.AbandonHouse _ -> "^You abandon";
      case OfficerCommand.NameAllegiance _,
          OfficerCommand.SetGreeting _,
          OfficerCommand.SetOfficerTitle _ ->
          "has been set";
      case OfficerCommand.ClearAllegianceName _,
          OfficerCommand.ClearGreeting _,
          OfficerCommand.ClearOfficerTitles _,
          OfficerCommand.DismissAllOfficers _ ->
          "been cleared";
      case OfficerCommand.AppointOfficer _, OfficerCommand.ApproveVassal _ -> " is now ";
      case OfficerCommand.DismissOfficer _, OfficerCommand.ExpelMember _ -> "has been removed from";
      case OfficerCommand.GagMember _ -> "has been (un)?gagged";
      case OfficerCommand.EjectFromRoom _ -> "has been booted";
      case OfficerCommand.BanFromAllegiance _ -> "has been banned";
      case OfficerCommand.LiftAllegianceBan _ -> "no longer banned";
      case OfficerCommand.ShareAllegianceHouse(int command) when command != HouseCommand.SHOW ->
          "^You have (granted|revoked)";
      case PersonalRequest.PermitLooting _ -> "^You have given permission";
      case PersonalRequest.ForbidLooting _ -> "has been revoked";
      case PersonalRequest.DropLootingConsent _ -> "^You have removed|has been revoked";
      case PersonalRequest.ClearLootingConsents _ -> "^You have cleared";
      default -> null;
    };
  }
}
