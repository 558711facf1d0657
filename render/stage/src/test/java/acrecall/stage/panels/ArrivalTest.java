package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.sample.places.SampleLocations;
import acrecall.sim.teleport.PortalSpace;
import org.junit.jupiter.api.Test;

/** What is drawn and selected on leaving portal space. */
class ArrivalTest extends PanelTest {
  @Override
  void open() {}

  @Test
  void theWorldIsDrawnWhileItFadesInAtALogin() {
    beginLogin();
    for (int i = 0;
        i < 300 && worldStage.world().teleport().stage() != PortalSpace.Stage.WORLD_FADING_IN;
        i++) {
      pass(1);
    }
    pass(15);

    assertThat(worldStage.world().teleport().stage()).isEqualTo(PortalSpace.Stage.WORLD_FADING_IN);
    assertThat(frame().layers()).isPositive();
  }

  @Test
  void aTeleportDeselectsWhatIsLeftBehindButNotWhatIsCarried() {
    enterWorld();
    select(BRAN);
    standAt(SampleLocations.green(3, 0, 0));
    assertThat(text("toolbar.name")).isEqualTo("Bran");
    standAt(SampleLocations.SHORE);
    assertThat(text("toolbar.name")).isEmpty();

    select(SWORD);
    standAt(SampleLocations.START);
    assertThat(text("toolbar.name")).isEqualTo("Sword");
  }
}
