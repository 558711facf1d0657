package acrecall.client.plugins;

import static acrecall.client.plugins.PluginContext.require;
import static java.util.Objects.requireNonNull;

import acrecall.recording.PrivateFiles;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The data that plugins keep, as JSON in a SQLite file, so that clients which run at once lose none
 * of one another's keys. It is opened on first use. A failure is an {@link
 * IllegalArgumentException}.
 */
public final class PluginStore implements AutoCloseable {
  public static final int MAX_DEPTH = 32;
  public static final int MAX_VALUE_CHARS = 1 << 20;
  private static final int MAX_KEY_CHARS = 200;
  private static final int MAX_PLUGIN_CHARS = 16 << 20;

  /**
   * JSON's keys are text, so a number gets this in front, and text that begins with it a second.
   */
  private static final String NUMBER_KEY = "#";

  private final @Nullable Path file;
  private @Nullable Connection connection;

  /** Loaded only by a plugin that stores something. */
  private static final class Json {
    static final JsonMapper MAPPER =
        JsonMapper.builder().enable(DeserializationFeature.USE_LONG_FOR_INTS).build();
  }

  private PluginStore(@Nullable Path file) {
    this.file = file;
  }

  /** In the player's own folder. */
  static PluginStore in(Path home) {
    return new PluginStore(home.resolve("plugin-data.sqlite"));
  }

  static PluginStore inMemory() {
    return new PluginStore(null);
  }

  Optional<Object> get(String plugin, String key) {
    List<String> found = run("SELECT value FROM data WHERE plugin = ? AND key = ?", plugin, key);
    try {
      return found.isEmpty()
          ? Optional.empty()
          : Optional.of(fromJson(Json.MAPPER.readValue(found.getFirst(), Object.class)));
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException(file + " holds no JSON under '" + key + "'", e);
    }
  }

  void put(String plugin, String key, Object value) {
    require(key.length() <= MAX_KEY_CHARS, "a key has at most " + MAX_KEY_CHARS + " characters");
    String json = Json.MAPPER.valueToTree(toJson(value, 0)).toString();
    require(json.length() <= MAX_VALUE_CHARS, "a stored value has at most 1 MiB");
    String others =
        run("SELECT coalesce(sum(size), 0) FROM data WHERE plugin = ? AND key <> ?", plugin, key)
            .getFirst();
    int size = key.length() + json.length();
    require(Long.parseLong(others) + size <= MAX_PLUGIN_CHARS, "a plugin stores at most 16 MiB");
    run("INSERT OR REPLACE INTO data VALUES (?, ?, ?, ?)", plugin, key, size, json);
  }

  void remove(String plugin, String key) {
    run("DELETE FROM data WHERE plugin = ? AND key = ?", plugin, key);
  }

  List<String> keys(String plugin) {
    return run("SELECT key FROM data WHERE plugin = ? ORDER BY key", plugin);
  }

  private static Object toJson(Object value, int depth) {
    require(depth <= MAX_DEPTH, "stored data is at most " + MAX_DEPTH + " levels deep");
    return switch (value) {
      case String _, Boolean _, Long _, Integer _ -> value;
      case Number real when Double.isFinite(real.doubleValue()) -> real.doubleValue();
      case List<?> items ->
          items.stream().map(item -> toJson(requireNonNull(item), depth + 1)).toList();
      case Map<?, ?> fields -> {
        Map<String, Object> all = new TreeMap<>();
        fields.forEach(
            (key, field) ->
                all.put(toJsonKey(requireNonNull(key)), toJson(requireNonNull(field), depth + 1)));
        yield all;
      }
      default ->
          throw new IllegalArgumentException(
              "only text, finite numbers, booleans, lists and maps can be stored");
    };
  }

  private static String toJsonKey(Object key) {
    return switch (key) {
      case Long _, Integer _ -> NUMBER_KEY + key;
      case String text -> text.startsWith(NUMBER_KEY) ? NUMBER_KEY + text : text;
      default ->
          throw new IllegalArgumentException("a stored map's keys are text or whole numbers");
    };
  }

  private static Object fromJson(Object json) {
    return switch (json) {
      case List<?> items -> items.stream().map(item -> fromJson(requireNonNull(item))).toList();
      case Map<?, ?> fields -> {
        Map<Object, Object> all = new LinkedHashMap<>();
        fields.forEach(
            (key, field) ->
                all.put(fromJsonKey(String.valueOf(key)), fromJson(requireNonNull(field))));
        yield all;
      }
      default -> json;
    };
  }

  private static Object fromJsonKey(String key) {
    if (!key.startsWith(NUMBER_KEY)) {
      return key;
    }
    String rest = key.substring(1);
    return rest.startsWith(NUMBER_KEY) ? rest : Long.valueOf(rest);
  }

  /** Gives the first column of each row. */
  private List<String> run(String sql, Object... arguments) {
    try (PreparedStatement statement = connect().prepareStatement(sql)) {
      for (int i = 0; i < arguments.length; i++) {
        statement.setObject(i + 1, arguments[i]);
      }
      List<String> found = new ArrayList<>();
      if (statement.execute()) {
        ResultSet rows = statement.getResultSet();
        while (rows.next()) {
          found.add(rows.getString(1));
        }
      }
      return found;
    } catch (SQLException | IOException e) {
      throw new IllegalArgumentException(file + " cannot be used: " + e.getMessage(), e);
    }
  }

  private Connection connect() throws SQLException, IOException {
    if (connection == null) {
      if (file != null) {
        createPrivately(file);
      }
      Connection opened =
          DriverManager.getConnection(
              "jdbc:sqlite:" + (file == null ? ":memory:" : file.toAbsolutePath().toUri()));
      try (Statement statement = opened.createStatement()) {
        // With these two a write does not wait for the disk, and survives the end of the process.
        statement.execute("PRAGMA journal_mode = WAL");
        statement.execute("PRAGMA synchronous = NORMAL");
        statement.execute(
            "CREATE TABLE IF NOT EXISTS data (plugin TEXT, key TEXT, size INTEGER, value TEXT, PRIMARY KEY (plugin, key))");
      } catch (SQLException e) {
        opened.close();
        throw e;
      }
      connection = opened;
    }
    return connection;
  }

  private static void createPrivately(Path file) throws IOException {
    PrivateFiles.ensureFolder(requireNonNull(file.toAbsolutePath().getParent()));
    try {
      PrivateFiles.createFile(file);
    } catch (FileAlreadyExistsException _) {
      // An earlier run, or another client, has made it.
    }
  }

  @Override
  public void close() {
    try {
      if (connection != null) {
        connection.close();
      }
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
    connection = null;
  }
}
