package acrecall.export;

import acrecall.codec.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

/** The tables of an SQLite export, and the migration from their earlier layouts. */
final class SqliteMigration {
  /** "ACRC". */
  private static final int APPLICATION_ID = 0x41435243;

  static final int LAYOUT = 4;

  private static final int OLDEST_LAYOUT = 2;
  private static final String FILES =
      " (file TEXT PRIMARY KEY, sha256 TEXT UNIQUE, messages INTEGER, location TEXT, all_clients INTEGER, layout INTEGER)";

  private SqliteMigration() {}

  /** Whether a file is an earlier export, to which more can be added. */
  static boolean isExport(Path path) throws IOException {
    if (!Files.isRegularFile(path)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(path)) {
      ByteBuffer header = ByteBuffer.wrap(in.readNBytes(72));
      int layout =
          header.limit() == 72 && header.getInt(68) == APPLICATION_ID ? header.getInt(60) : 0;
      if (layout > LAYOUT) {
        throw new BadInputException(
            path
                + ": is an export in layout "
                + layout
                + ", and this release writes "
                + LAYOUT
                + ". Use a later release, or name another output.");
      }
      return layout >= OLDEST_LAYOUT;
    }
  }

  /** Creates or migrates the tables, in the connection's open transaction. */
  static void prepare(Connection connection) throws SQLException {
    try (Statement sql = connection.createStatement()) {
      int layout = layoutOf(sql);
      if (layout >= OLDEST_LAYOUT && layout < LAYOUT) {
        migrateFiles(sql, layout);
        addPropertyNumbers(connection, sql);
      }
      sql.execute("PRAGMA application_id = " + APPLICATION_ID);
      sql.execute("PRAGMA user_version = " + LAYOUT);
      sql.execute("CREATE TABLE IF NOT EXISTS files" + FILES);
      sql.execute("CREATE INDEX IF NOT EXISTS files_location ON files (location)");
      for (ExportSchema exportTable : ExportSchema.values()) {
        String table = exportTable.title();
        sql.execute("CREATE TABLE IF NOT EXISTS " + table + " (" + exportTable.declaration() + ")");
        if (exportTable.columns().stream().anyMatch(exportTable::isId)) {
          sql.execute(
              "CREATE VIEW IF NOT EXISTS "
                  + table
                  + "_numeric AS "
                  + NumericIds.select(exportTable));
        }
        sql.execute(
            "CREATE INDEX IF NOT EXISTS " + table + "_place ON " + table + " (file, message)");
        for (String column : exportTable.indexed()) {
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
      }
    }
  }

  private static int layoutOf(Statement sql) throws SQLException {
    try (ResultSet version = sql.executeQuery("PRAGMA user_version")) {
      return version.next() ? version.getInt(1) : 0;
    }
  }

  /**
   * Layout 2 allowed one file for a location, and did not note whether --client had left some of a
   * capture out. SQLite drops a constraint only with its table.
   */
  private static void migrateFiles(Statement sql, int layout) throws SQLException {
    sql.execute(
        "CREATE TEMP TABLE old_files AS SELECT file, sha256, messages, location, "
            + (layout == 2 ? "0" : "all_clients")
            + " FROM files ORDER BY rowid");
    sql.execute("DROP TABLE main.files");
    sql.execute("CREATE TABLE main.files" + FILES);
    sql.execute("INSERT INTO main.files SELECT *, " + layout + " FROM old_files ORDER BY rowid");
    sql.execute("DROP TABLE old_files");
  }

  private static void addPropertyNumbers(Connection connection, Statement sql) throws SQLException {
    record Property(String type, String name) {}
    sql.execute("ALTER TABLE properties ADD COLUMN number INTEGER");
    List<Property> properties = new ArrayList<>();
    try (ResultSet rows = sql.executeQuery("SELECT DISTINCT type, name FROM properties")) {
      while (rows.next()) {
        properties.add(new Property(rows.getString(1), rows.getString(2)));
      }
    }
    try (PreparedStatement update =
        connection.prepareStatement(
            "UPDATE properties SET number = ? WHERE type = ? AND name = ?")) {
      for (Property property : properties) {
        Long number = PropertyRows.numberOf(property.type, property.name);
        if (number != null) {
          update.setLong(1, number);
          update.setString(2, property.type);
          update.setString(3, property.name);
          update.executeUpdate();
        }
      }
    }
  }
}
