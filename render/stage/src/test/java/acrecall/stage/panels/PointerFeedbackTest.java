package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.content.records.ui.EnumIDMap;
import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.inventory.ItemType;
import acrecall.protocol.objects.Usability;
import acrecall.protocol.options.OptionId;
import acrecall.protocol.properties.IntProperty;
import acrecall.sample.ids.SampleIds;
import acrecall.sample.places.SampleLocations;
import acrecall.stage.SampleContent;
import acrecall.stage.ui.CursorKind;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The cursor, and the arrow towards a selection that is out of view. */
class PointerFeedbackTest extends PanelTest {
  @Override
  void open() {
    enterWorld();
  }

  @Test
  void anArrowPointsToASelectionOnlyWhileItIsOutOfView() {
    select(BRAN);
    assertThat(arrows()).isEmpty();

    place(BRAN + 1, SampleIds.MAN, -40, person("West"));
    select(BRAN + 1);
    assertThat(arrows())
        .singleElement()
        .matches(arrow -> arrow.right() < -0.9 && arrow.x() < WIDTH / 4f);

    standAt(SampleLocations.green(2, 30, 0));
    select(BRAN);
    assertThat(arrows())
        .singleElement()
        .matches(arrow -> arrow.down() > 0.9 && arrow.y() > HEIGHT / 2f);

    setOption(OptionId.VIVID_TARGETING_INDICATOR, false);
    assertThat(arrows()).isEmpty();
  }

  @Test
  void theCursorFollowsTheCombatModeAndWhatIsUnderIt() {
    assertThat(panelStack().cursor()).isEqualTo(CursorKind.PLAIN);
    point(new Point(WIDTH / 2f, HEIGHT / 2f + 60));
    assertThat(panelStack().cursor()).isEqualTo(CursorKind.PLAIN_OVER_OBJECT);
    setProperty(IntProperty.COMBAT_MODE, CombatMode.MISSILE);
    assertThat(panelStack().cursor()).isEqualTo(CursorKind.WEAPON_OVER_OBJECT);
    setProperty(IntProperty.COMBAT_MODE, CombatMode.MAGIC);
    point(at("toolbar.use"));
    assertThat(panelStack().cursor()).isEqualTo(CursorKind.MAGIC);
  }

  @Test
  void anItemThatWaitsForItsTargetTellsWhatItCanBeUsedOn() {
    put(
        OBJECT,
        PLAYER,
        item("Kit", SampleIds.APPLE)
            .usability(Usability.CONTAINED | Usability.REMOTE << 16)
            .targetType(ItemType.CREATURE));
    press("I");
    doubleClick(at("inventory.contents", "Kit"));
    point(at("inventory.contents", "Sword"));
    assertThat(panelStack().cursor()).isEqualTo(CursorKind.INVALID_TARGET);
    point(new Point(WIDTH / 2f, HEIGHT / 2f + 60));
    assertThat(panelStack().cursor()).isEqualTo(CursorKind.VALID_TARGET);
    point(new Point(WIDTH / 2f, 0));
    assertThat(panelStack().cursor()).isEqualTo(CursorKind.TARGET);
  }

  @Test
  void eachCursorHasItsOwnPictureWhichCoversItsHotspot() {
    assertThat(Stream.of(CursorKind.values()).map(kind -> kind.picture(worldStage.content())))
        .doesNotHaveDuplicates();
    assertThat(CursorKind.values())
        .allMatch(
            kind ->
                kind.picture(worldStage.content()).pixel(kind.hotspot(), kind.hotspot()) >>> 24
                    == 0xFF);
    assertThat(
            CursorKind.PLAIN.picture(new SampleContent().with(EnumIDMap.MASTER_ID, null).content()))
        .isNull();
  }
}
