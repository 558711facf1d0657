package acrecall.codec;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A hash table as it was stored. Its order and bucket number mean nothing to us, and are kept so
 * that it can be written back the same.
 *
 * @param buckets what the header says of the buckets, or 0 where it has no such field
 */
public record Pairs<K, V>(int buckets, List<Pair<K, V>> entries) {
  /** One key and its value. */
  public record Pair<K, V>(K key, V value) {}

  public static <K, V> Pairs<K, V> empty() {
    return new Pairs<>(0, List.of());
  }

  /** In the map's order. */
  public static <K, V> Pairs<K, V> of(int buckets, java.util.SequencedMap<K, V> map) {
    return new Pairs<>(
        buckets, map.entrySet().stream().map(e -> new Pair<>(e.getKey(), e.getValue())).toList());
  }

  public int size() {
    return entries.size();
  }

  /** Searches from the start, so index a big table that is asked often. */
  public @Nullable V get(K key) {
    for (Pair<K, V> pair : entries) {
      if (pair.key().equals(key)) {
        return pair.value();
      }
    }
    return null;
  }
}
