package acrecall.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import acrecall.codec.Bytes;
import acrecall.journal.PackedFile;
import acrecall.recording.Build;
import acrecall.recording.Entry;
import acrecall.recording.EntryWriter;
import acrecall.recording.Header;
import acrecall.recording.Recording;
import acrecall.replay.Verdict.Difference;
import acrecall.replay.Verdict.Outcome;
import acrecall.sim.Machine.FacetDigest;
import acrecall.sim.event.Event;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each recording here is what another build might have written of the same events. */
class VerifierTest {
  private final List<Entry> entries = LiveRun.entries();
  private Header header = LiveRun.HEADER;
  private boolean finished = true;
  @TempDir Path folder;

  private Verdict verify(@Nullable String only) throws IOException {
    Path file = folder.resolve("run.recall");
    try (EntryWriter writer = PackedFile.create(file, header)) {
      for (Entry entry : entries) {
        writer.append(entry);
      }
      if (finished) {
        writer.finish(null);
      }
    }
    try (Recording recording = Recordings.open(file)) {
      Replayer replayer = new Replayer(recording);
      Verifier verifier = new Verifier(replayer, only);
      replayer.runTo(Moment.END, verifier);
      return verifier.verdict();
    }
  }

  private int indexOfTick(int tick) {
    return entries.indexOf(Entry.Happened.live(new Event.Tick(Event.Tick.microsOf(tick))));
  }

  /** Changes one facet from an entry on, and with it the digest of the whole. */
  private void change(String name, int from, long fingerprintBy) {
    entries
        .subList(from, entries.size())
        .replaceAll(
            entry ->
                switch (entry) {
                  case Entry.StateDigest state -> new Entry.StateDigest(state.digest() + 1);
                  case Entry.Facets facets ->
                      new Entry.Facets(
                          facets.facets().stream()
                              .map(
                                  facet ->
                                      facet.name().equals(name)
                                          ? new FacetDigest(
                                              name,
                                              facet.fingerprint() + fingerprintBy,
                                              facet.digest() + 1)
                                          : facet)
                              .toList());
                  default -> entry;
                });
  }

  @Test
  void anUnchangedBuildIsTheSameInEveryFacet() throws IOException {
    assertThat(verify(null))
        .isEqualTo(
            new Verdict(90, acrecall.fields.StateFields.facets(), List.of(), List.of(), null));
  }

  @Test
  void aChangeIsFoundAtItsTickAndItsFacetAtTheNextSecond() throws IOException {
    change("chat", indexOfTick(47), 0);

    assertThat(verify(null).differences())
        .extracting(Difference::tick, Difference::path)
        .containsExactly(tuple(47L, "state"), tuple(60L, "chat"));
    assertThat(verify("chat").outcome()).isEqualTo(Outcome.DIFFERENT);
    assertThat(verify("positions").outcome()).isEqualTo(Outcome.SAME);
  }

  @Test
  void aFacetWithOtherFieldsIsNotComparableAndTheRestAreStillJudged() throws IOException {
    change("chat", 0, 1);

    assertThat(verify(null))
        .extracting(Verdict::outcome, Verdict::notComparable)
        .containsExactly(Outcome.SAME, List.of("chat"));
    assertThat(verify("chat").outcome()).isEqualTo(Outcome.NOT_COMPARABLE);

    change("objects", indexOfTick(47), 0);

    assertThat(verify(null).differences()).extracting(Difference::path).containsExactly("objects");
  }

  @Test
  void aFacetThatTheRecordingLacksIsNotComparable() throws IOException {
    change("none", 0, 0);
    entries.replaceAll(
        entry ->
            entry instanceof Entry.Facets all
                ? new Entry.Facets(
                    all.facets().stream().filter(facet -> !facet.name().equals("chat")).toList())
                : entry);

    assertThat(verify(null))
        .extracting(Verdict::outcome, Verdict::notComparable)
        .containsExactly(Outcome.SAME, List.of("chat"));
  }

  @Test
  void contentThatIsNotAtHandCannotBeJudged() throws IOException {
    header =
        new Header(1, Build.current(), "retail", header.seed(), header.start(), header.origin());

    assertThat(verify(null).outcome()).isEqualTo(Outcome.NOT_COMPARABLE);
  }

  @Test
  void sendingSomethingElseOrMoreOrLessIsADifference() throws IOException {
    Entry.Sent login = (Entry.Sent) entries.get(2);
    String replayed = "127.0.0.1:9000 " + login.datagram().hex();

    entries.set(2, new Entry.Sent(login.to(), Bytes.ofHex("00")));
    assertThat(verify(null).differences())
        .containsExactly(new Difference(0, "sent", "127.0.0.1:9000 00", replayed));
    entries.remove(2);
    assertThat(verify(null).differences())
        .containsExactly(new Difference(0, "sent", null, replayed));
    entries.addAll(2, List.of(login, login));
    assertThat(verify(null).differences())
        .containsExactly(new Difference(0, "sent", replayed, null));
  }

  @Test
  void aRunKilledBeforeItCouldSendIsDamagedAndNotDifferent() throws IOException {
    entries.subList(2, entries.size()).clear();
    finished = false;

    assertThat(verify(null))
        .extracting(Verdict::outcome, Verdict::differences)
        .containsExactly(Outcome.DAMAGED, List.of());
  }
}
