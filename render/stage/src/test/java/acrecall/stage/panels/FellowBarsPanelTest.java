package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.codec.Pairs;
import acrecall.protocol.fellowship.Fellow;
import acrecall.protocol.fellowship.FellowshipNotice;
import acrecall.sim.event.SocialCommand;
import java.util.List;
import org.junit.jupiter.api.Test;

class FellowBarsPanelTest extends PanelTest {
  @Override
  void open() {
    enterWorld();
    join();
    select(BRAN);
  }

  private void join() {
    receive(
        new FellowshipNotice.Fellowship(
            new Pairs<>(
                16,
                List.of(
                    new Pairs.Pair<>(
                        PLAYER, new Fellow(0, 0, 3, 25, 50, 50, 20, 30, 40, 0, "Ayla")),
                    new Pairs.Pair<>(BRAN, new Fellow(0, 0, 9, 80, 50, 50, 20, 45, 10, 0, "Bran")),
                    new Pairs.Pair<>(
                        BRAN + 1, new Fellow(0, 0, 7, 60, 50, 50, 55, 20, 50, 0, "Cael")))),
            "Early Risers",
            PLAYER,
            true,
            true,
            false,
            false,
            Pairs.empty(),
            null));
  }

  @Test
  void theBarsStayWhileThePackIsOpenAndAClickSelectsAFellowWhoIsNear() {
    select(0);
    press("I");
    assertThat(tipAt("fellows.bars", 20, 10)).startsWith("Bran, level 9\nHealth 20 / 80");
    assertThat(tipAt("fellows.bars", 20, 40)).startsWith("Cael");

    click(within("fellows.bars", 20, 40));
    assertThat(worldStage.world().activity().selected()).isZero();
    click(within("fellows.bars", 20, 10));
    assertThat(text("toolbar.name")).isEqualTo("Bran");
  }

  /** ACE sends fellows' vitals only to a client that has asked. */
  @Test
  void theVitalsAreAskedForAsLongAsThereAreBars() {
    press("F4");
    press("F4");
    assertSent();
    receive(new FellowshipNotice.FellowshipDisbanded());
    assertThat(shows("fellows")).isFalse();
    join();
    assertSent(new SocialCommand.WatchFellowship(false), new SocialCommand.WatchFellowship(true));
  }
}
