package acrecall.client.play;

import acrecall.client.window.StatusOverlay;
import acrecall.client.window.Window;
import acrecall.stage.draw.DrawList;
import acrecall.text.JobProgress;
import acrecall.vulkan.WindowRenderer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps a window responsive, and shows a job's progress, before there is a session to draw. */
public final class LoadingScreen {
  private static final double FRAME_SECONDS = 0.05;

  private LoadingScreen() {}

  /** Polls until there is a result. Returns null if the window is closed first. */
  public static <T> @Nullable T await(
      Window window,
      WindowRenderer renderer,
      Supplier<@Nullable T> poll,
      Supplier<@Nullable JobProgress> progress) {
    StatusOverlay overlay = new StatusOverlay();
    DrawList list = new DrawList();
    T result = poll.get();
    while (result == null && !window.isDismissed()) {
      if (!window.isMinimised()) {
        list.begin(window.size().width(), window.size().height());
        list.finish();
        overlay.showProgress(progress.get());
        overlay.addTo(list, window.size());
        renderer.show(list, true);
      }
      window.listen(FRAME_SECONDS);
      result = poll.get();
    }
    return result;
  }
}
