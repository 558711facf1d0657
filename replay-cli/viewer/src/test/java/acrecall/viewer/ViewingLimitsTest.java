package acrecall.viewer;

import acrecall.codec.Bytes;
import acrecall.protocol.catalogue.Messages;
import acrecall.protocol.objects.PlaySound;
import acrecall.protocol.packet.Checksum;
import acrecall.protocol.packet.Endpoint;
import acrecall.protocol.packet.Fragment;
import acrecall.protocol.packet.Packet;
import acrecall.protocol.packet.PacketCodec;
import acrecall.protocol.packet.PacketFlag;
import acrecall.recording.EntryWriter;
import acrecall.recording.JournalEntry;
import acrecall.recording.Recording;
import acrecall.recording.RecordingHeader;
import acrecall.recording.RecordingOrigin;
import acrecall.replay.Recordings;
import acrecall.sim.event.Event;
import acrecall.stage.camera.Camera;
import acrecall.stage.camera.Projection;
import acrecall.stage.draw.Directions;
import acrecall.testkit.LimitCheck;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** The viewer's limits in {@code docs/limits.md}. */
class ViewingLimitsTest {
  private static final int OBJECT = 0x80000001;

  @TempDir Path folder;

  @TestFactory
  Stream<DynamicTest> limits() {
    return LimitCheck.tests(
        new LimitCheck(
                "notes on the timeline",
                100_000,
                count -> {
                  Timeline timeline = new Timeline();
                  try (Recording recording = recorded(count, JournalEntry.Mark::new)) {
                    timeline.read(recording);
                  }
                  return timeline.notes().size() == count;
                })
            .allocating(160),
        new LimitCheck(
                "messages of an object",
                200_000,
                count -> {
                  ObjectInspector inspector = new ObjectInspector(OBJECT);
                  try (Recording recording = recorded(count, ViewingLimitsTest::sound)) {
                    inspector.search(recording, 0);
                  }
                  return inspector.touches().size() == count;
                })
            .allocating(2048)
            .byHand(),
        new LimitCheck(
                "lines of an overlay",
                20_000,
                count -> {
                  ViewerPainter painter = new ViewerPainter(1);
                  DebugLines debugLines =
                      new DebugLines(
                          new Projection(
                              new Camera(new Vector3d(0, -9, 0), Directions.NORTH), 640, 360),
                          painter);
                  IntStream.range(0, count)
                      .forEach(
                          _ ->
                              debugLines.line(
                                  Directions.NORTH, Directions.EAST, ViewerPainter.TEXT));
                  return painter.quads.size() == count;
                })
            .allocating(64));
  }

  private static JournalEntry sound(int number) {
    Bytes message = Messages.encode(Messages.fromServer(new PlaySound(OBJECT, 1, 1), 0, 0));
    Packet packet =
        PacketCodec.builder()
            .flags(PacketFlag.KEYED_CHECKSUM)
            .sequence(2 + number)
            .fragments(Fragment.split(number + 1, 9, message))
            .build();
    return JournalEntry.Happened.live(
        new Event.Received(number, Endpoint.loopback(9000), Checksum.seal(packet, 1 + number)));
  }

  private Recording recorded(int count, IntFunction<JournalEntry> entries) throws IOException {
    Path file = folder.resolve(count + ".recall");
    RecordingHeader header = RecordingHeader.of(0, Instant.EPOCH, new RecordingOrigin.Live("test"));
    try (EntryWriter writer = Recordings.create(file, Recording.Form.PACKED, header)) {
      for (int i = 0; i < count; i++) {
        writer.append(entries.apply(i));
      }
      writer.finish(null);
    }
    return Recordings.open(file);
  }
}
