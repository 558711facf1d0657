package acrecall.export;

import static java.util.Objects.requireNonNull;

import acrecall.recording.IoErrors;
import acrecall.recording.Recording;
import acrecall.replay.RecordingFinder.Item;
import acrecall.research.RecordingBatch;
import acrecall.text.NumberText;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An export to SQLite. Each file is one transaction, so a run that is stopped leaves whole files
 * only, and the next adds the rest. A file is known by its content, and no row is ever lost.
 */
final class SqliteExport implements RecordingBatch.Job<SqliteExport.Step>, AutoCloseable {
  private static final int FILE_COLUMN = 0;
  private static final int MESSAGE_COLUMN = 1;
  private static final int RECORD_COLUMN = 2;

  /** What a worker hands to the writer. */
  sealed interface Step {}

  private record BeginFile(String name, String location, String sha256) implements Step {}

  private record BeginClient(long messagesBefore) implements Step {}

  private record Insert(ExportSchema.Row row) implements Step {}

  /** The file whose rows are being added. */
  private static final class Pending {
    final BeginFile source;
    final String name;
    final boolean known;
    long messages;
    long added;

    /** From the number that the reader gives a message to the number that it has here. */
    long messageOffset;

    boolean atClientsStart;
    boolean skipsClient;

    Pending(BeginFile source, String name, boolean known, long messages) {
      this.source = source;
      this.name = name;
      this.known = known;
      this.messages = messages;
    }
  }

  private final Path path;
  private final boolean allClients;
  private final Consumer<String> warn;
  private final Connection connection;

  /** The SHA-256 of each file of which every client has been exported, in this layout. */
  private final Set<String> complete = ConcurrentHashMap.newKeySet();

  private final Map<ExportSchema, PreparedStatement> inserts = new EnumMap<>(ExportSchema.class);
  private @Nullable Pending pending;
  long messages;
  int filesAdded;

  /** {@code allClients} is false where only one client of each capture is read. */
  SqliteExport(Path path, boolean allClients, Consumer<String> warn) {
    this.path = path;
    this.allClients = allClients;
    this.warn = warn;
    try {
      connection = DriverManager.getConnection("jdbc:sqlite:" + path.toAbsolutePath().toUri());
    } catch (SQLException e) {
      throw IoErrors.writing(path, e);
    }
    try {
      prepare();
    } catch (SQLException e) {
      close();
      throw IoErrors.writing(path, e);
    }
  }

  private void prepare() throws SQLException {
    try (Statement sql = connection.createStatement()) {
      sql.execute("PRAGMA cache_size = -32768");
      connection.setAutoCommit(false);
      SqliteMigration.prepare(connection);
      for (ExportSchema exportTable : ExportSchema.values()) {
        inserts.put(
            exportTable,
            connection.prepareStatement(
                "INSERT INTO "
                    + exportTable.title()
                    + " VALUES (?"
                    + ", ?".repeat(exportTable.columns().size() - 1)
                    + ")"));
      }
      try (ResultSet files =
          sql.executeQuery(
              "SELECT sha256 FROM files WHERE all_clients AND layout = "
                  + SqliteMigration.LAYOUT)) {
        while (files.next()) {
          complete.add(files.getString(1));
        }
      }
      connection.commit();
    }
  }

  @Override
  public void work(Item file, Consumer<Consumer<Recording>> recordings, Consumer<Step> results) {
    String sha256 = file.sha256();
    if (!complete.contains(sha256)) {
      results.accept(new BeginFile(file.name(), file.location(), sha256));
      var exportRows =
          new ExportRows(
              file.name(),
              EnumSet.allOf(ExportSchema.class),
              row -> results.accept(new Insert(row)));
      recordings.accept(
          recording -> {
            results.accept(new BeginClient(exportRows.messages()));
            exportRows.read(recording);
          });
    }
  }

  @Override
  public void take(Step step) {
    try {
      switch (step) {
        case BeginFile file -> pending = begin(file);
        case BeginClient(long messagesBefore) -> {
          Pending file = requireNonNull(pending);
          file.atClientsStart = true;
          file.messageOffset = file.messages - messagesBefore;
        }
        case Insert(ExportSchema.Row row) -> insert(requireNonNull(pending), row);
      }
    } catch (SQLException e) {
      throw IoErrors.writing(path, e);
    }
  }

  private Pending begin(BeginFile file) throws SQLException {
    String known = select("SELECT file FROM files WHERE sha256 = ?", file.sha256());
    if (known != null && allClients && isOutdated(known)) {
      deleteRows(known);
      update("UPDATE files SET layout = ? WHERE file = ?", SqliteMigration.LAYOUT, known);
      return new Pending(file, known, true, 0);
    }
    if (known != null) {
      return new Pending(
          file,
          known,
          true,
          Long.parseLong(
              requireNonNull(select("SELECT messages FROM files WHERE file = ?", known))));
    }
    // The same relative path, typed in another folder, is another file.
    String stem =
        isTaken(file.name()) && latestAt(file.location()) == null ? file.location() : file.name();
    String name = stem;
    for (int number = 2; isTaken(name); number++) {
      name = stem + "#" + number;
    }
    return new Pending(file, name, false, 0);
  }

  private boolean isOutdated(String name) throws SQLException {
    return select("SELECT 1 FROM files WHERE file = ? AND layout < ?", name, SqliteMigration.LAYOUT)
        != null;
  }

  private void deleteRows(String name) throws SQLException {
    for (ExportSchema exportTable : ExportSchema.values()) {
      update("DELETE FROM " + exportTable.title() + " WHERE file = ?", name);
    }
  }

  /** Says what the files that an earlier release exported still lack. */
  void warnOfOutdatedFiles() {
    try {
      long count =
          Long.parseLong(
              requireNonNull(
                  select("SELECT count(*) FROM files WHERE layout < ?", SqliteMigration.LAYOUT)));
      if (count > 0) {
        warn.accept(
            path
                + ": an earlier release exported "
                + NumberText.count(count, "file")
                + ", for which there are no packets, lost_packets, combat, casts, loot, vendor_stock or spawns, and no properties from descriptions."
                + " To add them, export again without --client what this lists: SELECT location FROM files WHERE layout < "
                + SqliteMigration.LAYOUT);
      }
    } catch (SQLException e) {
      throw IoErrors.writing(path, e);
    }
  }

  private boolean isTaken(String name) throws SQLException {
    return select("SELECT 1 FROM files WHERE file = ?", name) != null;
  }

  private @Nullable String latestAt(String location) throws SQLException {
    return select("SELECT file FROM files WHERE location = ? ORDER BY rowid DESC", location);
  }

  /** A client's first row is its first message, or its first packet if it has no message. */
  private void insert(Pending file, ExportSchema.Row row) throws SQLException {
    if (file.atClientsStart) {
      file.atClientsStart = false;
      // A capture's record belongs to one client, so the first tells whether that one is there.
      file.skipsClient =
          file.known
              && select(
                      "SELECT 1 FROM "
                          + row.exportTable().title()
                          + " WHERE file = ? AND record IS ?",
                      file.name,
                      row.cells().get(RECORD_COLUMN))
                  != null;
    }
    if (file.skipsClient) {
      return;
    }
    if (row.exportTable() == ExportSchema.MESSAGES) {
      file.messages++;
      file.added++;
    }
    PreparedStatement insert = requireNonNull(inserts.get(row.exportTable()));
    insert.setString(FILE_COLUMN + 1, file.name);
    insert.setObject(
        MESSAGE_COLUMN + 1,
        row.cells().get(MESSAGE_COLUMN) instanceof Long message
            ? message + file.messageOffset
            : null);
    for (int i = RECORD_COLUMN; i < row.cells().size(); i++) {
      Object cell = row.cells().get(i);
      insert.setObject(i + 1, cell instanceof Float real ? Double.valueOf(real.toString()) : cell);
    }
    insert.executeUpdate();
  }

  @Override
  public void done(Item item, boolean read) {
    Pending file = pending;
    pending = null;
    try {
      if (file == null || !read) {
        connection.rollback();
        return;
      }
      if (file.known) {
        update(
            "UPDATE files SET messages = ?, all_clients = all_clients OR ? WHERE file = ?",
            file.messages,
            allClients,
            file.name);
      } else {
        update(
            "INSERT INTO files VALUES (?, ?, ?, ?, ?, ?)",
            finalNameOf(file),
            file.source.sha256(),
            file.messages,
            file.source.location(),
            allClients,
            SqliteMigration.LAYOUT);
      }
      connection.commit();
      if (allClients) {
        complete.add(file.source.sha256());
      }
      messages += file.added;
      filesAdded += !file.known || file.added > 0 ? 1 : 0;
    } catch (SQLException e) {
      throw IoErrors.writing(path, e);
    }
  }

  /**
   * A file that has only grown takes the place of its earlier export, whose messages it all has.
   */
  private String finalNameOf(Pending file) throws SQLException {
    String earlier = latestAt(file.source.location());
    if (earlier == null) {
      return file.name;
    }
    String content = "SELECT record, time, direction, kind, fields FROM messages WHERE file = ?";
    if (select("SELECT 1 FROM (" + content + " EXCEPT " + content + ")", earlier, file.name)
        != null) {
      warn.accept(
          file.source.name()
              + ": is not the recording that was exported from that path before. Both are kept, and this one's rows have the file '"
              + file.name
              + "'.");
      return file.name;
    }
    update("DELETE FROM files WHERE file = ?", earlier);
    deleteRows(earlier);
    for (ExportSchema exportTable : ExportSchema.values()) {
      update("UPDATE " + exportTable.title() + " SET file = ? WHERE file = ?", earlier, file.name);
    }
    return earlier;
  }

  /** The first cell of the first row, if there is one. */
  private @Nullable String select(String sql, @Nullable Object... values) throws SQLException {
    try (PreparedStatement statement = connection.prepareStatement(sql);
        ResultSet rows = bind(statement, values).executeQuery()) {
      return rows.next() ? rows.getString(1) : null;
    }
  }

  private void update(String sql, @Nullable Object... values) throws SQLException {
    try (PreparedStatement statement = connection.prepareStatement(sql)) {
      bind(statement, values).executeUpdate();
    }
  }

  private static PreparedStatement bind(PreparedStatement statement, @Nullable Object[] values)
      throws SQLException {
    for (int i = 0; i < values.length; i++) {
      statement.setObject(i + 1, values[i]);
    }
    return statement;
  }

  @Override
  public void close() {
    try {
      connection.close();
    } catch (SQLException e) {
      throw IoErrors.writing(path, e);
    }
  }
}
