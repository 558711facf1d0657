package acrecall.hunter;

import acrecall.plugin.View;
import java.util.LinkedHashMap;
import java.util.SequencedMap;

/** Puts off what has failed: for a second, and then twice as long each time. */
final class Backoff {
  private static final double MAX_SECONDS = 300;
  private static final int MAX_KEYS = 1024;

  private record Entry(int failures, double dueSeconds) {}

  private final View view;
  private final SequencedMap<String, Entry> entries = new LinkedHashMap<>();

  Backoff(View view) {
    this.view = view;
  }

  boolean isDue(String key) {
    Entry entry = entries.get(key);
    return entry == null || view.seconds() >= entry.dueSeconds;
  }

  int failures(String key) {
    Entry entry = entries.get(key);
    return entry == null ? 0 : entry.failures;
  }

  void onFailure(String key) {
    put(key, failures(key) + 1, Math.min(MAX_SECONDS, Math.scalb(1.0, failures(key))));
  }

  void onSuccess(String key) {
    entries.remove(key);
  }

  void putOff(String key, double seconds) {
    put(key, failures(key), seconds);
  }

  private void put(String key, int failures, double seconds) {
    entries.putLast(key, new Entry(failures, view.seconds() + seconds));
    if (entries.size() > MAX_KEYS) {
      entries.pollFirstEntry();
    }
  }
}
