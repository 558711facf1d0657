package acrecall.client.window;

import acrecall.stage.input.Input;

/**
 * Turns the system's cursor positions, which may be in points, into pixels of the frame. Mouse-look
 * stays in the system's units, so that it is as quick on any screen.
 */
final class PointerMapping {
  private double pixelsAcross = 1;
  private double pixelsDown = 1;
  private boolean looking;

  /** The last position before mouse-look began. */
  private double x;

  private double y;

  void resize(int pointsWide, int pointsHigh, Input.Resized frame) {
    pixelsAcross = (double) frame.width() / Math.max(1, pointsWide);
    pixelsDown = (double) frame.height() / Math.max(1, pointsHigh);
  }

  void setLooking(boolean on) {
    looking = on;
  }

  Input.Pointer moveTo(double newX, double newY) {
    if (!looking) {
      x = newX;
      y = newY;
    }
    return new Input.Pointer(
        (float) (x * pixelsAcross + newX - x), (float) (y * pixelsDown + newY - y));
  }
}
