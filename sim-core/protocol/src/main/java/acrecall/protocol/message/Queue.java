package acrecall.protocol.message;

/** The queues that retail's messages travel on. */
public enum Queue {
  CONTROL(2),
  ACTIONS(3),
  LOGIN(4),
  DATA_FILES(5),
  INTERFACE(9),
  WORLD(10);

  private final int number;

  Queue(int number) {
    this.number = number;
  }

  /** As a fragment's header gives it. */
  public int number() {
    return number;
  }
}
