package acrecall.replay;

import acrecall.capture.CaptureFile;
import acrecall.capture.ClientChoice;
import acrecall.codec.BadInputException;
import acrecall.codec.MalformedException;
import acrecall.journal.Journal;
import acrecall.journal.PackedFile;
import acrecall.recording.EntryWriter;
import acrecall.recording.IoErrors;
import acrecall.recording.Recording;
import acrecall.recording.RecordingHeader;
import acrecall.recording.RecordingSource;
import acrecall.replay.ArchiveStreams.Kind;
import acrecall.replay.ArchiveStreams.Member;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** Opens a recording of any kind, which is detected from its content and never from its name. */
public final class Recordings {
  private static final int MAX_LISTED = 10;
  private static final String WANTED =
      " Give a journal folder, a .recall file, or a pcap or pcapng capture.";

  private Recordings() {}

  public static Recording open(Path path) {
    return open(path, null);
  }

  /**
   * Throws {@link BadInputException} if nothing can be read.
   *
   * @param path may lead on into a zip, as in {@code captures.zip/monday.pcap}
   * @param client which of a capture's clients to follow; other recordings hold only one
   */
  public static Recording open(Path path, @Nullable ClientChoice client) {
    try {
      if (Files.isDirectory(path)) {
        if (!Journal.isJournal(path)) {
          throw new BadInputException(path + ": is a folder with no journal in it." + WANTED);
        }
        return Journal.open(path);
      }
      if (Files.exists(path) && !Files.isRegularFile(path)) {
        throw new BadInputException(
            path + ": is a pipe or a device, which cannot be read twice. Save it to a file first.");
      }
      Path file = enclosingFile(path);
      String inside = file.relativize(path).toString().replace('\\', '/');
      return unwrap(file.toString(), ArchiveStreams.file(file), inside, client, 0);
    } catch (IOException | MalformedException e) {
      throw refusal(path, e);
    }
  }

  static BadInputException refusal(Object name, Exception trouble) {
    if (trouble instanceof IOException io
        && !(trouble instanceof EOFException || trouble instanceof ZipException)) {
      return IoErrors.reading(name, io);
    }
    String cause = trouble instanceof EOFException ? "it is cut short" : IoErrors.cause(trouble);
    return new BadInputException(
        name
            + ": cannot be unpacked: "
            + cause
            + ". Unpack it with another tool, or get another copy.",
        trouble);
  }

  static BadInputException notOne(String name, Kind kind) {
    return new BadInputException(
        name
            + (kind == Kind.EMPTY ? ": is empty." : ": is not a recording, by its first bytes.")
            + WANTED);
  }

  /** An output named {@code *.recall} is packed, and any other is a journal. */
  public static Recording.Form formFor(Path output) {
    return output.toString().toLowerCase(Locale.ROOT).endsWith(".recall")
        ? Recording.Form.PACKED
        : Recording.Form.JOURNAL;
  }

  public static EntryWriter create(Path output, Recording.Form form, RecordingHeader header)
      throws IOException {
    return form == Recording.Form.PACKED
        ? PackedFile.create(output, header)
        : Journal.create(output, header);
  }

  /** The file itself, or the zip that a path leads into. */
  public static Path enclosingFile(Path path) {
    for (Path outer = path; outer != null; outer = outer.getParent()) {
      if (Files.isRegularFile(outer)) {
        return outer;
      }
    }
    return path;
  }

  private static Recording unwrap(
      String name,
      RecordingSource.Opener opener,
      String inside,
      @Nullable ClientChoice client,
      int depth)
      throws IOException {
    Kind kind = ArchiveStreams.kindOf(opener, depth);
    if (kind != Kind.COMPRESSED && !kind.hasMembers() && !inside.isEmpty()) {
      throw new BadInputException(
          name + ": is not a folder or an archive, so it holds no " + inside + ". Check the path.");
    }
    return switch (kind) {
      case CAPTURE -> CaptureFile.open(name, opener, client);
      case PACKED -> PackedFile.open(name, opener.open());
      case COMPRESSED ->
          unwrap(name, ArchiveStreams.decompressed(opener), inside, client, depth + 1);
      case ZIP, SEVEN_ZIP, TAR -> {
        ArchiveStreams.Contents contents = ArchiveStreams.contents(opener, kind);
        Member member = choose(name, contents.recordings(), inside);
        if (inside.isEmpty()
            && contents.damage() instanceof ArchiveStreams.UnreadableMember other) {
          throw new BadInputException(
              name
                  + ": "
                  + other.getMessage()
                  + ". To read what can be read, name it: "
                  + name
                  + "/"
                  + member.name());
        }
        String rest = inside.substring(Math.min(inside.length(), member.name().length() + 1));
        yield unwrap(name + "/" + member.name(), member.opener(), rest, client, depth + 1);
      }
      case EMPTY, OTHER -> throw notOne(name, kind);
    };
  }

  private static Member choose(String name, List<Member> members, String inside) {
    if (members.isEmpty()) {
      throw new BadInputException(
          name + ": is an archive with no capture or .recall file in it." + WANTED);
    }
    if (inside.isEmpty() && members.size() == 1) {
      return members.getFirst();
    }
    for (Member member : members) {
      if ((inside + "/").startsWith(member.name() + "/")) {
        return member;
      }
    }
    String listed =
        members.stream().limit(MAX_LISTED).map(Member::name).collect(Collectors.joining(", "));
    throw new BadInputException(
        name
            + ": holds "
            + (inside.isEmpty() ? members.size() + " recordings: " : "no " + inside + ", only ")
            + listed
            + (members.size() > MAX_LISTED ? " and more" : "")
            + ". Name one, as in "
            + name
            + "/"
            + members.getFirst().name());
  }
}
