package acrecall.stage.input;

import acrecall.protocol.chat.ChannelFlag;
import acrecall.protocol.chat.ChannelFlagNames;
import acrecall.protocol.chat.RoomType;
import acrecall.protocol.chat.RoomTypeNames;
import acrecall.protocol.chat.TextType;
import acrecall.sim.chat.Chat;
import java.util.List;
import java.util.Locale;

/**
 * The kinds of line by which chat is filtered and coloured, with retail's colours. Recordings hold
 * their positions and the settings their names, so a new one goes at the end.
 */
public enum ChatLineKind {
  SPEECH("Speech", ChatColour.WHITE),
  EMOTES("Emotes", ChatColour.GREY),
  TELLS("Tells to me", ChatColour.YELLOW),
  SENT_TELLS("My tells", ChatColour.DARK_YELLOW),
  FELLOWSHIP("Fellowship", ChatColour.YELLOW),
  ALLEGIANCE("Allegiance", ChatColour.ORANGE),
  PATRON("Patron and vassals", ChatColour.YELLOW),
  SENT_PATRON("My lines to them", ChatColour.DARK_YELLOW),
  GENERAL("General", ChatColour.BLUE_GREY),
  TRADE("Trade", ChatColour.BLUE_GREY),
  LFG("Looking for group", ChatColour.BLUE_GREY),
  ROLEPLAY("Roleplay", ChatColour.BLUE_GREY),
  SOCIETY("Society", ChatColour.BLUE_GREY),
  OLTHOI("Olthoi", ChatColour.ORANGE),
  HELP("Help channel", ChatColour.RED),
  ABUSE("Abuse channel", ChatColour.BLUE_GREY),
  CHANNELS("Other channels", ChatColour.PINK),
  COMBAT("Combat", ChatColour.RED),
  MY_ATTACKS("My attacks", ChatColour.LIGHT_RED),
  MAGIC("Magic", ChatColour.BLUE),
  SPELL_WORDS("Spell words", ChatColour.BLUE),
  ADVANCEMENT("Advancement", ChatColour.CYAN),
  CRAFTING("Crafting, salvaging", ChatColour.GREEN),
  SYSTEM("System", ChatColour.PURPLE),
  OTHER("All else", ChatColour.GREEN);

  public static final List<ChatLineKind> ALL = List.of(values());

  public final String label;
  final ChatColour usualColour;

  ChatLineKind(String label, ChatColour usualColour) {
    this.label = label;
    this.usualColour = usualColour;
  }

  public static ChatLineKind of(Chat.Line line) {
    return switch (line.medium()) {
      case CHANNEL -> ofChannel(line);
      case EMOTE -> EMOTES;
      case SPEECH -> ofType(line.type(), SPEECH);
      case TELL -> ofType(line.type(), TELLS);
      case SERVER -> ofType(line.type(), OTHER);
    };
  }

  /** Its bit in a filter. */
  public int bit() {
    return 1 << ALL.indexOf(this);
  }

  String settingName() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** The client's own answers have the type HELP, and retail shows those as it does broadcasts. */
  private static ChatLineKind ofType(int type, ChatLineKind otherwise) {
    return switch (type) {
      case TextType.SPEECH -> SPEECH;
      case TextType.EMOTE -> EMOTES;
      case TextType.TELL, TextType.ADMIN_TELL -> TELLS;
      case TextType.OUTGOING_TELL -> SENT_TELLS;
      case TextType.FELLOWSHIP -> FELLOWSHIP;
      case TextType.ALLEGIANCE -> ALLEGIANCE;
      case TextType.SOCIAL -> PATRON;
      case TextType.SOCIAL_SEND -> SENT_PATRON;
      case TextType.X1_B -> GENERAL;
      case TextType.X1_C -> TRADE;
      case TextType.X1_D -> LFG;
      case TextType.X1_E -> ROLEPLAY;
      case TextType.ABUSE -> ABUSE;
      case TextType.CHANNEL, TextType.CHANNEL_SEND -> CHANNELS;
      case TextType.COMBAT, TextType.COMBAT_ENEMY -> COMBAT;
      case TextType.COMBAT_SELF -> MY_ATTACKS;
      case TextType.MAGIC -> MAGIC;
      case TextType.SPELLCASTING -> SPELL_WORDS;
      case TextType.ADVANCEMENT -> ADVANCEMENT;
      case TextType.CRAFT, TextType.SALVAGING -> CRAFTING;
      case TextType.SYSTEM -> SYSTEM;
      default -> otherwise;
    };
  }

  /** A line has only the name of its room or channel. The player's own has no speaker. */
  private static ChatLineKind ofChannel(Chat.Line line) {
    return switch (RoomTypeNames.NAMES.valueOf(line.channel()).orElse(RoomType.UNDEF)) {
      case RoomType.ALLEGIANCE -> ALLEGIANCE;
      case RoomType.GENERAL -> GENERAL;
      case RoomType.TRADE -> TRADE;
      case RoomType.LFG -> LFG;
      case RoomType.ROLEPLAY -> ROLEPLAY;
      case RoomType.SOCIETY,
          RoomType.SOCIETY_CEL_HAN,
          RoomType.SOCIETY_ELD_WEB,
          RoomType.SOCIETY_RAD_BLO ->
          SOCIETY;
      case RoomType.OLTHOI -> OLTHOI;
      default ->
          switch (ChannelFlagNames.NAMES.valueOf(line.channel()).orElse(ChannelFlag.UNDEF)) {
            case ChannelFlag.FELLOW, ChannelFlag.FELLOW_BROADCAST -> FELLOWSHIP;
            case ChannelFlag.VASSALS, ChannelFlag.PATRON, ChannelFlag.MONARCH ->
                line.speakerName().isEmpty() ? SENT_PATRON : PATRON;
            case ChannelFlag.CO_VASSALS, ChannelFlag.ALLEGIANCE_BROADCAST -> PATRON;
            case ChannelFlag.HELP -> HELP;
            case ChannelFlag.ABUSE -> ABUSE;
            default -> CHANNELS;
          };
    };
  }
}
