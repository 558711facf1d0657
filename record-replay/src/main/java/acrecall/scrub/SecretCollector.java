package acrecall.scrub;

import acrecall.codec.TracingReader;
import acrecall.fields.FieldValue;
import acrecall.fields.FieldValues;
import acrecall.protocol.catalogue.Messages;
import acrecall.protocol.character.PlayerDescription;
import acrecall.protocol.chat.ChannelMessage;
import acrecall.protocol.chat.ChatRequest;
import acrecall.protocol.chat.LatePopUpText;
import acrecall.protocol.chat.LateTransientText;
import acrecall.protocol.chat.PopUpText;
import acrecall.protocol.chat.Say;
import acrecall.protocol.chat.SquelchMessage;
import acrecall.protocol.chat.SystemText;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.chat.TransientText;
import acrecall.protocol.errors.ErrorNoticeWithText;
import acrecall.protocol.login.AccountBanned;
import acrecall.protocol.login.AccountBooted;
import acrecall.protocol.login.WorldInfo;
import acrecall.protocol.message.Direction;
import acrecall.protocol.message.Message;
import acrecall.protocol.movement.MotionCommandNames;
import acrecall.protocol.objects.ObjectDescription;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.properties.PropertyChange;
import acrecall.recording.CommandOrigin;
import acrecall.sim.event.Command;
import acrecall.sim.event.Commands;
import acrecall.sim.event.PluginCommand;
import acrecall.sim.event.SocialCommand;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Collects the private data in a recording: the names of accounts and players, and whatever a
 * person wrote.
 */
final class SecretCollector {
  private static final Pattern ACCOUNT_OR_MAKER =
      Pattern.compile(
          "(?i)(.*\\.)?(\\w*account|(scribe|craftsman|tinker|imbuer|houseOwner|allegiance|attackers|monarchs)Name|fellowship)");
  private static final Pattern NAME = Pattern.compile("(.*\\.)?(name|\\w+Name|names\\.\\d+)");
  private static final Pattern WRITING =
      Pattern.compile("(?i)(.*\\.)?(inscription|monarchsTitle|patronsTitle)");

  private static final Pattern OBJECT_NAME = Pattern.compile("(?i)(.*\\.)?(name|pluralName)");
  private static final Pattern NAMED_AFTER_SOMEONE = Pattern.compile("^(Corpse|Treasure) of |'s? ");

  /** The parts of the protocol in which a name is a person's, or their group's. */
  private static final Pattern SOCIAL =
      Pattern.compile(".*\\.(login|friends|allegiance|fellowship|housing|admin|chat)");

  private static final Set<Integer> QUOTING =
      Set.of(
          TextType.SPEECH,
          TextType.TELL,
          TextType.OUTGOING_TELL,
          TextType.CHANNEL,
          TextType.CHANNEL_SEND,
          TextType.SOCIAL,
          TextType.SOCIAL_SEND,
          TextType.EMOTE,
          TextType.ABUSE,
          TextType.HELP,
          TextType.ALLEGIANCE,
          TextType.FELLOWSHIP,
          TextType.ADMIN_TELL);

  final Set<String> names = new LinkedHashSet<>();
  final Set<String> writings = new HashSet<>();

  /** What this player typed, which a server may quote. */
  final Set<String> typed = new LinkedHashSet<>();

  /** The server's own sentences, which may mention anyone. */
  final Set<String> serverTexts = new HashSet<>();

  final NameHeuristics nameHeuristics = new NameHeuristics();
  final ChatLineFiller chatLines = new ChatLineFiller();

  private List<String> lastPoses = List.of();
  private final Set<String> poses = new HashSet<>();
  private final Set<Integer> players = new HashSet<>();

  void addName(String name) {
    // Servers put a plus before the names of their staff.
    String bare = name.replaceFirst("^\\+", "").strip();
    if (!bare.isEmpty()) {
      names.add(bare);
      nameHeuristics.addPrivate(bare);
    }
  }

  void addTyped(String text) {
    writings.add(text);
    typed.add(text);
  }

  void learn(Command command, CommandOrigin origin) {
    switch (command) {
      // The copy's UI prints its own words again, so they are not sought as a player's are.
      case PluginCommand.Print(String text) when origin == CommandOrigin.STAGE ->
          writings.add(text);
      case SocialCommand.Type(String line) -> {
        // The messages that are made of it give its texts.
        lastPoses = chatLines.posesOf(line);
        lastPoses.stream()
            .filter(
                pose ->
                    MotionCommandNames.NAMES
                        .valueOf(pose.substring(1, pose.length() - 1))
                        .isPresent())
            .forEach(poses::add);
      }
      case PluginCommand.Claim claim -> chatLines.claim(claim.verb());
      case PluginCommand.Click _, PluginCommand.ChooseItem _, Command.TakeControl _ -> {}
      default -> {
        TracingReader read = new TracingReader(Commands.encode(command));
        Commands.decode(read);
        boolean namesSomeone =
            command instanceof Command.Connect || command instanceof Command.Create;
        read.texts().stream()
            .map(TracingReader.Text::value)
            .forEach(namesSomeone ? this::addName : this::addTyped);
      }
    }
  }

  /**
   * The game's pose that a line struck, or empty. Any other text between asterisks was said aloud.
   */
  String poseIn(String line) {
    return chatLines.posesOf(line).stream()
        .filter(
            pose -> poses.contains(pose) && typed.stream().noneMatch(said -> said.contains(pose)))
        .findFirst()
        .orElse("");
  }

  private void addObjectName(String name) {
    if (NAMED_AFTER_SOMEONE.matcher(name).find()) {
      serverTexts.add(name);
    } else {
      nameHeuristics.addObjectName(name);
    }
  }

  void learn(Direction direction, Message message) {
    switch (message) {
      case WorldInfo _, ChannelMessage.Channels _ -> {
        return;
      }
      case ChatRequest.Pose _ -> {
        poses.addAll(lastPoses);
        return;
      }
      case Say(String line) when line.startsWith("@") -> nameHeuristics.addPrivate(line);
      case ObjectDescription described
          when (described.game().objectFlags() & ObjectFlag.PLAYER) != 0 -> {
        players.add(described.object());
        addName(described.game().name());
      }
      case SquelchMessage.Squelches squelches when squelches.accounts().size() > 0 ->
          squelches.accounts().entries().forEach(account -> addName(account.key()));
      case SystemText line -> {
        (QUOTING.contains(line.type()) ? writings : serverTexts).add(line.text());
        return;
      }
      case ErrorNoticeWithText notice -> writings.add(notice.text());
      case PopUpText _,
          TransientText _,
          LatePopUpText _,
          LateTransientText _,
          AccountBooted _,
          AccountBanned _ -> {
        FieldValues.of(sink -> Messages.show(sink, message))
            .values()
            .forEach(value -> serverTexts.add(String.valueOf(value.plain())));
        return;
      }
      default -> {}
    }
    Map<String, FieldValue> fields = FieldValues.of(sink -> Messages.show(sink, message));
    boolean social = SOCIAL.matcher(message.getClass().getPackageName()).matches();
    fields.forEach(
        (field, value) -> {
          if (!(value.plain() instanceof String text) || text.matches("(0x\\p{XDigit}+)?")) {
            return;
          }
          String path =
              field.equals("value") && message instanceof PropertyChange
                  ? String.valueOf(fields.get("key"))
                  : field;
          if (ACCOUNT_OR_MAKER.matcher(path).matches()
              || (message instanceof PlayerDescription && path.endsWith("strings.Name"))) {
            if (!text.equals("prewritten")) {
              addName(text);
            }
          } else if (social && NAME.matcher(path).matches()) {
            if (isPlayerOrAbsent(fields.get("sender"))) {
              addName(text);
            }
          } else if (direction == Direction.OUT) {
            addTyped(text);
          } else if (social || WRITING.matcher(path).matches()) {
            writings.add(text);
          } else if (path.matches("(.*\\.)?(text|authorName)")
              && fields.containsKey(authorOf(path))
              && isPlayerOrAbsent(fields.get(authorOf(path)))) {
            if (path.endsWith("Name")) {
              addName(text);
            } else {
              writings.add(text);
            }
          } else if (OBJECT_NAME.matcher(path).matches()) {
            addObjectName(text);
          } else {
            serverTexts.add(text);
          }
        });
  }

  private static String authorOf(String field) {
    return field.replaceFirst("\\w+$", "author");
  }

  /** Retail and ACE give players the ids from 0x50000000 to 0x5FFFFFFF. */
  private boolean isPlayerOrAbsent(@Nullable FieldValue object) {
    if (object == null) {
      return true;
    }
    int id = Integer.parseUnsignedInt(object.toString().substring(2), 16);
    return id >>> 28 == 5 || players.contains(id);
  }
}
