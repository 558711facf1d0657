package acrecall.client.window;

import static org.lwjgl.glfw.GLFW.*;

import acrecall.stage.input.Input;
import acrecall.stage.input.KeyCodes;
import java.util.ArrayList;
import java.util.List;

/** Asks the system what is printed on the keys. */
final class KeyLabels {
  private KeyLabels() {}

  /** The digits keep their names, which a French keyboard has on them too. */
  static Input.KeyboardLayout read() {
    List<Input.KeyLabel> labels = new ArrayList<>();
    for (int key = GLFW_KEY_APOSTROPHE; key <= GLFW_KEY_GRAVE_ACCENT; key++) {
      String label =
          Character.isDigit(key) || !KeyCodes.hasName(key) ? null : glfwGetKeyName(key, 0);
      if (label != null && !label.equalsIgnoreCase(Character.toString(key))) {
        labels.add(new Input.KeyLabel(key, label));
      }
    }
    return new Input.KeyboardLayout(List.copyOf(labels));
  }
}
