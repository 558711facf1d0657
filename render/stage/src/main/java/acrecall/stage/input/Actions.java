package acrecall.stage.input;

import java.util.List;

/** What a key can be bound to. These are the names in the settings file and in recordings. */
public final class Actions {
  public static final String FORWARD = "forward";
  public static final String BACK = "back";
  public static final String STOP = "stop";
  public static final String TURN_LEFT = "turn-left";
  public static final String TURN_RIGHT = "turn-right";
  public static final String STEP_LEFT = "step-left";
  public static final String STEP_RIGHT = "step-right";
  public static final String AUTO_RUN = "auto-run";
  public static final String WALK = "walk";
  public static final String JUMP = "jump";

  public static final String PICK = "pick";
  public static final String LOOK = "look";
  public static final String CAMERA_LEFT = "camera-left";
  public static final String CAMERA_RIGHT = "camera-right";
  public static final String CAMERA_UP = "camera-up";
  public static final String CAMERA_DOWN = "camera-down";
  public static final String CAMERA_IN = "camera-in";
  public static final String CAMERA_OUT = "camera-out";
  public static final String CAMERA_RESET = "camera-reset";
  public static final String FIRST_PERSON = "first-person";
  public static final String FREE_CAMERA = "free-camera";

  public static final String CHAT = "chat";

  // The stage passes these on to its host.
  public static final String SCREENSHOT = "screenshot";
  public static final String FULL_SCREEN = "full-screen";
  public static final String FIGURES = "figures";
  public static final String MARK = "mark";
  public static final String QUIT = "quit";

  public static final List<String> OF_THE_HOST =
      List.of(SCREENSHOT, FULL_SCREEN, FIGURES, MARK, QUIT);

  private Actions() {}
}
