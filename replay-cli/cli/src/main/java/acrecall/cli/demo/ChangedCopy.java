package acrecall.cli.demo;

import acrecall.codec.Bytes;
import acrecall.fields.FieldChanges;
import acrecall.fields.FieldValues;
import acrecall.fields.StateFields;
import acrecall.protocol.catalogue.Messages;
import acrecall.protocol.message.Direction;
import acrecall.protocol.objects.ObjectDescription;
import acrecall.protocol.objects.PhysicsDescription;
import acrecall.protocol.objects.PhysicsDescriptionCodec;
import acrecall.protocol.packet.Checksum;
import acrecall.protocol.packet.Endpoint;
import acrecall.protocol.packet.Fragment;
import acrecall.protocol.packet.Packet;
import acrecall.protocol.packet.PacketCodec;
import acrecall.protocol.space.Position;
import acrecall.recording.EntryWriter;
import acrecall.recording.IdentifiedContent;
import acrecall.recording.JournalEntry;
import acrecall.recording.Recording;
import acrecall.replay.Recordings;
import acrecall.replay.Replayer;
import acrecall.replay.StageReplayer;
import acrecall.research.LockstepDiff;
import acrecall.sim.event.Event;
import acrecall.sim.objects.ObjectKind;
import acrecall.stage.Stage;
import acrecall.stage.picture.Picture;
import acrecall.verify.Verdict;
import acrecall.verify.Verifier;
import acrecall.verify.VerifyScope;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A copy of the demo's recording in which one packet puts a corpse somewhere else, and what the
 * checks make of it.
 *
 * @param verdict of the copy, against the digests that it holds
 * @param difference between the two recordings
 */
record ChangedCopy(
    Verdict verdict,
    LockstepDiff.Result difference,
    String object,
    Picture original,
    Picture changed) {
  static final float METRES = 2;

  boolean isCaught() {
    return verdict.outcome() == Verdict.Outcome.DIFFERENT && !difference.changes().isEmpty();
  }

  /** The first field of the state that differs. */
  FieldValues.Change field() {
    return difference.changes().stream()
        .filter(change -> change.path().startsWith("positions."))
        .findFirst()
        .orElse(difference.changes().getFirst());
  }

  static ChangedCopy make(
      Path original, Path copy, IdentifiedContent content, Function<Stage, Picture> draw)
      throws IOException {
    write(original, copy);
    Verdict verdict;
    try (Recording recording = Recordings.open(copy)) {
      verdict =
          Verifier.verify(
              new Replayer(recording, content), VerifyScope.ALL, (_, _) -> null, _ -> {});
    }
    try (Recording one = Recordings.open(original);
        Recording other = Recordings.open(copy)) {
      Replayer a = new Replayer(one, content);
      Replayer b = new Replayer(other, content);
      StageReplayer viewA = new StageReplayer(a);
      StageReplayer viewB = new StageReplayer(b);
      LockstepDiff.Result difference =
          LockstepDiff.run(
              new LockstepDiff.Side(a, viewA),
              new LockstepDiff.Side(b, viewB),
              StateFields.facets(),
              false);
      String object =
          difference.changes().isEmpty()
              ? ""
              : FieldChanges.nameOf(
                  difference.changes().getFirst(), a.sim().world().objects()::nameOf);
      return new ChangedCopy(
          verdict, difference, object, draw.apply(viewA.stage()), draw.apply(viewB.stage()));
    }
  }

  private static void write(Path original, Path copy) throws IOException {
    try (Recording from = Recordings.open(original);
        EntryWriter to = Recordings.create(copy, Recording.Form.PACKED, from.header())) {
      boolean done = false;
      for (JournalEntry entry = from.next(); entry != null; entry = from.next()) {
        if (!done
            && entry instanceof JournalEntry.Happened happened
            && happened.event()
                instanceof Event.Received(long micros, Endpoint sender, Bytes datagram)) {
          Bytes other = withCorpseMoved(datagram);
          done = !other.equals(datagram);
          entry =
              done
                  ? new JournalEntry.Happened(
                      new Event.Received(micros, sender, other),
                      happened.record(),
                      happened.clockOffsetMicros())
                  : entry;
        }
        to.append(entry);
      }
      to.finish(null);
    }
  }

  /** With a right checksum, so that only the digests can tell. */
  private static Bytes withCorpseMoved(Bytes datagram) {
    Packet packet = Packet.parse(datagram);
    List<Fragment> fragments =
        packet.fragmentsOrNone().stream().map(ChangedCopy::withCorpseMoved).toList();
    return fragments.equals(packet.fragmentsOrNone())
        ? datagram
        : Checksum.seal(
            PacketCodec.builder(packet).fragments(fragments).build(),
            Checksum.keyOf(datagram, packet));
  }

  private static Fragment withCorpseMoved(Fragment fragment) {
    if (fragment.count() == 1
        && Messages.decode(Direction.IN, fragment.data()).body()
            instanceof ObjectDescription.CreateObject made
        && ObjectKind.of(made.game()) == ObjectKind.CORPSE
        && made.physics().position()
            instanceof Position(int cell, Vector3fc origin, var rotation)) {
      PhysicsDescription moved =
          PhysicsDescriptionCodec.builder(made.physics())
              .position(new Position(cell, new Vector3f(origin).add(METRES, 0, 0), rotation))
              .build();
      return fragment.withData(
          Messages.encode(
              Messages.fromServer(
                  new ObjectDescription.CreateObject(
                      made.object(), made.appearance(), moved, made.game()),
                  0,
                  0)));
    }
    return fragment;
  }
}
