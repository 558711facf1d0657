package acrecall.cli.view;

import acrecall.codec.Bytes;
import acrecall.protocol.message.Messages;
import acrecall.protocol.objects.PlaySound;
import acrecall.protocol.packet.Checksum;
import acrecall.protocol.packet.Endpoint;
import acrecall.protocol.packet.Fragment;
import acrecall.protocol.packet.Packet;
import acrecall.protocol.packet.PacketCodec;
import acrecall.protocol.packet.PacketFlag;
import acrecall.recording.Entry;
import acrecall.recording.EntryWriter;
import acrecall.recording.Header;
import acrecall.recording.Origin;
import acrecall.recording.Recording;
import acrecall.replay.Recordings;
import acrecall.sim.event.Event;
import acrecall.stage.camera.Camera;
import acrecall.stage.camera.Projection;
import acrecall.stage.camera.Vec;
import acrecall.testkit.Limit;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** The viewer's limits in {@code docs/limits.md}. */
class ViewingLimitsTest {
  private static final int OBJECT = 0x80000001;

  @TempDir Path folder;

  @TestFactory
  Stream<DynamicTest> limits() {
    return Limit.tests(
        new Limit(
                "notes on the timeline",
                100_000,
                count -> {
                  Timeline timeline = new Timeline();
                  try (Recording recording = recorded(count, Entry.Mark::new)) {
                    timeline.read(recording);
                  }
                  return timeline.notes().size() == count;
                })
            .allocating(160),
        new Limit(
                "messages of an object",
                200_000,
                count -> {
                  Inspector inspector = new Inspector(OBJECT);
                  try (Recording recording = recorded(count, ViewingLimitsTest::sound)) {
                    inspector.search(recording);
                  }
                  return inspector.touches().size() == count;
                })
            .allocating(2048)
            .byHand(),
        new Limit(
                "lines of an overlay",
                20_000,
                count -> {
                  Pen pen = new Pen(1);
                  Wires wires =
                      new Wires(
                          new Projection(new Camera(new Vec(0, -9, 0), Vec.NORTH), 640, 360), pen);
                  IntStream.range(0, count).forEach(_ -> wires.line(Vec.NORTH, Vec.EAST, Pen.TEXT));
                  return pen.quads.size() == count;
                })
            .allocating(64));
  }

  private static Entry sound(int number) {
    Bytes message = Messages.encode(Messages.fromServer(new PlaySound(OBJECT, 1, 1), 0, 0));
    Packet packet =
        PacketCodec.builder()
            .flags(PacketFlag.KEYED_CHECKSUM)
            .sequence(2 + number)
            .fragments(Fragment.split(number + 1, 9, message))
            .build();
    return Entry.Happened.live(
        new Event.Received(number, Endpoint.loopback(9000), Checksum.seal(packet, 1 + number)));
  }

  private Recording recorded(int count, IntFunction<Entry> entries) throws IOException {
    Path file = folder.resolve(count + ".recall");
    Header header = Header.of(0, Instant.EPOCH, new Origin.Live("test"));
    try (EntryWriter writer = Recordings.create(file, Recording.Form.PACKED, header)) {
      for (int i = 0; i < count; i++) {
        writer.append(entries.apply(i));
      }
      writer.finish(null);
    }
    return Recordings.open(file);
  }
}
