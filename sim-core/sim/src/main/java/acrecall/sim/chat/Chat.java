package acrecall.sim.chat;

import acrecall.codec.meaning.Named;
import acrecall.codec.meaning.ObjectId;
import acrecall.codec.state.State;
import acrecall.codec.state.Table;
import acrecall.codec.state.Tracked;
import acrecall.protocol.chat.ChannelNames;
import acrecall.protocol.chat.HearChannel;
import acrecall.protocol.chat.HearEmote;
import acrecall.protocol.chat.HearPose;
import acrecall.protocol.chat.HearRangedSpeech;
import acrecall.protocol.chat.HearSpeech;
import acrecall.protocol.chat.HearTell;
import acrecall.protocol.chat.PopUpText;
import acrecall.protocol.chat.RoomChat;
import acrecall.protocol.chat.RoomPayload;
import acrecall.protocol.chat.RoomTypeNames;
import acrecall.protocol.chat.SystemText;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.chat.TransientText;
import acrecall.protocol.message.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The latest lines that the player has heard or been shown. */
@State
public final class Chat extends Tracked {
  private static final int MAX_LINES = 500;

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
  }

  final Table<Line> lines = new Table<>();

  /** Oldest first. */
  public List<Line> lines() {
    return lines.values();
  }

  /** The lines that are still kept, from the one that had this many before it. */
  public List<Line> linesFrom(long number) {
    int first = lines.isEmpty() ? 0 : Math.clamp(number - lines.keyAt(0), 0, lines.size());
    return first == lines.size() ? List.of() : lines().subList(first, lines.size());
  }

  /** Takes a message, if it is one that carries a line. */
  public void hear(Message message, long tick) {
    Line line = lineOf(message, tick);
    if (line != null) {
      lines.append(line);
      if (lines.size() > MAX_LINES) {
        lines.removeAt(0);
      }
    }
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
              ChannelNames.NAMES.of(m.channel()),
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
      case TransientText m -> fromServer(tick, TextType.SYSTEM, m.text());
      default -> null;
    };
  }

  private static Line fromServer(long tick, int type, String text) {
    return new Line(tick, Medium.SERVER, type, 0, "", "", text);
  }
}
