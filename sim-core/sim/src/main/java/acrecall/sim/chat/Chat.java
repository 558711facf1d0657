package acrecall.sim.chat;

import acrecall.codec.annotations.Named;
import acrecall.codec.annotations.ObjectId;
import acrecall.codec.state.State;
import acrecall.codec.state.Table;
import acrecall.codec.state.Tracked;
import acrecall.protocol.chat.ChannelFlagNames;
import acrecall.protocol.chat.HearChannel;
import acrecall.protocol.chat.HearEmote;
import acrecall.protocol.chat.HearPose;
import acrecall.protocol.chat.HearRangedSpeech;
import acrecall.protocol.chat.HearSpeech;
import acrecall.protocol.chat.HearTell;
import acrecall.protocol.chat.LatePopUpText;
import acrecall.protocol.chat.LateTransientText;
import acrecall.protocol.chat.PopUpText;
import acrecall.protocol.chat.RoomChat;
import acrecall.protocol.chat.RoomIds;
import acrecall.protocol.chat.RoomPayload;
import acrecall.protocol.chat.RoomTypeNames;
import acrecall.protocol.chat.SystemText;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.chat.TransientText;
import acrecall.protocol.message.Message;
import acrecall.protocol.password.PasswordFilter;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The chat log: the latest lines that the player has received or been shown. */
@State
public final class Chat extends Tracked {
  /** The longest line that the player or a plugin can say or print. */
  public static final int MAX_LINE_CHARS = 1000;

  /** The longest title of a chat window, as in retail. */
  public static final int MAX_TITLE_CHARS = 98;

  private static final int MAX_LINES = 500;
  private static final int PLAYER_IDS = 5;
  private static final RoomIds NO_ROOMS = new RoomIds(0, 0, 0, 0, 0, 0, 0, 0, 0, 0);

  /** How a line reached the player. */
  public enum Medium {
    SPEECH,
    TELL,
    EMOTE,
    CHANNEL,
    SERVER
  }

  /**
   * One line, as it came.
   *
   * @param speaker 0, with an empty name, where the server does not say
   * @param channel empty unless the medium is a channel
   */
  public record Line(
      long tick,
      Medium medium,
      @Named(TextType.class) int type,
      @ObjectId int speaker,
      String speakerName,
      String channel,
      String text) {
    /** As the chat window shows it to this player. */
    public String wordedFor(int player) {
      boolean own = speaker == player || speakerName.isEmpty();
      String quoted = ", \"" + text.strip() + "\"";
      return switch (medium) {
        case SPEECH -> (own ? "You say" : speakerName + " says") + quoted;
        case TELL -> (own ? "You think" : speakerName + " tells you") + quoted;
        case CHANNEL -> "[" + channel + "] " + (own ? "You say" : speakerName + " says") + quoted;
        case EMOTE -> speakerName + " " + text.strip();
        case SERVER -> text.strip();
      };
    }

    /** As {@link #wordedFor}, with a password masked that a recording of release 0.1.0 holds. */
    public String maskedFor(int player) {
      return wordedFor(player).replace(text.strip(), PasswordFilter.maskField(text.strip()));
    }
  }

  final Table<Line> lines = new Table<>();
  RoomIds rooms = NO_ROOMS;
  int roomLines;
  @ObjectId int lastTeller;
  String lastTold = "";

  /** The typed commands that plugins take. */
  List<String> claimed = List.of();

  public static boolean isPlayer(int id) {
    return id >>> 28 == PLAYER_IDS;
  }

  /** How many lines there have ever been. */
  public long count() {
    return lines.isEmpty() ? 0 : lines.keyAt(lines.size() - 1) + 1;
  }

  public void claim(String verb, boolean on) {
    claimed =
        Stream.concat(
                claimed.stream().filter(other -> !other.equals(verb)),
                on ? Stream.of(verb) : Stream.empty())
            .limit(MAX_LINES)
            .toList();
    changed();
  }

  public boolean isClaimed(String verb) {
    return claimed.contains(verb);
  }

  public RoomIds rooms() {
    return rooms;
  }

  /** How many lines we have said in rooms. */
  public int roomLines() {
    return roomLines;
  }

  /** The player whom a reply goes to, or 0. */
  public int lastTeller() {
    return lastTeller;
  }

  public String lastTold() {
    return lastTold;
  }

  /** Adds a line of the client's own. */
  public void show(String text, int type, long tick) {
    add(fromServer(tick, type, text));
  }

  /** Who spoke the latest such line, or an empty name. */
  public String lastSpeaker(Predicate<Line> filter) {
    return lines().reversed().stream()
        .filter(filter)
        .map(Line::speakerName)
        .filter(name -> !name.isEmpty())
        .findFirst()
        .orElse("");
  }

  /**
   * Drops all that was the last character's. One line remains, so that {@link #count} keeps rising.
   */
  public void clearForNextCharacter(long tick) {
    long next = count();
    lines.clear();
    lines.put(
        next, fromServer(tick, TextType.SYSTEM, "The last character's chat has been cleared."));
    rooms = NO_ROOMS;
    lastTeller = 0;
    lastTold = "";
    changed();
  }

  public void setRooms(RoomIds ids) {
    rooms = ids;
    changed();
  }

  public void countRoomLine() {
    roomLines++;
    changed();
  }

  public void setLastTeller(int player) {
    lastTeller = player;
    changed();
  }

  public void setLastTold(String name) {
    lastTold = name;
    changed();
  }

  public void add(Line line) {
    lines.append(line);
    if (lines.size() > MAX_LINES) {
      lines.removeAt(0);
    }
  }

  /** Oldest first. */
  public List<Line> lines() {
    return lines.values();
  }

  /** The lines that are still kept, from the one that had this many before it. */
  public List<Line> linesFrom(long number) {
    int first = lines.isEmpty() ? 0 : Math.clamp(number - lines.keyAt(0), 0, lines.size());
    return first == lines.size() ? List.of() : lines().subList(first, lines.size());
  }

  /** Null for a message that is no chat. */
  public static @Nullable Line lineOf(Message message, long tick) {
    return switch (message) {
      case HearSpeech m ->
          new Line(tick, Medium.SPEECH, m.type(), m.sender(), m.senderName(), "", m.text());
      case HearRangedSpeech m ->
          new Line(tick, Medium.SPEECH, m.type(), m.sender(), m.senderName(), "", m.text());
      case HearTell m ->
          new Line(tick, Medium.TELL, m.type(), m.sender(), m.senderName(), "", m.text());
      case HearEmote m ->
          new Line(tick, Medium.EMOTE, TextType.EMOTE, m.sender(), m.senderName(), "", m.text());
      case HearPose m ->
          new Line(tick, Medium.EMOTE, TextType.EMOTE, m.sender(), m.senderName(), "", m.text());
      case HearChannel m ->
          new Line(
              tick,
              Medium.CHANNEL,
              TextType.CHANNEL,
              0,
              m.senderName(),
              ChannelFlagNames.NAMES.of(m.channel()),
              m.text());
      case RoomChat m when m.payload() instanceof RoomPayload.Heard heard ->
          new Line(
              tick,
              Medium.CHANNEL,
              TextType.CHANNEL,
              heard.sender(),
              heard.senderName(),
              RoomTypeNames.NAMES.of(heard.roomType()),
              heard.text());
      case SystemText m -> fromServer(tick, m.type(), m.text());
      case PopUpText m -> fromServer(tick, TextType.SYSTEM, m.text());
      case LatePopUpText m -> fromServer(tick, TextType.SYSTEM, m.text());
      case LateTransientText m -> fromServer(tick, TextType.SYSTEM, m.text());
      case TransientText m -> fromServer(tick, TextType.SYSTEM, m.text());
      default -> null;
    };
  }

  private static Line fromServer(long tick, int type, String text) {
    return new Line(tick, Medium.SERVER, type, 0, "", "", text);
  }
}
