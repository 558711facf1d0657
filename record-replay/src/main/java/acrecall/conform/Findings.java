package acrecall.conform;

import java.util.Arrays;
import java.util.List;

/** The score of every check. */
public final class Findings {
  private final List<Score> scores = Arrays.stream(Check.values()).map(Score::new).toList();

  public List<Score> scores() {
    return scores;
  }

  public Score of(Check check) {
    return scores.get(scores.stream().map(Score::check).toList().indexOf(check));
  }

  public boolean fails() {
    return scores.stream().anyMatch(Score::fails);
  }

  public void addAll(Findings other) {
    scores.forEach(score -> score.addAll(other.of(score.check())));
  }
}
