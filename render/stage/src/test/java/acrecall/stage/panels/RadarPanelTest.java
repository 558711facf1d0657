package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.codec.Pairs;
import acrecall.protocol.fellowship.Fellow;
import acrecall.protocol.fellowship.FellowshipNotice;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.options.OptionId;
import acrecall.protocol.travel.Ambience;
import acrecall.protocol.travel.AmbienceType;
import acrecall.sample.ids.SampleIds;
import acrecall.sample.places.SampleLocations;
import acrecall.stage.input.Input;
import java.util.stream.Stream;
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

  private RadarBlip blipOf(int id) {
    return RadarBlip.of(id, worldStage.world().possessions().describe(id), worldStage.world());
  }

  @Test
  void aBlipTellsAnAllyAThreatAndAFellowApart() {
    int killer = ObjectFlag.PLAYER | ObjectFlag.PLAYER_KILLER;
    place(BRAN + 1, SampleIds.MAN, 9, person("Ally").monarch(BRAN + 9).objectFlags(killer));
    place(BRAN + 2, SampleIds.MAN, 12, person("Killer").monarch(BRAN + 8).objectFlags(killer));
    assertThat(blipOf(BRAN + 2)).isEqualTo(new RadarBlip(RadarBlip.Shape.PLAIN, 0xFFFF4063));

    place(PLAYER, SampleIds.MAN, 0, person("Ayla").monarch(BRAN + 9).objectFlags(killer));
    assertThat(blipOf(BRAN)).isEqualTo(new RadarBlip(RadarBlip.Shape.PLAIN, 0xFFFFFFFF));
    assertThat(blipOf(BRAN + 1).shape()).isEqualTo(RadarBlip.Shape.ALLY);
    assertThat(blipOf(BRAN + 2).shape()).isEqualTo(RadarBlip.Shape.THREAT);

    Fellow any = new Fellow(0, 0, 3, 25, 50, 50, 20, 30, 40, 0, "Any");
    receive(
        new FellowshipNotice.Fellowship(
            new Pairs<>(
                16,
                Stream.of(PLAYER, BRAN, BRAN + 1).map(id -> new Pairs.Pair<>(id, any)).toList()),
            "Three",
            BRAN,
            true,
            true,
            false,
            false,
            Pairs.empty(),
            null));
    assertThat(blipOf(BRAN)).isEqualTo(new RadarBlip(RadarBlip.Shape.LEADER, 0xFF00FF00));
    assertThat(blipOf(BRAN + 1)).isEqualTo(new RadarBlip(RadarBlip.Shape.FELLOW, 0xFF00FF00));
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

  @Test
  void aBlipIsNamedAndZoomingInSpreadsTheNearOnes() {
    place(OBJECT + 1, SampleIds.MAN, 15, person("Dara"));
    assertThat(tipAt("radar.disc", 70, 60)).isEqualTo("Dara");
    assertThat(tipAt("radar.disc", 80, 60)).startsWith("Range 75 m");

    point(at("radar.disc"));
    take(new Input.Wheel(1));
    assertThat(tipAt("radar.disc", 80, 60)).isEqualTo("Dara");
    click(within("radar.disc", 115, 115));
    assertThat(tipAt("radar.disc", 100, 60)).isEqualTo("Dara");
    click(within("radar.disc", 5, 115));
    assertThat(tipAt("radar.disc", 100, 60)).startsWith("Range 38 m");
  }

  @Test
  void whereThereAreNoCoordinatesTheirBoxSaysWhy() {
    setOption(OptionId.SHOW_COORDINATES_BY_THE_RADAR, true);
    standAt(SampleLocations.DUNGEON_ENTRANCE);
    assertThat(text("radar.place")).isEqualTo("Indoors");
  }
}
