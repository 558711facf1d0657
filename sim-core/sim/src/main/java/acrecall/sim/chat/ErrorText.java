package acrecall.sim.chat;

import acrecall.codec.EnumNames;
import acrecall.codec.Hex;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.errors.WeenieErrorNames;
import acrecall.protocol.errors.WeenieErrorWithText;
import acrecall.protocol.errors.WeenieErrorWithTextNames;
import java.util.Locale;
import java.util.regex.Pattern;

/** Display text for the server's error codes. A code whose name reads as a sentence has no case. */
public final class ErrorText {
  private static final Pattern CONTRACTION =
      Pattern.compile("\\b(can|don|doesn|aren|isn)(t)\\b|\\b(you)(re|ve)\\b");

  private ErrorText() {}

  /**
   * Whether a notice of this {@link WeenieError} is shown. ACE sends "I teleported" at each portal.
   */
  public static boolean isShown(int error) {
    return error != WeenieError.NONE && error != WeenieError.I_TELEPORTED;
  }

  /** By {@link WeenieError}. */
  public static String of(int error) {
    return switch (error) {
      case WeenieError.OBJECT_GONE, WeenieError.NO_OBJECT -> "That is no longer there.";
      case WeenieError.STUCK -> "That cannot be picked up.";
      case WeenieError.FULL_INVENTORY_LOCATION -> "There is no room for that.";
      case WeenieError.INVALID_INVENTORY_LOCATION -> "That does not go there.";
      case WeenieError.CONFLICTING_INVENTORY_LOCATION -> "Something else is in the way.";
      case WeenieError.ATTUNED_ITEM -> "You cannot part with that.";
      case WeenieError.MAGIC_TARGET_OUT_OF_RANGE, WeenieError.MISSILE_OUT_OF_RANGE ->
          "That is out of range.";
      case WeenieError.TRADE_AI_DOESNT_WANT, WeenieError.TRADE_AI_REFUSE_EMOTE ->
          "They do not take it.";
      case WeenieError.TRADE_MAX_DISTANCE_EXCEEDED -> "They are too far away to trade.";
      case WeenieError.TRADE_IGNORING_REQUESTS,
          WeenieError.FELLOWSHIP_IGNORING_REQUESTS,
          WeenieError.ALLEGIANCE_IGNORING_REQUESTS ->
          "They are not taking requests.";
      case WeenieError.CHARACTER_NOT_AVAILABLE -> "That person is not here now.";
      case WeenieError.TURBINE_CHAT_IS_ENABLED -> "The chat rooms are open.";
      case WeenieError.DEAD -> "The dead cannot do that, nor have it done to them.";
      case WeenieError.MAGIC_INVALID_SPELL_TYPE -> "That kind of spell cannot be cast so.";
      case WeenieError.YOUVE_ALREADY_SWORN_ALLEGIANCE -> "You have a patron already.";
      case WeenieError.ALLEGIANCE_ILLEGAL_LEVEL -> "Your level does not allow that oath.";
      case WeenieError.YOU_ARE_NOT_IN_ALLEGIANCE -> "You are not in an allegiance.";
      case WeenieError.YOU_MUST_BE_LEADER_OF_FELLOWSHIP ->
          "Only the fellowship's leader may do that.";
      case WeenieError.LEVEL_TOO_LOW -> "Your level is too low for that.";
      case WeenieError.TARGET_NOT_ACQUIRED -> "The target was not found.";
      case WeenieError.CRAFT_GENERAL_ERROR_UI_MSG, WeenieError.CRAFT_GENERAL_ERROR_NO_UI_MSG ->
          "The crafting failed.";
      case WeenieError.YOU_DO_NOT_PASS_CRAFTING_REQUIREMENTS ->
          "You or one of the items does not meet the recipe's requirements.";
      case WeenieError.YOU_MUST_BE_IN_PEACE_MODE_TO_TRADE -> "Crafting needs peace mode.";
      case WeenieError.ITEM_REQUIRES_QUEST_TO_BE_PICKED_UP -> "You need a quest to pick that up.";
      case WeenieError.QUEST_SOLVED_TOO_LONG_AGO -> "You finished that quest too long ago.";
      case WeenieError.TRADE_ALREADY_TRADING -> "One of you is trading already.";
      case WeenieError.TRADE_CLOSED -> "The trade is closed.";
      case WeenieError.TRADE_ITEM_BEING_TRADED -> "That item is on offer in a trade.";
      case WeenieError.TRADE_NON_COMBAT_MODE -> "Trading needs peace mode.";
      case WeenieError.P_KS_MAY_NOT_USE_PORTAL -> "That portal is closed to player killers.";
      case WeenieError.NON_P_KS_MAY_NOT_USE_PORTAL -> "That portal is only for player killers.";
      case WeenieError.HOUSE_EVICTED, WeenieError.YOU_MUST_OWN_HOUSE_TO_USE_COMMAND ->
          "You have no house.";
      case WeenieError.SKILL_TOO_LOW -> "Your skill is too low for that.";
      case WeenieError.YOU_MUST_COMPLETE_QUEST_TO_USE_PORTAL -> "That portal needs a quest.";
      case WeenieError.YOUR_MONARCH_DOES_NOT_OWN_A_MANSION_OR_VILLA,
          WeenieError.YOUR_MONARCHS_HOUSE_IS_NOT_A_MANSION_OR_VILLA ->
          "Your monarch has no villa or mansion.";
      case WeenieError.YOU_MUST_BE_MONARCH_TO_PURCHASE_DWELLING ->
          "Only a monarch may buy this house.";
      case WeenieError.CONFIRMATION_IN_PROGRESS -> "Another question is waiting for its answer.";
      case WeenieError.YOU_MUST_LINK_TO_LIFESTONE_TO_RECALL -> "You are tied to no lifestone.";
      case WeenieError.YOU_MUST_LINK_TO_PORTAL_TO_RECALL,
          WeenieError.YOU_MUST_LINK_TO_PORTAL_TO_SUMMON_IT ->
          "You are tied to no portal.";
      case WeenieError.YOU_FAIL_TO_SUMMON_PORTAL -> "You fail to summon the portal.";
      case WeenieError.YOU_MUST_BE_AN_ADVOCATE_TO_USE_PORTAL ->
          "That portal is only for advocates.";
      case WeenieError.PLAYERS_MAY_NOT_USE_PORTAL -> "That portal is closed to players.";
      case WeenieError.YOU_ARE_NOT_POWERFUL_ENOUGH_TO_USE_PORTAL ->
          "Your level is too low for that portal.";
      case WeenieError.YOU_ARE_TOO_POWERFUL_TO_USE_PORTAL ->
          "Your level is too high for that portal.";
      case WeenieError.YOU_CANNOT_RECALL_PORTAL -> "That portal cannot be recalled to.";
      case WeenieError.YOU_CANNOT_SUMMON_PORTAL -> "That portal cannot be summoned.";
      case WeenieError.LOCK_ALREADY_UNLOCKED -> "It is unlocked already.";
      case WeenieError.KEY_DOESNT_FIT_THIS_LOCK -> "That is the wrong key.";
      case WeenieError.YOU_CANNOT_SALVAGE_ITEMS_IN_TRADING ->
          "An item on offer in a trade cannot be salvaged.";
      case WeenieError.YOU_MUST_BE_HOUSE_GUEST_TO_USE_PORTAL ->
          "That portal is only for the house's guests.";
      case WeenieError.ITEM_DOESNT_HAVE_ENOUGH_MANA -> "The item does not have enough mana.";
      case WeenieError.YOU_HAVE_BEEN_IN_PK_BATTLE_TOO_RECENTLY ->
          "You fought another player too recently.";
      case WeenieError.YOU_FAIL_TO_ALTER_SKILL -> "You fail to change the skill.";
      case WeenieError.FELLOWSHIP_DECLINED -> "The invitation to the fellowship was declined.";
      case WeenieError.CANNOT_SWEAR_ALLEGIANCE_WHILE_OWNING_MANSION ->
          "The owner of a mansion cannot swear allegiance.";
      case WeenieError.CANNOT_CHANGE_PK_STATUS_WHILE_RECOVERING ->
          "Your player killer status cannot change so soon after a death.";
      case WeenieError.YOU_FEEL_A_HARSH_DISSONANCE ->
          "A recent kill keeps your player killer status from changing.";
      case WeenieError.YOU_ARE_PK_AGAIN -> "You are a player killer again.";
      case WeenieError.YOU_ARE_TEMPORARILY_NO_LONGER_PK ->
          "For a while you are not a player killer.";
      case WeenieError.PK_LITE_MAY_NOT_USE_PORTAL -> "That portal is closed to PK Lite players.";
      case WeenieError.LIFESTONE_MAGIC_PROTECTS_YOU ->
          "The lifestone's protection stops the attack.";
      case WeenieError.YOU_ARE_NON_PK_AGAIN -> "You are no longer a player killer.";
      case WeenieError.CANT_DO_THAT_TRADE_IN_PROGRESS -> "You cannot do that during a trade.";
      case WeenieError.ONLY_NON_P_KS_MAY_ENTER_PK_LITE -> "A player killer cannot enter PK Lite.";
      case WeenieError.YOU_ARE_NOW_PK_LITE -> "You are now PK Lite.";
      case WeenieError.YOU_ARE_NOW_USING_MAX_HOOKS ->
          "All the hooks that this house allows are in use.";
      case WeenieError.YOU_ARE_NO_LONGER_USING_MAX_HOOKS ->
          "The house allows another hook to be used.";
      case WeenieError.FELLOWSHIP_IS_LOCKED -> "The fellowship is locked.";
      case WeenieError.NOT_A_SALVAGE_TOOL -> "That is not a tool for salvaging.";
      case WeenieError.YOU_MUST_WAIT_TO_PURCHASE_HOUSE ->
          "An account may buy a house only once in 30 days.";
      case WeenieError.YOU_DO_NOT_HAVE_AUTHORITY_IN_ALLEGIANCE ->
          "Your rank in the allegiance does not allow that.";
      case WeenieError.YOUR_ALLEGIANCE_DOES_NOT_HAVE_HOMETOWN -> "Your allegiance has no hometown.";
      case WeenieError.HOOK_ITEM_NOT_USABLE_CANNOT_OPEN ->
          "The hook holds nothing usable, and only the house's owner may open it.";
      case WeenieError.MUST_PURCHASE_THRONE_OF_DESTINY_TO_USE_PORTAL ->
          "That portal needs Throne of Destiny.";
      case WeenieError.AUGMENTATION_USED_TOO_MANY_TIMES ->
          "You have that augmentation as often as it is allowed.";
      case WeenieError.AUGMENTATION_TYPE_USED_TOO_MANY_TIMES ->
          "You have as many augmentations of that type as are allowed.";
      case WeenieError.AUGMENTATION_NOT_ENOUGH_EXPERIENCE ->
          "You have too little unspent experience for that augmentation.";
      case WeenieError.EXIT_TRAINING_ACADEMY_TO_USE_COMMAND ->
          "That command works only after you have left the Training Academy.";
      case WeenieError.ONLY_P_KS_MAY_USE_COMMAND -> "That command is only for player killers.";
      case WeenieError.ONLY_PK_LITE_MAY_USE_COMMAND -> "That command is only for PK Lite players.";
      case WeenieError.ONLY_HOUSE_OWNER_CAN_USE_COMMAND ->
          "That command is only for the character who owns the house.";
      case WeenieError.HERITAGE_REQUIRES_SPECIFIC_ARMOR ->
          "Your heritage can wear only its own armour.";
      case WeenieError.ARMOR_REQUIRES_SPECIFIC_HERITAGE -> "That is made for another heritage.";
      case WeenieError.OLTHOI_VENDOR_LOOKS_IN_HORROR -> "The vendor does not deal with Olthoi.";
      case WeenieError.OLTHOI_CANNOT_JOIN_FELLOWSHIP -> "Olthoi cannot join a fellowship.";
      case WeenieError.OLTHOI_CANNOT_JOIN_ALLEGIANCE -> "Olthoi cannot join an allegiance.";
      case WeenieError.ONLY_OLTHOI_MAY_USE_PORTAL -> "That portal is only for Olthoi.";
      case WeenieError.OLTHOI_MAY_NOT_USE_PORTAL -> "That portal is closed to Olthoi.";
      case WeenieError.YOU_MAY_NOT_USE_PORTAL_WITH_VITAE ->
          "That portal is closed to those with vitae.";
      case WeenieError.YOU_MUST_BE_TWO_WEEKS_OLD_TO_USE_PORTAL ->
          "That portal needs a character or an account two weeks old.";
      case WeenieError.OLTHOI_CAN_ONLY_RECALL_TO_LIFESTONE ->
          "Olthoi can recall only to a lifestone or an arena.";
      default -> sentence(WeenieErrorNames.NAMES, error);
    };
  }

  /** By {@link WeenieErrorWithText}. */
  public static String of(int error, String text) {
    return switch (error) {
      case WeenieErrorWithText.IS_TOO_BUSY_TO_ACCEPT_GIFTS,
          WeenieErrorWithText.AI_REFUSE_ITEM_DURING_EMOTE ->
          text + " is too busy to accept gifts.";
      case WeenieErrorWithText.YOU_FAIL_TO_AFFECT_YOU_CANNOT_AFFECT_ANYONE ->
          "You cannot affect " + text + ", or anyone else.";
      case WeenieErrorWithText.YOU_FAIL_TO_AFFECT_THEY_CANNOT_BE_HARMED ->
          text + " cannot be harmed.";
      case WeenieErrorWithText.YOU_FAIL_TO_AFFECT_WITH_BENEFICIAL_SPELLS ->
          "Helpful spells do nothing to " + text + ".";
      case WeenieErrorWithText.YOU_FAIL_TO_AFFECT_YOU_ARE_NOT_PK ->
          "You cannot affect " + text + ", since you are not a player killer.";
      case WeenieErrorWithText.YOU_FAIL_TO_AFFECT_THEY_ARE_NOT_PK ->
          "You cannot affect " + text + ", who is not a player killer.";
      case WeenieErrorWithText.YOU_FAIL_TO_AFFECT_NOT_SAME_PK_TYPE ->
          "You cannot affect " + text + ", who is another kind of player killer.";
      case WeenieErrorWithText.YOU_FAIL_TO_AFFECT_ACROSS_HOUSE_BOUNDARY ->
          "You cannot affect " + text + " across a house's boundary.";
      case WeenieErrorWithText.YOU_MUST_BE_ABOVE_LEVEL_TO_BUY_HOUSE ->
          "This house needs a level above " + text + ".";
      case WeenieErrorWithText.YOU_MUST_BE_AT_OR_BELOW_LEVEL_TO_BUY_HOUSE ->
          "This house needs a level of at most " + text + ".";
      case WeenieErrorWithText.YOU_MUST_BE_ABOVE_ALLEGIANCE_RANK_TO_BUY_HOUSE ->
          "This house needs an allegiance rank above " + text + ".";
      case WeenieErrorWithText.YOU_MUST_BE_AT_OR_BELOW_ALLEGIANCE_RANK_TO_BUY_HOUSE ->
          "This house needs an allegiance rank of at most " + text + ".";
      case WeenieErrorWithText.THE_WAS_NOT_SUITABLE_FOR_SALVAGING ->
          "The " + text + " cannot be salvaged.";
      case WeenieErrorWithText.THE_CONTAINSE_THE_WRONG_MATERIAL ->
          "The " + text + " is of the wrong material.";
      case WeenieErrorWithText.YOU_MUST_BE_TO_USE_ITEM_MAGIC ->
          "The item's magic works only if you are " + text + ".";
      case WeenieErrorWithText.YOUR_IS_TOO_LOW_TO_USE_ITEM_MAGIC ->
          "Your " + text + " is too low for the item's magic.";
      case WeenieErrorWithText.ONLY_MAY_USE_ITEM_MAGIC ->
          "The item's magic works only for " + text + ".";
      case WeenieErrorWithText.YOU_MUST_SPECIALIZE_TO_USE_ITEM_MAGIC ->
          "The item's magic needs " + text + " specialised.";
      case WeenieErrorWithText.YOUR_SKILL_MUST_BE_TRAINED ->
          "That needs " + text + " trained, and not specialised.";
      case WeenieErrorWithText.NOT_ENOUGH_SKILL_CREDITS_TO_SPECIALIZE ->
          "You have too few credits to specialise " + text + ".";
      case WeenieErrorWithText.TOO_MUCH_XP_TO_RECOVER_FROM_SKILL ->
          "Spend some experience before you take back that of " + text + ".";
      case WeenieErrorWithText.YOUR_SKILL_IS_ALREADY_UNTRAINED -> text + " is untrained already.";
      case WeenieErrorWithText.CANNOT_LOWER_SKILL_WHILE_WIELDING_ITEM ->
          text + " cannot be lowered while you wield an item that needs it.";
      case WeenieErrorWithText.YOU_HAVE_SUCCEEDED_SPECIALIZING_SKILL ->
          text + " is now specialised.";
      case WeenieErrorWithText.YOU_HAVE_SUCCEEDED_UNSPECIALIZING_SKILL ->
          text + " is now trained, and no longer specialised.";
      case WeenieErrorWithText.YOU_HAVE_SUCCEEDED_UNTRAINING_SKILL -> text + " is now untrained.";
      case WeenieErrorWithText.CANNOT_UNTRAIN_SKILL_BUT_RECOVERED_XP,
          WeenieErrorWithText.YOU_SUCCEEDED_RECOVERING_XP_FROM_SKILL_AUGMENTATION_NOT_UNTRAINABLE ->
          text + " stays trained, but you have its experience back.";
      case WeenieErrorWithText.TOO_MANY_CREDITS_IN_SPECIALIZED_SKILLS ->
          "Specialising " + text + " would put too many credits in specialised skills.";
      case WeenieErrorWithText.ATTRIBUTE_TRANSFER_FROM_TOO_LOW,
          WeenieErrorWithText.ATTRIBUTE_TRANSFER_TO_TOO_HIGH,
          WeenieErrorWithText.AUGMENTATION_SKILL_NOT_TRAINED,
          WeenieErrorWithText.AFK,
          WeenieErrorWithText.MESSAGE_BLOCKED ->
          text;
      case WeenieErrorWithText.ITEM_UNUSABLE_ON_HOOK_CANNOT_OPEN ->
          "The " + text + " does not work on a hook, and only the house's owner may open the hook.";
      case WeenieErrorWithText.ITEM_UNUSABLE_ON_HOOK_CAN_OPEN ->
          "The " + text + " does not work on a hook. To open the hook, type /house hooks on.";
      case WeenieErrorWithText.ITEM_ONLY_USABLE_ON_HOOK -> "The " + text + " works only on a hook.";
      case WeenieErrorWithText.FAILS_TO_AFFECT_YOU_THEY_CANNOT_AFFECT_ANYONE ->
          text + " cannot affect you, or anyone else.";
      case WeenieErrorWithText.FAILS_TO_AFFECT_YOU_YOU_CANNOT_BE_HARMED ->
          text + " cannot affect you, since you cannot be harmed.";
      case WeenieErrorWithText.FAILS_TO_AFFECT_YOU_THEY_ARE_NOT_PK ->
          text + " is not a player killer, and cannot affect you.";
      case WeenieErrorWithText.FAILS_TO_AFFECT_YOU_YOU_ARE_NOT_PK ->
          text + " cannot affect you, since you are not a player killer.";
      case WeenieErrorWithText.FAILS_TO_AFFECT_YOU_NOT_SAME_PK_TYPE ->
          text + " is another kind of player killer, and cannot affect you.";
      case WeenieErrorWithText.FAILS_TO_AFFECT_YOU_ACROSS_HOUSE_BOUNDARY ->
          text + " cannot affect you across a house's boundary.";
      case WeenieErrorWithText.YOU_ARE_INVALID_TARGET_FOR_SPELL_OF ->
          "The spell of " + text + " cannot target you.";
      case WeenieErrorWithText.HAS_NO_SPELL_TARGETS ->
          text + " has nothing equipped that the spell can target.";
      case WeenieErrorWithText.YOU_HAVE_NO_TARGETS_FOR_SPELL_OF ->
          "You have nothing equipped that the spell of " + text + " can target.";
      case WeenieErrorWithText.IS_NOW_OPEN_FELLOWSHIP ->
          "The fellowship " + text + " is now open: any member may recruit.";
      case WeenieErrorWithText.IS_NOW_CLOSED_FELLOWSHIP ->
          "The fellowship " + text + " is now closed.";
      case WeenieErrorWithText.IS_NOW_LEADER_OF_FELLOWSHIP -> text + " now leads the fellowship.";
      case WeenieErrorWithText.YOU_HAVE_PASSED_FELLOWSHIP_LEADERSHIP_TO ->
          "You have made " + text + " the fellowship's leader.";
      case WeenieErrorWithText.MAX_NUMBER_OF_HOOKED ->
          "This house allows no more " + text + " on its hooks.";
      case WeenieErrorWithText.MAX_NUMBER_OF_HOOKED_UNTIL_ONE_IS_REMOVED ->
          "This house now has as many " + text + " on its hooks as it allows.";
      case WeenieErrorWithText.NO_LONGER_MAX_NUMBER_OF_HOOKED ->
          "This house allows more " + text + " on its hooks again.";
      case WeenieErrorWithText.LOCKED_FELLOWSHIP_CANNOT_RECRUIT ->
          "The fellowship is locked, so " + text + " cannot be recruited.";
      case WeenieErrorWithText.YOU_HAVE_ENTERED_THE_CHANNEL ->
          "You have entered the " + text + " channel.";
      case WeenieErrorWithText.YOU_HAVE_LEFT_THE_CHANNEL ->
          "You have left the " + text + " channel.";
      case WeenieErrorWithText.WILL_NOT_RECEIVE_MESSAGE -> text + " will not get your message.";
      case WeenieErrorWithText.HAS_BEEN_ADDED_TO_HEAR_LIST -> "You can now hear " + text + ".";
      case WeenieErrorWithText.HAS_BEEN_REMOVED_FROM_HEAR_LIST ->
          "You can no longer hear " + text + ".";
      case WeenieErrorWithText.FAIL_TO_REMOVE_FROM_LOUD_LIST ->
          text + " was not taken off the list of those whom you hear.";
      case WeenieErrorWithText.YOU_HAVE_BEEN_BOOTED_FROM_ALLEGIANCE_CHAT ->
          "You were put out of the allegiance's chat ("
              + text
              + "). /allegiance chat on enters it again.";
      case WeenieErrorWithText.HAS_BEEN_BOOTED_FROM_ALLEGIANCE_CHAT ->
          text + " was put out of the allegiance's chat.";
      case WeenieErrorWithText.ACCOUNT_OF_IS_ALREADY_BANNED_FROM_ALLEGIANCE ->
          "The account of " + text + " is banned from the allegiance already.";
      case WeenieErrorWithText.ACCOUNT_OF_IS_NOT_BANNED_FROM_ALLEGIANCE ->
          "The account of " + text + " is not banned from the allegiance.";
      case WeenieErrorWithText.ACCOUNT_OF_WAS_NOT_UNBANNED_FROM_ALLEGIANCE ->
          "The ban on the account of " + text + " was not lifted.";
      case WeenieErrorWithText.ACCOUNT_OF_IS_BANNED_FROM_ALLEGIANCE ->
          "The account of " + text + " is now banned from the allegiance.";
      case WeenieErrorWithText.ACCOUNT_OF_IS_UNBANNED_FROM_ALLEGIANCE ->
          "The ban on the account of " + text + " is lifted.";
      case WeenieErrorWithText.IS_BANNED_FROM_ALLEGIANCE ->
          text + " is banned from the allegiance.";
      case WeenieErrorWithText.YOU_ARE_BANNED_FROM_ALLEGIANCE ->
          "You are banned from the allegiance of " + text + ".";
      case WeenieErrorWithText.IS_NOW_ALLEGIANCE_OFFICER ->
          text + " is now an officer of the allegiance.";
      case WeenieErrorWithText.ERROR_SETTING_AS_ALLEGIANCE_OFFICER ->
          text + " could not be made an officer.";
      case WeenieErrorWithText.IS_NO_LONGER_ALLEGIANCE_OFFICER ->
          text + " is no longer an officer of the allegiance.";
      case WeenieErrorWithText.ERROR_REMOVING_AS_ALLEGIANCE_O_FFICER ->
          text + " could not be dismissed as an officer.";
      case WeenieErrorWithText.YOU_MUST_WAIT_BEFORE_COMMUNICATING ->
          "Wait " + text + " before you speak again.";
      case WeenieErrorWithText.YOUR_ALLEGIANCE_OFFICER_STATUS_CHANGED ->
          "Your office in the allegiance is now " + text + ".";
      case WeenieErrorWithText.IS_ALREADY_ALLEGIANCE_OFFICER_OF_THAT_LEVEL ->
          text + " holds that office already.";
      case WeenieErrorWithText.THE_IS_CURRENTLY_IN_USE -> "The " + text + " is in use.";
      case WeenieErrorWithText.YOU_ARE_NOT_LISTENING_TO_CHANNEL ->
          "You are not listening to the " + text + " channel.";
      case WeenieErrorWithText.YOU_SUCCEDED_ACQUIRING_AUGMENTATION ->
          "You now have the augmentation " + text + ".";
      case WeenieErrorWithText.YOU_MAY_ONLY_CHANGE_ALLEGIANCE_NAME_ONCE_EVERY24_HOURS ->
          "The allegiance's name can change once a day, and next in " + text + ".";
      case WeenieErrorWithText.YOU_CANNOT_ACCEPT_ALLEGIANCE_YOUR_ALLEGIANCE_IS_LOCKED ->
          "Your allegiance is locked, so " + text + " cannot swear to you.";
      case WeenieErrorWithText.YOU_CANNOT_SWEAR_ALLEGIANCE_ALLEGIANCE_OF_IS_LOCKED ->
          "The allegiance of " + text + " is locked.";
      case WeenieErrorWithText.YOU_HAVE_PRE_APPROVED_TO_JOIN_ALLEGIANCE ->
          text + " may now swear despite the lock.";
      case WeenieErrorWithText.IS_ALREADY_MEMBER_OF_YOUR_ALLEGIANCE ->
          text + " is in your allegiance already.";
      case WeenieErrorWithText.YOUR_ALLEGIANCE_CHAT_PRIVILEGES_REMOVED ->
          text + " has gagged you in the allegiance's chat.";
      case WeenieErrorWithText.YOUR_ALLEGIANCE_CHAT_PRIVILEGES_RESTORED_BY ->
          text + " has ended your gag in the allegiance's chat.";
      case WeenieErrorWithText.YOU_RESTORE_ALLEGIANCE_CHAT_PRIVILEGES_TO ->
          "You have ended the gag on " + text + ".";
      default -> {
        String words = sentence(WeenieErrorWithTextNames.NAMES, error);
        yield WeenieErrorWithTextNames.NAMES
                .of(error)
                .matches("(Is|Has|Cannot|Doesnt|Attempted|Cowers)[A-Z].*")
            ? text + " " + Character.toLowerCase(words.charAt(0)) + words.substring(1)
            : words.substring(0, words.length() - 1) + ": " + text + ".";
      }
    };
  }

  private static String sentence(EnumNames names, int value) {
    if (!names.has(value)) {
      return "The server refused, with error " + Hex.of(value) + ".";
    }
    String words =
        CONTRACTION
            .matcher(MessageText.of(names, value).toLowerCase(Locale.ROOT))
            .replaceAll("$1$3'$2$4")
            .replaceAll("\\bp ?k", "PK");
    return Character.toUpperCase(words.charAt(0)) + words.substring(1) + ".";
  }
}
