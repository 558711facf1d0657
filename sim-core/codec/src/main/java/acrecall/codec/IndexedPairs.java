package acrecall.codec;

import java.util.AbstractList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** The entries of a large table, with an index by key that is built at the first lookup. */
final class IndexedPairs<K, V> extends AbstractList<Pairs.Pair<K, V>> implements RandomAccess {
  private final List<Pairs.Pair<K, V>> entries;

  /** Records are shared between threads. Two may each build it, and get the same. */
  private volatile @Nullable Map<K, V> index;

  IndexedPairs(List<Pairs.Pair<K, V>> entries) {
    this.entries = List.copyOf(entries);
  }

  @Override
  public Pairs.Pair<K, V> get(int place) {
    return entries.get(place);
  }

  @Override
  public int size() {
    return entries.size();
  }

  @Nullable V valueOf(K key) {
    Map<K, V> byKey = index;
    if (byKey == null) {
      byKey = LinkedHashMap.newLinkedHashMap(entries.size());
      for (Pairs.Pair<K, V> pair : entries) {
        byKey.putIfAbsent(pair.key(), pair.value());
      }
      index = byKey;
    }
    return byKey.get(key);
  }
}
