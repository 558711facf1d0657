package acrecall.conform;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.recording.Recording;
import acrecall.replay.Recordings;
import acrecall.testkit.Shared;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Our client against the retail one. */
class ConformerTest {
  private static final List<String> RETAIL =
      List.of("retail-academy.pcap", "retail-login.pcap", "retail-packet-loss.pcap");

  private static Findings conform(String capture, int cutSeconds, double pace) {
    try (Recording recording = Recordings.open(Shared.path("captures/" + capture))) {
      Conformer conformer = new Conformer(recording, null, pace);
      for (acrecall.recording.Entry entry = recording.next();
          entry != null;
          entry = recording.next()) {
        if (((acrecall.recording.Entry.Happened) entry).event().micros()
            >= cutSeconds * 1_000_000L) {
          conformer.accept(entry);
        }
      }
      return conformer.findings();
    }
  }

  private static List<Check> those(Findings findings, Predicate<Score> that) {
    return findings.scores().stream().filter(that).map(Score::check).toList();
  }

  @Test
  void everyCheckMeetsItsTargetOverTheRetailCaptures() {
    Findings findings = new Findings();
    RETAIL.forEach(capture -> findings.addAll(conform(capture, 0, 1)));
    assertThat(those(findings, Score::fails)).isEmpty();
    assertThat(those(findings, Score::isSkipped)).containsExactly(Check.PATH);
    assertThat(findings.of(Check.BYTES).compared()).isGreaterThan(1800);
  }

  @Test
  void andOnACaptureThatStartsInMidPlay() {
    Findings findings = conform("retail-academy.pcap", 400, 1);
    assertThat(those(findings, Score::fails)).isEmpty();
    assertThat(those(findings, Score::isSkipped)).containsExactly(Check.PATH);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.9, 1.1})
  void aClientThatRunsAndTurnsTenPerCentWrongFails(double pace) {
    assertThat(those(conform("retail-academy.pcap", 0, pace), Score::fails))
        .contains(Check.SPEED, Check.TURN_RATE);
  }

  @Test
  void aClientThatReportsEveryOneAndAHalfSecondsFails() {
    Score timed = conform("retail-academy.pcap", 0, 1 / 1.5).of(Check.TIMED_REPORTS);
    assertThat(timed.fails()).isTrue();
    assertThat(timed.samples())
        .filteredOn(one -> one.detail().startsWith("ours reports after 1.5"))
        .hasSizeGreaterThan(20);
  }

  @Test
  void aCheckWithNoCasesIsSkippedAndSaysWhy() {
    Findings findings = conform("ace-login.pcap", 0, 1);
    assertThat(findings.scores()).allMatch(Score::isSkipped);
    assertThat(findings.of(Check.SPEED).whySkipped()).isEqualTo("the recording has no such case");
  }
}
