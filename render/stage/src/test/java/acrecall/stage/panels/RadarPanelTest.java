package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.travel.Ambience;
import acrecall.protocol.travel.AmbienceType;
import acrecall.sample.ids.SampleIds;
import org.junit.jupiter.api.Test;

class RadarPanelTest extends PanelTest {
  @Override
  void open() {
    enterWorld();
    place(OBJECT, SampleIds.MAN, 45, person("Cael"));
  }

  @Test
  void
      aClickOnABlipSelectsItsObject() { // 45 of the radar's 75 metres, on a disc whose middle is at
    // 60 and whose rim is 50 from there.
    click(within("radar.disc", 90, 60));
    assertThat(text("toolbar.name")).isEqualTo("Cael");
  }

  @Test
  void theSecondBlackFogHidesEveryBlip() {
    receive(new Ambience(AmbienceType.BLACK_FOG2));
    click(within("radar.disc", 90, 60));
    assertThat(text("toolbar.name")).isNotEqualTo("Cael");

    receive(new Ambience(AmbienceType.BLACK_FOG));
    settle();
    click(within("radar.disc", 90, 60));
    assertThat(text("toolbar.name")).isEqualTo("Cael");
  }
}
