package acrecall.capture;

import acrecall.capture.file.FrameReader;
import acrecall.capture.udp.UdpDatagram;
import acrecall.capture.udp.UdpReader;
import acrecall.recording.RecordingSource;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Supplies a capture's datagrams for the second pass. */
interface CaptureDatagramSource extends AutoCloseable {
  @Nullable UdpDatagram next();

  /** Damage that the first pass did not find, once {@link #next} has returned null. */
  default Optional<String> newDamage() {
    return Optional.empty();
  }

  double progress();

  @Override
  default void close() {}

  static CaptureDatagramSource of(KeptDatagrams kept) {
    return new CaptureDatagramSource() {
      private int taken;

      @Override
      public @Nullable UdpDatagram next() {
        return taken < kept.size() ? kept.get(taken++) : null;
      }

      @Override
      public double progress() {
        return taken / (double) kept.size();
      }
    };
  }

  /** A capture that is still being written is read only as far as the first pass went. */
  static CaptureDatagramSource of(String name, RecordingSource source, long records)
      throws IOException {
    FrameReader frames = FrameReader.of(source.bytes());
    UdpReader datagrams = new UdpReader(frames);
    return new CaptureDatagramSource() {
      @Override
      public @Nullable UdpDatagram next() {
        UdpDatagram next = datagrams.next();
        return next == null || next.record() > records ? null : next;
      }

      @Override
      public Optional<String> newDamage() {
        return frames.records() >= records
            ? Optional.empty()
            : CaptureFile.damageOf(name, frames)
                .or(() -> Optional.of(name + ": was cut short while it was being read."));
      }

      @Override
      public double progress() {
        return source.file().progress();
      }

      @Override
      public void close() {
        source.close();
      }
    };
  }
}
