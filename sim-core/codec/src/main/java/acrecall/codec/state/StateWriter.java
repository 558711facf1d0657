package acrecall.codec.state;

import acrecall.codec.ByteWriter;
import acrecall.codec.Bytes;
import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import org.jspecify.annotations.Nullable;

/**
 * Turns state into a snapshot or a digest. Both come from the same generated walk over the fields:
 * a digest is the XXH3 of a snapshot in which each tracked part stands as its own digest.
 */
public final class StateWriter extends ByteWriter {
  private static final Hasher64 XXH3 = Hashing.xxh3_64();

  private enum Mode {
    SNAPSHOT,
    DIGEST,
    DIGEST_AFRESH
  }

  private final Mode mode;
  private @Nullable Tracked walking;

  private StateWriter(Mode mode) {
    this.mode = mode;
  }

  /** A writer to keep for {@link #digest}, which then allocates nothing. */
  public static StateWriter forDigests() {
    return new StateWriter(Mode.DIGEST);
  }

  public static <T> Bytes snapshot(T state, Schema<T> schema) {
    StateWriter out = new StateWriter(Mode.SNAPSHOT);
    schema.save(out, state);
    return out.toBytes();
  }

  /** The digest with nothing remembered, to hold {@link #digest} against. */
  public static <T extends Tracked> long digestAfresh(T state, Schema<T> schema) {
    return new StateWriter(Mode.DIGEST_AFRESH).digest(state, schema);
  }

  /** Hashes again only what has changed. */
  public <T extends Tracked> long digest(T state, Schema<T> schema) {
    Tracked part = state;
    if (mode == Mode.DIGEST && !part.stale) {
      return part.digest;
    }
    Tracked outer = walking;
    walking = part;
    int start = size();
    schema.save(this, state);
    long digest = hashFrom(start, outer);
    if (mode == Mode.DIGEST) {
      part.digest = digest;
      part.stale = false;
    }
    return digest;
  }

  <V> long rowDigest(@Nullable Tracked row, long key, V value, Schema<V> schema) {
    Tracked outer = walking;
    walking = row;
    int start = size();
    i64(key);
    schema.save(this, value);
    return hashFrom(start, outer);
  }

  private long hashFrom(int start, @Nullable Tracked outer) {
    long digest = XXH3.hashBytesToLong(array(), start, size() - start);
    truncate(start);
    walking = outer;
    return digest;
  }

  public <T extends Tracked> void part(T part, Schema<T> schema) {
    if (mode == Mode.SNAPSHOT) {
      schema.save(this, part);
    } else {
      adopt(part);
      i64(digest(part, schema));
    }
  }

  public <V> void table(Table<V> table, Schema<V> schema) {
    i32(table.size());
    adopt(table);
    switch (mode) {
      case DIGEST -> i64(table.digest(this, schema));
      case DIGEST_AFRESH -> {
        long sum = 0;
        for (int i = 0; i < table.size(); i++) {
          sum += rowDigest(null, table.keyAt(i), table.valueAt(i), schema);
        }
        i64(sum);
      }
      case SNAPSHOT -> {
        for (int i = 0; i < table.size(); i++) {
          i64(table.keyAt(i));
          schema.save(this, table.valueAt(i));
        }
      }
    }
  }

  private void adopt(Tracked part) {
    if (mode == Mode.DIGEST) {
      part.owner = walking;
    }
  }

  public void bool(boolean value) {
    u8(value ? 1 : 0);
  }

  /** Says whether a value follows. */
  public boolean present(@Nullable Object value) {
    bool(value != null);
    return value != null;
  }

  /** Every NaN is written alike, since the JVM does not promise which one arithmetic gives. */
  public void real(float value) {
    i32(Float.floatToIntBits(value));
  }

  public void real(double value) {
    i64(Double.doubleToLongBits(value));
  }

  public void blob(Bytes value) {
    i32(value.length());
    bytes(value);
  }
}
