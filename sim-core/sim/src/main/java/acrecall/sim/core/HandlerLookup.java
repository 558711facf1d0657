package acrecall.sim.core;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Rows by the class of a message or a command. A class without a row of its own has that of its
 * nearest interface.
 */
final class HandlerLookup<R> {
  private final Map<String, R> rows = new LinkedHashMap<>();

  /** A cache of {@link #find}. */
  private final Map<String, R> found = new LinkedHashMap<>();

  /** The last answer. Most messages are of the same kind as the one before: a position. */
  private @Nullable Class<?> lastKind;

  private @Nullable R lastRow;

  void add(Class<?> kind, R row) {
    if (rows.put(kind.getName(), row) != null) {
      throw new IllegalStateException(kind.getName() + " has two rows in Handlers");
    }
  }

  R rowFor(Class<?> kind) {
    if (kind == lastKind && lastRow != null) {
      return lastRow;
    }
    R row = found.get(kind.getName());
    if (row == null) {
      row = rows.get(find(kind));
      if (row == null) {
        throw new IllegalStateException(kind.getName() + " has no row in Handlers");
      }
      found.put(kind.getName(), row);
    }
    lastKind = kind;
    lastRow = row;
    return row;
  }

  /** The name of the class whose row applies, or null. */
  @Nullable String find(Class<?> kind) {
    String name = rows.containsKey(kind.getName()) ? kind.getName() : null;
    for (Class<?> family : kind.getInterfaces()) {
      name = name != null ? name : find(family);
    }
    return name;
  }

  Set<String> names() {
    return rows.keySet();
  }
}
