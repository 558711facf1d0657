package acrecall.cli.compare;

import static java.util.Objects.requireNonNull;

import acrecall.codec.BadInputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** Has git choose commits, and each commit's own build judge the recording. */
final class Bisection {
  private final TrialClone clone;
  private final List<String> verify;
  private final BiConsumer<String, String> narrate;
  private final Map<String, Answer> answers = new HashMap<>();
  final List<String> skipped = new ArrayList<>();

  /**
   * What differs at the bad commit. A build that cannot compare those facets cannot clear itself.
   */
  private List<String> telling = List.of();

  /**
   * Takes the arguments that make a build judge.
   *
   * @param narrate is told each commit, and what came of it
   */
  Bisection(TrialClone clone, List<String> verify, BiConsumer<String, String> narrate) {
    this.clone = clone;
    this.verify = verify;
    this.narrate = narrate;
  }

  /** The first bad commit; or, where skipped commits hide it, all that it may be. */
  List<String> run(String good, String bad) throws IOException {
    if (!judge(good).equals("good")) {
      throw new BadInputException(
          "The --good commit "
              + (answerOf(good).text("verdict").equals("different")
                  ? "differs already"
                  : "cannot judge the recording")
              + ". Name another.");
    }
    String last = judge(bad);
    if (!last.equals("bad")) {
      throw new BadInputException(
          "The --bad commit "
              + (last.equals("good")
                  ? "replays it as the good one does, so there is nothing to find"
                  : "cannot judge the recording")
              + ". Name another.");
    }
    telling = answerOf(bad).texts("differences\\.\\d+\\.path");
    while (true) {
      List<String> suspects = clone.suspects();
      List<String> untried =
          suspects.stream().filter(commit -> !answers.containsKey(commit)).toList();
      if (untried.isEmpty()) {
        return suspects;
      }
      String commit = untried.contains(clone.next()) ? clone.next() : untried.getFirst();
      clone.mark(judge(commit), commit);
    }
  }

  Answer answerOf(String commit) {
    return requireNonNull(answers.get(commit));
  }

  private String judge(String commit) throws IOException {
    Program.Ending ending = clone.recall(commit, verify);
    Answer answer = Answer.of(ending);
    answers.put(commit, answer);
    List<String> blind =
        answer.texts("notComparable\\.\\d+").stream().filter(telling::contains).toList();
    String same = answer.text("same");
    if (same.equals("false") || (same.equals("true") && blind.isEmpty())) {
      narrate.accept(clone.describe(commit), same.equals("true") ? "good" : "bad");
      return same.equals("true") ? "good" : "bad";
    }
    skipped.add(commit);
    narrate.accept(
        clone.describe(commit),
        "skipped: "
            + (ending == null
                ? "it has no recall to run"
                : blind.isEmpty()
                    ? ending.complaint()
                    : "it cannot compare " + String.join(", ", blind)));
    return "skip";
  }
}
