package acrecall.client.window;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.client.window.Monitors.Area;
import acrecall.client.window.Monitors.Monitor;
import java.util.List;
import org.junit.jupiter.api.Test;

class MonitorsTest {
  private final Monitor main = new Monitor(1, new Area(0, 0, 1920, 1080), 60);
  private final Monitor left = new Monitor(2, new Area(-1280, 0, 1280, 1024), 60);
  private final Monitors desktop = new Monitors(List.of(main, left));

  @Test
  void fullScreenTakesTheMonitorThatShowsMostOfTheWindow() {
    assertThat(desktop.showing(new Area(-500, 100, 800, 600))).isEqualTo(left);
    assertThat(desktop.showing(new Area(-300, 100, 800, 600))).isEqualTo(main);
    assertThat(desktop.showing(new Area(9000, 9000, 800, 600))).isEqualTo(main);
  }

  @Test
  void aMonitorThatIsUnpluggedIsLeftToTheSystem() {
    assertThat(desktop.numbered(2)).isEqualTo(left);
    assertThat(desktop.numbered(3)).isNull();
    assertThat(desktop.numbered(0)).isNull();
  }

  @Test
  void aWindowThatIsLargerThanItsMonitorIsShrunkToFit() {
    assertThat(left.area().fit(1600, 900)).isEqualTo(new Area(-1280, 62, 1280, 900));
    assertThat(new Area(0, 30, 1024, 610).fit(1280, 720)).isEqualTo(new Area(0, 30, 1024, 610));
    assertThat(main.area().fit(1280, 720)).isEqualTo(new Area(320, 180, 1280, 720));
  }
}
