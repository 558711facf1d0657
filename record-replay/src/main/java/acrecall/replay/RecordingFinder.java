package acrecall.replay;

import acrecall.capture.CaptureFile;
import acrecall.capture.ClientChoice;
import acrecall.codec.BadInputException;
import acrecall.codec.MalformedException;
import acrecall.journal.Journal;
import acrecall.journal.PackedFile;
import acrecall.recording.IoErrors;
import acrecall.recording.Recording;
import acrecall.recording.RecordingSource;
import acrecall.recording.Sha256;
import acrecall.replay.ArchiveStreams.Kind;
import acrecall.replay.ArchiveStreams.Member;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.*;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.*;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the recordings in files, folders and zips. */
public final class RecordingFinder {
  static final int MAX_ITEMS = 1_000_000;

  private final List<Item> items = new ArrayList<>();
  private final Set<Path> seen = new HashSet<>();

  private RecordingFinder() {}

  /** A possible recording. Any error in it is reported when it is read. */
  public static final class Item {
    private final String name;
    private final RecordingSource.Opener bytes;
    private final Reader reader;
    private boolean otherFormat;

    private Item(String name, RecordingSource.Opener bytes, Reader reader) {
      this.name = name;
      this.bytes = bytes;
      this.reader = reader;
    }

    /** A path that every command takes. */
    public String name() {
      return name;
    }

    /** Whether it is a file of another kind altogether, such as a note among captures. */
    public boolean isOtherFormat() {
      return otherFormat;
    }

    /** The same from any working folder. */
    public String location() {
      return new File(new File(name).getAbsoluteFile().toURI().normalize()).getPath();
    }

    /**
     * Opens its recording; of a capture, one for each client, or for the chosen one. Throws {@link
     * BadInputException}.
     */
    public void read(@Nullable ClientChoice client, Consumer<Recording> each) {
      try {
        reader.read(client, each);
      } catch (IOException | MalformedException e) {
        throw Recordings.refusal(name, e);
      }
    }

    /** The SHA-256 of its unpacked bytes, as far as they go. */
    public String sha256() {
      MessageDigest digest = Sha256.create();
      try (RecordingSource source = bytes.open()) {
        new DigestInputStream(source.bytes(), digest).transferTo(OutputStream.nullOutputStream());
      } catch (IOException _) {
        // Reading the item will name the damage.
      }
      return HexFormat.of().formatHex(digest.digest());
    }
  }

  private interface Reader {
    void read(@Nullable ClientChoice client, Consumer<Recording> each) throws IOException;
  }

  /**
   * In the order given, and within a folder by name. Throws {@link BadInputException} for a path
   * that is not there.
   */
  public static List<Item> list(List<Path> paths) {
    RecordingFinder archive = new RecordingFinder();
    for (Path path : paths) {
      Path file = Recordings.enclosingFile(path);
      if (!Files.exists(file)) {
        throw IoErrors.reading(path, new NoSuchFileException(path.toString()));
      }
      if (file.equals(path)) {
        archive.add(path);
      } else {
        archive.addWithin(file, path);
      }
    }
    return archive.items;
  }

  private void addWithin(Path zip, Path path) {
    RecordingFinder whole = new RecordingFinder();
    whole.add(zip);
    String wanted = zip + "/" + zip.relativize(path).toString().replace('\\', '/') + "/";
    List<Item> found =
        whole.items.stream().filter(item -> (item.name + "/").startsWith(wanted)).toList();
    if (found.isEmpty()) {
      throw new BadInputException(zip + ": holds no " + zip.relativize(path) + ". Check the path.");
    }
    items.addAll(found);
  }

  private void add(Path path) {
    try {
      // A link may lead in a circle, and a file may be named twice.
      if (!seen.add(path.toRealPath())) {
        return;
      }
      if (Journal.isJournal(path)) {
        add(
            new Item(
                path.toString(),
                ArchiveStreams.file(Journal.queueFile(path)),
                (_, each) -> give(Journal.open(path), each)));
      } else if (Files.isDirectory(path)) {
        try (Stream<Path> children = Files.list(path)) {
          children
              .filter(child -> !String.valueOf(child.getFileName()).matches("\\..*|__MACOSX"))
              .sorted()
              .forEach(this::add);
        }
      } else if (Files.isRegularFile(path)) {
        add(path.toString(), ArchiveStreams.file(path), 0);
      } else {
        throw new IOException("it is a pipe or a device");
      }
    } catch (IOException | UncheckedIOException e) {
      addRefused(path.toString(), Recordings.refusal(path, e));
    }
  }

  private void add(String name, RecordingSource.Opener opener, int depth) {
    try {
      Kind kind = ArchiveStreams.kindOf(opener, depth);
      switch (kind) {
        case CAPTURE -> add(new Item(name, opener, captures(name, opener)));
        case PACKED ->
            add(
                new Item(
                    name, opener, (_, each) -> give(PackedFile.open(name, opener.open()), each)));
        case COMPRESSED -> add(name, ArchiveStreams.decompressed(opener), depth + 1);
        case ZIP, SEVEN_ZIP, TAR -> addMembers(name, ArchiveStreams.contents(opener, kind), depth);
        case EMPTY, OTHER -> addNonRecording(name, kind);
      }
    } catch (IOException | MalformedException e) {
      addRefused(name, Recordings.refusal(name, e));
    }
  }

  private void addMembers(String name, ArchiveStreams.Contents contents, int depth) {
    for (Member member : contents.members()) {
      String path = name + "/" + member.name();
      if (member.kind() == Kind.CAPTURE) {
        add(new Item(path, member.opener(), captures(path, member.opener())));
      } else if (member.mayHoldRecordings()) {
        add(path, member.opener(), depth + 1);
      } else {
        addNonRecording(path, member.kind());
      }
    }
    if (contents.damage() != null) {
      addRefused(name, Recordings.refusal(name, contents.damage()));
    }
  }

  private static Reader captures(String name, RecordingSource.Opener opener) {
    return (client, each) -> {
      for (CaptureFile.Client one : CaptureFile.clients(name, opener, client)) {
        give(one.open(), each);
      }
    };
  }

  private void addNonRecording(String name, Kind kind) {
    addRefused(name, Recordings.notOne(name, kind));
    items.getLast().otherFormat = kind == Kind.OTHER;
  }

  private void addRefused(String name, BadInputException why) {
    add(
        new Item(
            name,
            () -> {
              throw why;
            },
            (_, _) -> {
              throw why;
            }));
  }

  private void add(Item item) {
    if (items.size() == MAX_ITEMS) {
      throw new BadInputException(
          item.name
              + ": comes after "
              + MAX_ITEMS
              + " other files, which is the limit. Name a smaller folder.");
    }
    items.add(item);
  }

  private static void give(Recording recording, Consumer<Recording> each) {
    try (recording) {
      each.accept(recording);
    }
  }
}
