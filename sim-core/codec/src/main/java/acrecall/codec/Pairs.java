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

  private static final int MIN_INDEXED = 256;

  public Pairs {
    if (entries.size() >= MIN_INDEXED && !(entries instanceof IndexedPairs)) {
      entries = new IndexedPairs<>(entries);
    }
  }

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

  /** The first with the key. A small table is searched, and a large one is indexed. */
  public @Nullable V get(K key) {
    if (entries instanceof IndexedPairs<K, V> indexed) {
      return indexed.valueOf(key);
    }
    for (Pair<K, V> pair : entries) {
      if (pair.key().equals(key)) {
        return pair.value();
      }
    }
    return null;
  }
}
