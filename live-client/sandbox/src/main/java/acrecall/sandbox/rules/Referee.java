package acrecall.sandbox.rules;

/** Takes down one client's breaches. */
@FunctionalInterface
public interface Referee {
  void broke(Rule rule, String detail);
}
