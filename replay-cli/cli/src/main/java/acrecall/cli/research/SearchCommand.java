package acrecall.cli.research;

import acrecall.cli.command.ExitStatus;
import acrecall.cli.command.Subcommand;
import acrecall.cli.options.ArchiveOptions;
import acrecall.cli.recordings.MessageFilter;
import acrecall.cli.terminal.Terminal;
import acrecall.cli.terminal.TextStyle;
import acrecall.codec.BadInputException;
import acrecall.export.MessageJson;
import acrecall.fields.Condition;
import acrecall.fields.FieldValue;
import acrecall.protocol.packet.Endpoint;
import acrecall.recording.Recording;
import acrecall.recording.RecordingOrigin;
import acrecall.replay.RecordingFinder.Item;
import acrecall.research.MessageFields;
import acrecall.research.RecordingBatch;
import acrecall.research.RecordingStats;
import acrecall.research.SearchQuery;
import acrecall.text.NumberText;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Finds messages across an archive. */
@Command(
    name = "search",
    description =
        "Find text, kinds, objects, classes, landblocks or values in the messages of many recordings.",
    customSynopsis = "recall search [OPTIONS] [TEXT] PATH...")
public final class SearchCommand extends Subcommand {
  private static final int WIDEST_VALUE = 160;

  @Parameters(
      arity = "1..*",
      paramLabel = "TEXT PATH",
      description =
          "Text to find in any letter case, then files, folders or archives. With an option that selects messages, leave the text out or give \"\".")
  List<String> words = new ArrayList<>();

  @Mixin MessageFilter filter = new MessageFilter();

  @Option(
      names = "--class",
      paramLabel = "N",
      description = "Only messages that describe or name an object of this weenie class.")
  @Nullable Integer weenieClass;

  @Option(
      names = "--landblock",
      paramLabel = "XXYY",
      description = "Only messages with a position in this landblock, such as A9B4.")
  @Nullable String landblock;

  @Option(
      names = "--where",
      paramLabel = "CONDITION",
      description = "Only messages whose fields pass, as in 'creature.maxHealth > 30'.")
  @Nullable Condition condition;

  @Mixin ArchiveOptions archives = new ArchiveOptions();

  private long hits;

  private record Found(String file, @Nullable Endpoint client, SearchQuery.Hit hit) {}

  @Override
  public ExitStatus run(Terminal terminal) {
    boolean selects =
        filter.kinds() != null
            || filter.object() != null
            || weenieClass != null
            || landblock != null
            || condition != null;
    boolean hasText = !selects || (words.size() > 1 && !isPath(words.getFirst()));
    String text = hasText ? words.getFirst() : "";
    List<Path> paths = words.stream().skip(hasText ? 1 : 0).map(Path::of).toList();
    if (paths.isEmpty() || (text.isEmpty() && !selects)) {
      throw new BadInputException(
          "Say what to find and where, as in 'recall search golem captures' or 'recall search --kind F745 captures'.");
    }
    if (condition != null) {
      MessageFields.requireValid(condition);
    }
    SearchQuery query =
        new SearchQuery(
            text.isEmpty() ? null : text,
            filter.kinds(),
            filter.object(),
            weenieClass,
            landblock == null ? null : landblockOf(landblock),
            condition);
    RecordingBatch.Tally tally =
        archives
            .archiveRun()
            .run(
                archives.archiveRun().list(paths, null),
                terminal,
                "searching",
                new RecordingBatch.Job<Found>() {
                  @Override
                  public void work(
                      Item file,
                      Consumer<Consumer<Recording>> recordings,
                      Consumer<Found> results) {
                    recordings.accept(
                        recording -> {
                          Endpoint client =
                              recording.header().origin()
                                      instanceof RecordingOrigin.Captured capture
                                  ? capture.client()
                                  : null;
                          query.run(
                              recording,
                              hit -> results.accept(new Found(file.name(), client, hit)));
                        });
                  }

                  @Override
                  public void take(Found found) {
                    hits++;
                    print(terminal, found);
                  }
                })
            .requireSome();
    if (!terminal.isReaderGone() && (!json || !tally.skipped().isEmpty())) {
      terminal.note(NumberText.count(hits, "hit") + "; " + tally.describe() + ".");
    }
    return ExitStatus.DONE;
  }

  /** A path into a zip is one too. */
  private static boolean isPath(String word) {
    File file = new File(word);
    return file.exists()
        || Stream.iterate(file, Objects::nonNull, File::getParentFile).anyMatch(File::isFile);
  }

  private static int landblockOf(String text) {
    Matcher digits = Pattern.compile("(?:0[xX])?(\\p{XDigit}{4})(\\p{XDigit}{4})?").matcher(text);
    if (!digits.matches()) {
      throw new BadInputException(
          "'"
              + text
              + "' is not a landblock. Write its four hexadecimal digits, such as A9B4, or any cell of it.");
    }
    return Integer.parseInt(digits.group(1), 16);
  }

  private void print(Terminal terminal, Found found) {
    SearchQuery.Hit hit = found.hit();
    FieldValue value = hit.value();
    if (json) {
      terminal.json(
          out -> {
            out.writeStringField("file", found.file());
            out.writeStringField(
                "client", found.client() == null ? null : found.client().toString());
            MessageJson.writePlace(out, hit.located(), hit.kind());
            out.writeStringField("path", hit.path());
            out.writeObjectField("value", value == null ? null : value.plain());
          });
      return;
    }
    String shown = value == null ? "" : value.toString().strip();
    terminal.line(
        TextStyle.NAME.of(found.file()),
        String.format(
            Locale.ROOT,
            "  %-12s %-3s %-9s ",
            hit.located().moment(),
            RecordingStats.directionOf(hit.kind()),
            hit.kind().key()),
        TextStyle.STRONG.of(hit.kind().name()),
        TextStyle.FAINT.of(value == null ? "" : "  " + hit.path() + "="),
        shown.length() > WIDEST_VALUE ? around(shown) : shown);
  }

  /** The part of a long text that holds what was looked for. */
  private String around(String text) {
    int from =
        Math.clamp(
            text.toLowerCase(Locale.ROOT).indexOf(words.getFirst().toLowerCase(Locale.ROOT))
                - WIDEST_VALUE / 4,
            0,
            text.length() - WIDEST_VALUE);
    return (from == 0 ? "" : "…")
        + text.substring(from, from + WIDEST_VALUE)
        + (from + WIDEST_VALUE == text.length() ? "" : "…");
  }
}
