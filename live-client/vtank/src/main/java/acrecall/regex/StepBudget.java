package acrecall.regex;

/** The steps that one or more searches may take together. */
public final class StepBudget {
  private final int limit;
  private int spent;

  public StepBudget(int limit) {
    this.limit = limit;
  }

  public int spent() {
    return spent;
  }

  int left() {
    return Math.max(0, limit - spent);
  }

  void spend(int steps) {
    spent += Math.min(steps, left());
  }
}
