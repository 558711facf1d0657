package acrecall.export;

import acrecall.capture.file.PcapngWriter;
import acrecall.codec.BadInputException;
import acrecall.codec.Bytes;
import acrecall.files.StagedOutput;
import acrecall.protocol.message.Direction;
import acrecall.protocol.packet.Endpoint;
import acrecall.recording.IoErrors;
import acrecall.recording.Recording;
import acrecall.recording.RecordingOrigin;
import acrecall.replay.RecordingDetector;
import acrecall.replay.RecordingFinder;
import acrecall.replay.RecordingFinder.Item;
import acrecall.research.BatchShard;
import acrecall.research.RecordingBatch;
import acrecall.research.TrafficReader;
import acrecall.text.Diagnostics;
import acrecall.text.JsonLine;
import acrecall.weenies.AceSqlWriter;
import acrecall.weenies.WeenieCatalog;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the messages or the datagrams of many recordings to one file or database. */
public final class ArchiveExport {
  /** The output formats. */
  public enum Format {
    JSONL,
    CSV,
    SQLITE,
    PCAPNG,
    ACE_SQL;

    /** As the command line has it. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** How many rows were written, and how many of the files read were in the database already. */
  public record Result(RecordingBatch.Tally tally, long rows, int present) {}

  private final RecordingBatch archiveRun;
  private final List<Path> paths;
  private final Path output;
  private final boolean force;
  private final Diagnostics diagnostics;

  public ArchiveExport(
      RecordingBatch archiveRun,
      List<Path> paths,
      Path output,
      boolean force,
      Diagnostics diagnostics) {
    this.archiveRun = archiveRun;
    this.paths = paths;
    this.output = output;
    this.force = force;
    this.diagnostics = diagnostics;
  }

  public Result toDatabase() throws IOException {
    List<Item> files = archiveRun.list(paths, output);
    if (force && Files.exists(output)) {
      Result filled;
      try (StagedOutput staged = StagedOutput.file(output, true, inputs())) {
        filled = fill(staged.path(), files);
        requireSomeForReplacing(filled.tally);
        // What an interrupted run left of the old database must not be rolled into the new one.
        for (String ending : List.of("-journal", "-wal", "-shm")) {
          Files.deleteIfExists(Path.of(output + ending));
        }
        staged.commit();
      }
      return filled;
    }
    // A new database is filled in place, so that a run which is stopped can be taken up again.
    boolean fresh = !SqliteMigration.isExport(output);
    if (fresh) {
      try (StagedOutput staged = StagedOutput.file(output, false, inputs())) {
        new SqliteExport(staged.path(), true, diagnostics::warn).close();
        Files.deleteIfExists(Path.of(output + "-journal"));
        staged.commit();
      }
    }
    Result filled = fill(output, files);
    if (fresh && filled.tally.read() == 0 && !filled.tally.skipped().isEmpty()) {
      Files.delete(output);
    }
    filled.tally.requireSome();
    return filled;
  }

  private Result fill(Path file, List<Item> files) {
    try (SqliteExport database =
        new SqliteExport(file, archiveRun.client() == null, diagnostics::warn)) {
      RecordingBatch.Tally tally = archiveRun.run(files, diagnostics, "exporting", database);
      database.warnOfOutdatedFiles();
      return new Result(tally, database.messages, tally.read() - database.filesAdded);
    }
  }

  private void requireSomeForReplacing(RecordingBatch.Tally tally) {
    if (tally.requireSome().read() == 0
        && Files.isRegularFile(output)
        && archiveRun.shard().equals(BatchShard.ALL)) {
      throw new BadInputException(
          output + ": is not replaced, since there was nothing else to read. Name recordings.");
    }
  }

  /** A recording at the output's place is an input if a folder that was named leads to it. */
  private Path[] inputs() throws IOException {
    Stream<Path> found =
        RecordingDetector.isRecording(output)
            ? RecordingFinder.list(paths).stream().map(item -> Path.of(item.name()))
            : Stream.of();
    return Stream.concat(paths.stream(), found).toArray(Path[]::new);
  }

  /** Fills the catalog from the recordings, and writes it for ACE's world database. */
  public Result toAceSql(WeenieCatalog catalog, boolean replace) throws IOException {
    List<Item> files = archiveRun.list(paths, output);
    try (StagedOutput staged = StagedOutput.file(output, force, inputs())) {
      RecordingBatch.Tally tally = catalog.read(archiveRun, files, diagnostics);
      requireSomeForReplacing(tally);
      long rows;
      try (Writer out = Files.newBufferedWriter(staged.path())) {
        rows = new AceSqlWriter(catalog, replace, out).write();
      } catch (IOException e) {
        throw IoErrors.writing(output, e);
      }
      staged.commit();
      return new Result(tally, rows, 0);
    }
  }

  /** As JSON Lines or CSV, which the table is for, or as pcapng. */
  public Result toFile(Format chosen, ExportSchema table, boolean numericIds) throws IOException {
    List<Item> files = archiveRun.list(paths, output);
    AtomicLong rows = new AtomicLong();
    RecordingBatch.Tally tally;
    try (StagedOutput staged =
        chosen == Format.PCAPNG
            ? StagedOutput.recordingFile(output, force, inputs())
            : StagedOutput.file(output, force, inputs())) {
      try (OutputStream out =
          new BufferedOutputStream(Files.newOutputStream(staged.path()), 1 << 16)) {
        if (chosen == Format.CSV) {
          out.write(utf8(Csv.START + Csv.line(table.columns())).toArray());
        }
        tally =
            archiveRun.run(
                files,
                diagnostics,
                "exporting",
                new RecordingBatch.Job<Piece>() {
                  @Override
                  public void work(
                      Item file,
                      Consumer<Consumer<Recording>> recordings,
                      Consumer<Piece> results) {
                    recordings.accept(converter(chosen, table, numericIds, file.name(), results));
                  }

                  @Override
                  public void take(Piece piece) {
                    try {
                      out.write(piece.bytes().toArray());
                      rows.addAndGet(piece.counts() ? 1 : 0);
                    } catch (IOException e) {
                      throw IoErrors.writing(output, e);
                    }
                  }
                });
      } catch (IOException e) {
        throw IoErrors.writing(output, e);
      }
      requireSomeForReplacing(tally);
      staged.commit();
    }
    return new Result(tally, rows.get(), 0);
  }

  private record Piece(Bytes bytes, boolean counts) {}

  private static Consumer<Recording> converter(
      Format chosen, ExportSchema table, boolean numericIds, String file, Consumer<Piece> pieces) {
    Consumer<String> lines = line -> pieces.accept(new Piece(utf8(line), true));
    if (chosen == Format.PCAPNG) {
      return recording -> datagrams(recording, pieces);
    }
    UnaryOperator<ExportSchema.Row> ids = numericIds ? NumericIds::of : UnaryOperator.identity();
    if (chosen == Format.CSV) {
      return new ExportRows(
              file, Set.of(table), row -> lines.accept(Csv.line(ids.apply(row).cells())))
          ::read;
    }
    if (table == ExportSchema.MESSAGES) {
      return recording ->
          TrafficReader.messages(
              recording,
              located ->
                  lines.accept(
                      JsonLine.of(
                              out -> {
                                out.writeStringField("file", file);
                                MessageJson.write(out, located, located.decode());
                              })
                          + "\n"));
    }
    List<String> columns = table.columns();
    return new ExportRows(
            file,
            Set.of(table),
            row ->
                lines.accept(
                    JsonLine.of(
                            out -> {
                              List<@Nullable Object> cells = ids.apply(row).cells();
                              for (int i = 0; i < columns.size(); i++) {
                                out.writeObjectField(columns.get(i), cells.get(i));
                              }
                            })
                        + "\n"))
        ::read;
  }

  private static void datagrams(Recording recording, Consumer<Piece> pieces) {
    pieces.accept(
        new Piece(
            PcapngWriter.section("Exported by AC Recall from " + recording.fileName()), false));
    TrafficReader.datagrams(
        recording,
        crossing -> {
          Endpoint server = crossing.server();
          Endpoint client = clientOf(recording, server);
          boolean in = crossing.direction() == Direction.IN;
          pieces.accept(
              new Piece(
                  PcapngWriter.packet(
                      crossing.epochMicros(),
                      in ? server : client,
                      in ? client : server,
                      crossing.datagram(),
                      crossing.record() == 0 ? "" : "record " + crossing.record()),
                  true));
        });
  }

  /** A live run does not record its own address, so it gets a loopback one. */
  private static Endpoint clientOf(Recording recording, Endpoint server) {
    if (recording.header().origin() instanceof RecordingOrigin.Captured capture
        && capture.client().isIpv4() == server.isIpv4()) {
      return capture.client();
    }
    int port = 49_152 + Math.floorMod(recording.header().seed(), 16_384);
    return server.isIpv4() ? Endpoint.ipv4(0x7F000002, port) : new Endpoint(0, 1, port);
  }

  private static Bytes utf8(String text) {
    return Bytes.wrap(text.getBytes(StandardCharsets.UTF_8));
  }
}
