package acrecall.vtank.loot;

/** One condition of a loot rule. */
@FunctionalInterface
interface Requirement {
  Truth test(LootCandidate item);

  /** One that no item can be judged by. The reason completes "it cannot be judged, since". */
  record Unsupported(String reason) implements Requirement {
    @Override
    public Truth test(LootCandidate item) {
      return item.cannotJudge(reason);
    }
  }
}
