package acrecall.harness;

import acrecall.codec.BadInputException;
import acrecall.codec.Bytes;
import acrecall.codec.MalformedException;
import acrecall.files.StagedOutput;
import acrecall.protocol.packet.Endpoint;
import acrecall.recording.IoErrors;
import acrecall.sandbox.SandboxServer;
import acrecall.sandbox.SandboxSettings;
import acrecall.sandbox.network.LoopbackServer;
import acrecall.sandbox.save.SavedCharacter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The sandbox that {@code play} runs, which saves its characters in a folder. Each has its own
 * file, written only when it changes, so that concurrent sessions keep each other's characters.
 */
public final class PersistentSandbox implements AutoCloseable {
  private static final long SAVE_EVERY_NANOS = 2_000_000_000L;
  private static final int MAX_FILE_BYTES = 4 << 20;
  private static final String ENDING = ".character";

  private final Path folder;
  private final Consumer<String> warn;
  private final SandboxServer server;
  private final LoopbackServer sockets;
  private final Map<Path, Bytes> saved = new HashMap<>();
  private final Set<Path> unreadable = new HashSet<>();
  private long nextSaveNanos = System.nanoTime();
  private boolean toldOfFailure;

  public PersistentSandbox(Path folder, SandboxSettings settings, Consumer<String> warn) {
    // A character that is saved in a padded place could not enter the plain world.
    this.folder = settings.padding() == null ? folder : folder.resolve("padded");
    this.warn = warn;
    server = new SandboxServer(settings);
    server.restore(load());
    server.characters().forEach(character -> saved.put(fileOf(character), character.encode()));
    sockets = LoopbackServer.start(server, 0, output -> saveIfDue(!output.logLines.isEmpty()));
  }

  public Endpoint endpoint() {
    return sockets.endpoint();
  }

  private List<SavedCharacter> load() {
    List<SavedCharacter> characters = new ArrayList<>();
    for (String name :
        Stream.of(Objects.requireNonNullElse(folder.toFile().list(), new String[0]))
            .filter(each -> each.endsWith(ENDING))
            .sorted()
            .toList()) {
      Path file = folder.resolve(name);
      try (InputStream in = Files.newInputStream(file)) {
        characters.add(SavedCharacter.decode(Bytes.wrap(in.readNBytes(MAX_FILE_BYTES))));
      } catch (IOException | MalformedException e) {
        unreadable.add(file);
        warn.accept(
            file
                + ": cannot be read: "
                + IoErrors.cause(e)
                + ". It is left as it is, and no character of that name is saved until it is removed.");
      }
    }
    return characters;
  }

  /** A name has only letters, spaces, hyphens and apostrophes, and is unique in any letter case. */
  private Path fileOf(SavedCharacter character) {
    return folder.resolve(
        character.creation().name().toLowerCase(Locale.ROOT).replaceAll("[^a-z' -]", "_") + ENDING);
  }

  /** Runs on the server's thread. A logged change, such as a new character, is saved at once. */
  private void saveIfDue(boolean news) {
    if (news || System.nanoTime() - nextSaveNanos >= 0) {
      nextSaveNanos = System.nanoTime() + SAVE_EVERY_NANOS;
      save();
    }
  }

  private synchronized void save() {
    for (SavedCharacter character : server.characters()) {
      Path file = fileOf(character);
      try {
        Bytes bytes = character.encode();
        if (!bytes.equals(saved.get(file)) && !unreadable.contains(file)) {
          try (StagedOutput staged = StagedOutput.file(file, true)) {
            Files.write(staged.path(), bytes.toArray());
            staged.commit();
          }
          saved.put(file, bytes);
        }
      } catch (IOException | BadInputException | IllegalArgumentException e) {
        if (!toldOfFailure) {
          warn.accept(
              character.creation().name()
                  + " could not be saved ("
                  + IoErrors.cause(e)
                  + "). Play goes on.");
        }
        toldOfFailure = true;
      }
    }
  }

  /** Stops the server, and saves what has changed. It may be called again. */
  public void stop() {
    sockets.close();
    save();
  }

  @Override
  public void close() {
    stop();
  }
}
