package acrecall.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import acrecall.content.arrays.Ints;
import acrecall.fields.StateDigests;
import acrecall.fields.StateFields;
import acrecall.journal.PackedFile;
import acrecall.protocol.packet.Credentials;
import acrecall.recording.BuildVersion;
import acrecall.recording.EntryWriter;
import acrecall.recording.JournalEntry;
import acrecall.recording.Recording;
import acrecall.recording.RecordingHeader;
import acrecall.replay.LiveRun;
import acrecall.replay.Recordings;
import acrecall.replay.Replayer;
import acrecall.sim.event.Event;
import acrecall.verify.Verdict.Difference;
import acrecall.verify.Verdict.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each recording here is what another build might have written of the same events. */
class VerifierTest {
  private static final String SPEECH = "chat.lastTold";
  private static final String HEIGHT = "positions.bodies.*.spot.origin.z";

  private final List<JournalEntry> entries = LiveRun.entries();
  private RecordingHeader header = LiveRun.HEADER;
  private boolean finished = true;
  private Consumer<JournalEntry> each = _ -> {};

  @TempDir Path folder;

  private Verdict verify() throws IOException {
    return verify(VerifyScope.ALL);
  }

  private Verdict verify(VerifyScope scope) throws IOException {
    Path file = folder.resolve("run.recall");
    Files.deleteIfExists(file);
    try (EntryWriter writer = PackedFile.create(file, header)) {
      for (JournalEntry entry : entries) {
        writer.append(entry);
      }
      if (finished) {
        writer.finish(null);
      }
    }
    try (Recording recording = Recordings.open(file)) {
      return Verifier.verify(
          new Replayer(recording), () -> Recordings.open(file), scope, PixelSource.NONE, each);
    }
  }

  private int indexOfTick(int tick) {
    return entries.indexOf(JournalEntry.Happened.live(new Event.Tick(Event.Tick.microsOf(tick))));
  }

  private void changeTickDigests(int from, int to) {
    entries
        .subList(from, to)
        .replaceAll(
            entry ->
                entry instanceof JournalEntry.StateDigest state
                    ? new JournalEntry.StateDigest(state.digest() + 1)
                    : entry);
  }

  /** The other build had another value in a field, from a tick on. */
  private void changeValue(String path, int tick) {
    int field =
        StateDigests.FIELDS.stream().map(JournalEntry.FieldName::path).toList().indexOf(path);
    changeTickDigests(indexOfTick(tick), entries.size());
    entries
        .subList(indexOfTick(tick), entries.size())
        .replaceAll(
            entry -> {
              if (!(entry instanceof JournalEntry.FieldDigests old)) {
                return entry;
              }
              Map<Integer, Integer> digests = new TreeMap<>(Map.of(field, 7));
              IntStream.range(0, old.fields().length())
                  .forEach(i -> digests.putIfAbsent(old.fields().get(i), old.digests().get(i)));
              return new JournalEntry.FieldDigests(
                  Ints.copyOf(List.copyOf(digests.keySet())),
                  Ints.copyOf(List.copyOf(digests.values())));
            });
  }

  /** The other build declared a field otherwise, so all its digests of the whole state differ. */
  private void changeDeclaration(String path, UnaryOperator<JournalEntry.FieldName> change) {
    changeTickDigests(0, entries.size());
    entries.replaceAll(
        entry ->
            entry instanceof JournalEntry.FieldNames names
                ? new JournalEntry.FieldNames(
                    names.fingerprint() + 1,
                    names.fields().stream()
                        .map(field -> field.path().equals(path) ? change.apply(field) : field)
                        .toList())
                : entry);
  }

  @Test
  void anUnchangedBuildIsTheSameInEveryFacet() throws IOException {
    Verdict verdict = verify();

    assertThat(verdict.outcome()).isEqualTo(Outcome.SAME);
    assertThat(verdict.ticks()).isEqualTo(90);
    assertThat(verdict.compared())
        .containsAll(StateFields.facets())
        .contains("sent")
        .doesNotContain("scene", "sound", "command");
  }

  @Test
  void aDifferenceIsNamedByItsFieldAndItsExactTick() throws IOException {
    changeValue(SPEECH, 47);

    assertThat(verify().differences())
        .extracting(Difference::tick, Difference::path)
        .containsExactly(tuple(47L, SPEECH));
    assertThat(verify(VerifyScope.parse("chat")).outcome()).isEqualTo(Outcome.DIFFERENT);
    assertThat(verify(VerifyScope.parse("positions, sent")).outcome()).isEqualTo(Outcome.SAME);
  }

  @Test
  void aFrameIsComparedThoughNothingBeforeItTellsOfAStage() throws IOException {
    entries.add(new JournalEntry.Frame(1, 64, 64, "survey", 7, null));

    assertThat(verify().differences()).extracting(Difference::path).containsExactly("scene");
  }

  @Test
  void aDifferenceThatIsGoneWithinASecondIsStillOne() throws IOException {
    changeTickDigests(indexOfTick(47), indexOfTick(49));

    assertThat(verify().differences())
        .extracting(Difference::tick, Difference::path)
        .containsExactly(tuple(47L, "state"));
  }

  private static JournalEntry without(JournalEntry.FieldDigests all, int field) {
    int[] kept =
        IntStream.range(0, all.fields().length())
            .filter(i -> all.fields().get(i) != field)
            .toArray();
    return new JournalEntry.FieldDigests(
        Ints.wrap(IntStream.of(kept).map(all.fields()::get).toArray()),
        Ints.wrap(IntStream.of(kept).map(all.digests()::get).toArray()));
  }

  @Test
  void aFieldThatTheRecordingNeverHadIsNoGapAndHidesNothing() throws IOException {
    String last = StateDigests.FIELDS.getLast().path();
    changeDeclaration(last, field -> field);
    entries.replaceAll(
        entry ->
            entry instanceof JournalEntry.FieldNames names
                ? new JournalEntry.FieldNames(
                    names.fingerprint(),
                    names.fields().stream().filter(field -> !field.path().equals(last)).toList())
                : entry);
    entries.replaceAll(
        entry ->
            entry instanceof JournalEntry.FieldDigests digests
                ? without(digests, StateDigests.FIELDS.size() - 1)
                : entry);
    assertThat(verify().outcome()).isEqualTo(Outcome.SAME);

    changeValue(HEIGHT, 47);
    assertThat(verify().differences())
        .extracting(Difference::tick, Difference::path)
        .containsExactly(tuple(60L, HEIGHT));
  }

  @Test
  void aRemovedOrRetypedFieldMakesTheVerdictPartialAndItsNeighboursAreStillJudged()
      throws IOException {
    changeDeclaration(
        "positions.bodies.*.floor",
        field -> new JournalEntry.FieldName(field.path(), "table double"));
    changeDeclaration(
        "positions.bodies.*.leash",
        field -> new JournalEntry.FieldName("positions.bodies.*.gone", field.signature()));

    assertThat(verify().outcome()).isEqualTo(Outcome.PARTIAL);
    assertThat(verify().notComparable())
        .containsOnlyKeys("positions.bodies.*.floor", "positions.bodies.*.gone");
    assertThat(verify(VerifyScope.parse("chat")).outcome()).isEqualTo(Outcome.SAME);

    changeValue(HEIGHT, 47);
    assertThat(verify().outcome()).isEqualTo(Outcome.DIFFERENT);
    assertThat(verify().differences()).extracting(Difference::path).containsExactly(HEIGHT);
  }

  @Test
  void optimisationsAndDrawingAidsAreNoFields() {
    assertThat(StateDigests.FIELDS)
        .extracting(JournalEntry.FieldName::path)
        .contains(HEIGHT)
        .noneMatch(
            path -> path.matches(".*(bodies.*\\.(stride|spin)|idleSince|^objects.unsettled).*"));
  }

  @Test
  void whatDiffersWithoutItsDataFilesIsNotComparable() throws IOException {
    header =
        new RecordingHeader(
            1, BuildVersion.current(), "retail", header.seed(), header.start(), header.origin());
    changeValue(HEIGHT, 47);

    assertThat(verify().outcome()).isEqualTo(Outcome.PARTIAL);
    assertThat(verify().notComparable())
        .containsEntry("positions", "its data files are not at hand");
    assertThat(verify().compared()).contains("chat").doesNotContain("positions");
  }

  @Test
  void whatIsAskedForAndWasNeverRecordedIsNotTheSame() throws IOException {
    assertThat(verify(VerifyScope.parse("scene")).outcome()).isEqualTo(Outcome.NOT_COMPARABLE);
    assertThat(verify(VerifyScope.parse("chat,sound")).outcome()).isEqualTo(Outcome.PARTIAL);

    entries.removeIf(entry -> entry instanceof JournalEntry.Check);
    assertThat(verify().outcome()).isEqualTo(Outcome.PARTIAL);
  }

  private int indexOfLogin() {
    return IntStream.range(0, entries.size())
        .filter(i -> entries.get(i) instanceof JournalEntry.Sent)
        .findFirst()
        .orElseThrow();
  }

  @Test
  void sendingSomethingElseOrMoreOrLessIsADifference() throws IOException {
    int at = indexOfLogin();
    JournalEntry.Sent login = (JournalEntry.Sent) entries.get(at);
    String described = "LoginRequest to 127.0.0.1:9000";

    entries.set(at, new JournalEntry.Sent(login.to(), Credentials.loginRequest("bael", 1)));
    assertThat(verify().differences())
        .extracting(Difference::path)
        .contains("sent.packet.loginRequest.authenticator");

    entries.remove(at);
    assertThat(verify().differences())
        .containsExactly(new Difference(0, "sent.packet", null, described));

    entries.addAll(at, List.of(login, login));
    assertThat(verify().differences())
        .containsExactly(new Difference(0, "sent.packet", described, null));
  }

  @Test
  void aCrashIsADifferenceAtItsTick() throws IOException {
    JournalEntry fatal = entries.get(indexOfTick(47));
    each =
        entry -> {
          if (entry.equals(fatal)) {
            throw new IllegalStateException("planted");
          }
        };

    assertThat(verify(VerifyScope.parse("chat")).outcome()).isEqualTo(Outcome.DIFFERENT);
    assertThat(verify().differences())
        .singleElement()
        .satisfies(
            crash -> {
              assertThat(crash)
                  .extracting(Difference::tick, Difference::path)
                  .containsExactly(47L, "crash");
              assertThat(crash.replayed()).contains("planted", "VerifierTest.java");
            });
  }

  @Test
  void aRunKilledBeforeItCouldSendIsDamagedAndNotDifferent() throws IOException {
    entries.subList(indexOfLogin(), entries.size()).clear();
    finished = false;

    assertThat(verify())
        .extracting(Verdict::outcome, Verdict::differences)
        .containsExactly(Outcome.DAMAGED, List.of());
  }
}
