package acrecall.scrub;

import acrecall.codec.Bytes;
import acrecall.codec.TracingReader;
import acrecall.protocol.catalogue.Messages;
import acrecall.protocol.message.Direction;
import acrecall.protocol.message.Message;
import acrecall.sim.SimClock;
import acrecall.sim.World;
import acrecall.sim.chat.AsciiTransliterator;
import acrecall.sim.rules.commands.ChatAction;
import acrecall.sim.rules.commands.ChatCommandParser;
import java.util.List;
import java.util.regex.MatchResult;

/**
 * Blanks a typed line so that the core still does the same with it. It keeps only the characters
 * that decide which command it is, so a word that the client does not know is never kept.
 */
final class ChatLineFiller {
  private final World world = new World(new SimClock(0));

  void claim(String verb) {
    world.chat().claim(verb, true);
  }

  /** What a line of speech has between stars or angle brackets, with those. */
  List<String> posesOf(String line) {
    return !AsciiTransliterator.nearest(line).isBlank()
            && ChatCommandParser.parse(world, AsciiTransliterator.nearest(line))
                instanceof ChatAction.Speak speak
        ? speak.possiblePoses().stream().map(MatchResult::group).toList()
        : List.of();
  }

  /** The line has no space at either end. */
  String blank(String line) {
    if (AsciiTransliterator.nearest(line).isBlank()) {
      return line;
    }
    Object wanted = effectOf(line);
    StringBuilder blank = new StringBuilder(line);
    for (int at = 0; at < line.length(); at++) {
      blank.setCharAt(at, FillerText.LETTER);
      if (!effectOf(blank.toString()).equals(wanted)) {
        blank.setCharAt(at, line.charAt(at));
      }
    }
    return blank.toString();
  }

  /** The line's effect, ignoring the letters of its texts. */
  private Object effectOf(String line) {
    // Letter for letter, so that a sign which becomes several does not change a length.
    ChatAction action = ChatCommandParser.parse(world, line.replaceAll("[^ -~]", "?"));
    return switch (action) {
      case ChatAction.Send send ->
          send.messages().stream().map(ChatLineFiller::withBlankTexts).toList();
      case ChatAction.Speak(String text) -> text.length();
      case ChatAction.ForWindow window -> window.action();
      default -> action;
    };
  }

  private static Bytes withBlankTexts(Message message) {
    Bytes bytes = Messages.encode(Messages.fromClient(message, 0));
    TracingReader read = new TracingReader(bytes);
    Messages.decode(Direction.OUT, read);
    return FillerText.replaceTexts(
        bytes, read, text -> String.valueOf(FillerText.LETTER).repeat(text.length()));
  }
}
