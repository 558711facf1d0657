package acrecall.client.play;

import acrecall.protocol.password.PasswordCommands;
import acrecall.sim.World;
import acrecall.sim.chat.Chat;
import acrecall.stage.input.PasswordPlaceholders;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Carries out {@code /log}: copies one character's chat to a file. Only a live session has one. */
final class ChatLogger {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss ", Locale.ROOT);

  /** Line ends too, so that no one's text can pass for a line of its own. */
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]+");

  private final Executor disk;
  private final Queue<String> messages = new ConcurrentLinkedQueue<>();
  private @Nullable ChatLogFile file;
  private int character;
  private long nextLine;

  /** Takes an executor that runs its tasks one at a time, in order. */
  ChatLogger(Executor disk) {
    this.disk = disk;
  }

  /** Ends the log, and unless the name is empty starts another. */
  void setFile(Path folder, String name, World world) {
    if (file == null && name.isEmpty()) {
      messages.add("Chat is not being logged. Type /log NAME to start.");
    }
    stop();
    if (!name.isEmpty()) {
      file = new ChatLogFile(folder, name, disk, messages::add);
      file.open();
      character = world.player();
      nextLine = world.chat().count();
    }
  }

  /** Call with each event, just after the core. */
  void onEvent(World world) {
    if (file != null
        && (file.hasFailed() || (world.player() != 0 && world.player() != character))) {
      stop();
    }
    if (file != null && nextLine != world.chat().count()) {
      String time = LocalDateTime.now(ZoneId.systemDefault()).format(TIME);
      for (Chat.Line line : world.chat().linesFrom(nextLine)) {
        String text =
            PasswordPlaceholders.forDisplay(line.wordedFor(character))
                .lines()
                .map(PasswordCommands::maskAnywhere)
                .collect(Collectors.joining(" "));
        file.append(time + CONTROL.matcher(text).replaceAll(" "));
      }
      nextLine = world.chat().count();
    }
  }

  /** The next message for the player, or null. */
  @Nullable String pollMessage() {
    return messages.poll();
  }

  private void stop() {
    if (file != null && !file.hasFailed()) {
      messages.add("The log " + file.name() + " is closed.");
    }
    file = null;
  }
}
