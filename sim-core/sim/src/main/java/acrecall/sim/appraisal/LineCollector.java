package acrecall.sim.appraisal;

import acrecall.sim.appraisal.AppraisalLine.Tone;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects a report's lines, and leaves out those that have nothing to say. */
final class LineCollector {
  private final List<AppraisalLine> lines = new ArrayList<>();
  private boolean gap;

  List<AppraisalLine> lines() {
    return List.copyOf(lines);
  }

  void startSection() {
    gap = !lines.isEmpty();
  }

  void add(String label, @Nullable Object value) {
    add(label, value, Tone.PLAIN);
  }

  void add(String label, @Nullable Object value, Tone tone) {
    add(label, value, String.valueOf(value), tone);
  }

  void add(String label, @Nullable Object value, String text, Tone tone) {
    if (value != null && !value.toString().isBlank()) {
      lines.add(new AppraisalLine(label, value.toString(), text, tone, gap));
      gap = false;
    }
  }

  void addIf(boolean wanted, String label, @Nullable Object value) {
    add(label, wanted ? value : null);
  }

  void addCount(String label, @Nullable Integer count) {
    if (count != null) {
      add(label, count, AppraisalText.count(count), Tone.PLAIN);
    }
  }

  /**
   * A paragraph, in a section of its own. Some servers' texts spell a line break as backslash and
   * n.
   */
  void addProse(String text) {
    startSection();
    add("", text, text.replace("\\n", "\n").strip(), Tone.PLAIN);
    startSection();
  }
}
