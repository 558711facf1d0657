package acrecall.vtank.loot;

/**
 * Whether an item meets a requirement. A rule's answer is the first here that any of its
 * requirements gives.
 */
enum Truth {
  NO,
  /** Only an appraisal can tell, but VTClassic takes an item of this sort to fail without one. */
  UNLIKELY,
  NEEDS_APPRAISAL,
  /** It cannot be judged. */
  UNKNOWN,
  YES;

  static Truth of(boolean met) {
    return met ? YES : NO;
  }

  Truth and(Truth other) {
    return compareTo(other) <= 0 ? this : other;
  }
}
