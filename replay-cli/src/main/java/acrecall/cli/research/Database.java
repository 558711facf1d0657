package acrecall.cli.research;

import static java.util.Objects.requireNonNull;

import acrecall.recording.FileTrouble;
import acrecall.recording.Recording;
import acrecall.replay.Archive.Item;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.*;
import java.sql.Connection;
import java.sql.Statement;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An export to SQLite. Each file is one transaction, so a run that is stopped leaves whole files
 * only, and the next adds the rest.
 */
final class Database implements Sweep.Job<Database.Step>, AutoCloseable {
  /** "ACRC". */
  private static final int APPLICATION_ID = 0x41435243;

  private static final int LAYOUT_VERSION = 2;

  /** What a worker hands to the writer. */
  sealed interface Step {}

  private record Begin(String file, String location, String sha256) implements Step {}

  private record Insert(Sheet.Row row) implements Step {}

  private final Path path;
  private final Connection connection;
  private final Set<String> known = java.util.concurrent.ConcurrentHashMap.newKeySet();

  /** What earlier runs have called each file, by its absolute path, and all those names. */
  private final Map<String, String> names = new HashMap<>();

  private final Set<String> taken = new HashSet<>();
  private final Map<Sheet, PreparedStatement> inserts = new EnumMap<>(Sheet.class);
  private @Nullable Begin adding;
  private long rowsOfFile;
  long messages;
  int filesAdded;

  Database(Path path) {
    this.path = path;
    try {
      connection = DriverManager.getConnection("jdbc:sqlite:" + path.toAbsolutePath().toUri());
    } catch (SQLException e) {
      throw FileTrouble.writing(path, e);
    }
    try {
      prepare();
    } catch (SQLException e) {
      close();
      throw FileTrouble.writing(path, e);
    }
  }

  /** Whether a file is an earlier export of this layout, to which more can be added. */
  static boolean isOurs(Path path) throws IOException {
    if (!Files.isRegularFile(path)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(path)) {
      ByteBuffer header = ByteBuffer.wrap(in.readNBytes(72));
      return header.limit() == 72
          && header.getInt(60) == LAYOUT_VERSION
          && header.getInt(68) == APPLICATION_ID;
    }
  }

  private void prepare() throws SQLException {
    try (Statement sql = connection.createStatement()) {
      sql.execute("PRAGMA cache_size = -32768");
      connection.setAutoCommit(false);
      sql.execute("PRAGMA application_id = " + APPLICATION_ID);
      sql.execute("PRAGMA user_version = " + LAYOUT_VERSION);
      sql.execute(
          "CREATE TABLE IF NOT EXISTS files (file TEXT PRIMARY KEY, sha256 TEXT UNIQUE, messages INTEGER, location TEXT UNIQUE)");
      for (Sheet sheet : Sheet.values()) {
        String table = sheet.title();
        // A column with no type keeps "007" as text and 7 as a number.
        sql.execute(
            "CREATE TABLE IF NOT EXISTS "
                + table
                + " ("
                + sheet.declaration().replace(" ANY", "")
                + ")");
        sql.execute(
            "CREATE INDEX IF NOT EXISTS " + table + "_place ON " + table + " (file, message)");
        for (String column : sheet.indexed()) {
          sql.execute(
              "CREATE INDEX IF NOT EXISTS "
                  + table
                  + "_"
                  + column
                  + " ON "
                  + table
                  + " ("
                  + column
                  + ", file)");
        }
        inserts.put(
            sheet,
            connection.prepareStatement(
                "INSERT INTO "
                    + table
                    + " VALUES (?"
                    + ", ?".repeat(sheet.columns().size() - 1)
                    + ")"));
      }
      try (ResultSet files = sql.executeQuery("SELECT sha256, location, file FROM files")) {
        while (files.next()) {
          known.add(files.getString(1));
          names.put(files.getString(2), files.getString(3));
          taken.add(files.getString(3));
        }
      }
      connection.commit();
    }
  }

  @Override
  public void work(Item file, Consumer<Consumer<Recording>> recordings, Consumer<Step> results) {
    String sha256 = file.sha256();
    if (!known.contains(sha256)) {
      String location = file.location();
      // The same relative path, typed in another folder, is another file.
      String name =
          names.getOrDefault(location, taken.contains(file.name()) ? location : file.name());
      results.accept(new Begin(name, location, sha256));
      recordings.accept(
          new Tabulator(name, EnumSet.allOf(Sheet.class), row -> results.accept(new Insert(row)))
              ::read);
    }
  }

  @Override
  public void take(Step step) {
    try {
      switch (step) {
        case Begin begin -> begin(begin);
        case Insert insert -> {
          if (adding != null) {
            insert(insert.row());
          }
        }
      }
    } catch (SQLException e) {
      throw FileTrouble.writing(path, e);
    }
  }

  /** A file that has changed, such as a capture that has grown, replaces its old rows. */
  private void begin(Begin file) throws SQLException {
    adding = known.contains(file.sha256()) ? null : file;
    rowsOfFile = 0;
    if (adding != null) {
      update("DELETE FROM files WHERE file = ?", file.file());
      for (Sheet sheet : Sheet.values()) {
        update("DELETE FROM " + sheet.title() + " WHERE file = ?", file.file());
      }
    }
  }

  private void insert(Sheet.Row row) throws SQLException {
    PreparedStatement insert = requireNonNull(inserts.get(row.sheet()));
    for (int i = 0; i < row.cells().size(); i++) {
      Object cell = row.cells().get(i);
      insert.setObject(i + 1, cell instanceof Float real ? Double.valueOf(real.toString()) : cell);
    }
    insert.executeUpdate();
    rowsOfFile += row.sheet() == Sheet.MESSAGES ? 1 : 0;
  }

  private void update(String sql, Object... values) throws SQLException {
    try (PreparedStatement statement = connection.prepareStatement(sql)) {
      for (int i = 0; i < values.length; i++) {
        statement.setObject(i + 1, values[i]);
      }
      statement.executeUpdate();
    }
  }

  @Override
  public void done(Item file, boolean read) {
    Begin added = adding;
    adding = null;
    try {
      if (added != null && read) {
        update(
            "INSERT INTO files VALUES (?, ?, ?, ?)",
            added.file(),
            added.sha256(),
            rowsOfFile,
            added.location());
        connection.commit();
        known.add(added.sha256());
        messages += rowsOfFile;
        filesAdded++;
      } else {
        connection.rollback();
      }
    } catch (SQLException e) {
      throw FileTrouble.writing(path, e);
    }
  }

  @Override
  public void close() {
    try {
      connection.close();
    } catch (SQLException e) {
      throw FileTrouble.writing(path, e);
    }
  }
}
