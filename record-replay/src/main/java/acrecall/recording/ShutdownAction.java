package acrecall.recording;

/**
 * A cleanup action that runs on request, or on Ctrl-C if that comes first. Both may run it at once.
 */
public final class ShutdownAction {
  private final Runnable work;
  private final Thread hook;

  public ShutdownAction(Runnable work) {
    this.work = work;
    hook = new Thread(work);
    try {
      Runtime.getRuntime().addShutdownHook(hook);
    } catch (IllegalStateException _) {
      // Ctrl-C has come already, and the program is writing what it must before it ends.
    }
  }

  public void doNow() {
    work.run();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException _) {
      // The program is already ending.
    }
  }
}
