package acrecall.client.window;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.stage.input.Input;
import org.junit.jupiter.api.Test;

class PointerMappingTest {
  private final PointerMapping mapping = new PointerMapping();

  @Test
  void aFrameThatIsNarrowerThanItsWindowKeepsItsHeight() {
    mapping.resize(16_384, 1000, new Input.Resized(8192, 1000, 1));

    assertThat(mapping.moveTo(1000, 900)).isEqualTo(new Input.Pointer(500, 900));
  }

  @Test
  void onARetinaScreenTheCursorIsInPixelsAndMouseLookInPoints() {
    mapping.resize(800, 600, new Input.Resized(1600, 1200, 2));
    assertThat(mapping.moveTo(100, 50)).isEqualTo(new Input.Pointer(200, 100));

    mapping.setLooking(true);
    assertThat(mapping.moveTo(130, 40)).isEqualTo(new Input.Pointer(230, 90));

    mapping.setLooking(false);
    assertThat(mapping.moveTo(100, 50)).isEqualTo(new Input.Pointer(200, 100));
  }
}
