package acrecall.stage.draw;

import acrecall.content.records.model.Setup;
import org.joml.Vector3fc;

/** The point lights of a frame, in lists. Each instance refers to the list that lights it. */
public final class PointLights {
  public static final int WORDS = 8;

  private final ShaderDataBuffer words = new ShaderDataBuffer();
  private int first;

  /** Adds a light to the current list, in eye-relative metres. */
  public void add(Vector3fc at, Setup.Light light, boolean fixed) {
    words.addFloat(at.x()).addFloat(at.y()).addFloat(at.z()).addFloat(light.falloff());
    words.add(light.colour()).addFloat(light.intensity()).add(fixed ? 1 : 0).add(0);
  }

  /** How many lights the current list has. */
  public int listSize() {
    return words.size / WORDS - first;
  }

  /** Ends the current list, and returns its handle. */
  public int end() {
    int run = (first << 8) | listSize();
    first = words.size / WORDS;
    return run;
  }

  public ShaderDataBuffer words() {
    return words;
  }

  void clear() {
    words.clear();
    first = 0;
  }
}
