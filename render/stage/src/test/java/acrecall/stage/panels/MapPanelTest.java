package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.content.Content;
import acrecall.content.records.world.LandBlockInfo;
import acrecall.content.terrain.CellIds;
import acrecall.content.terrain.Towns;
import acrecall.protocol.housing.HouseNotice;
import acrecall.protocol.housing.HousePayment;
import acrecall.protocol.housing.HouseType;
import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.space.Position;
import acrecall.sample.ids.SampleIds;
import acrecall.sample.places.SampleLocations;
import acrecall.stage.SampleContent;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class MapPanelTest extends PanelTest {
  @Override
  void open() {
    enterWorld();
    press("M");
  }

  @Test
  void itSaysWhetherRentIsDueAndZooms() {
    receive(
        new HouseNotice.OwnHouse(
            0,
            0,
            HouseType.VILLA,
            false,
            List.of(),
            List.of(new HousePayment(9, 0, 1, "Apple", "Apples")),
            SampleLocations.green(0, 0, 0)));
    assertThat(String.join(" ", rows("map.house")))
        .isEqualTo("Your villa is at " + text("map.place") + ". Rent is due.");
    click("map.zoom");
    long zoomed = draw().digest();
    click("map.zoom");
    assertThat(draw().digest()).isNotEqualTo(zoomed);
  }

  @Test
  void theArrowShowsTheHeading() {
    standAt(SampleLocations.green(0, 0, 225));
    assertThat(arrows())
        .singleElement()
        .matches(
            arrow ->
                Math.abs(arrow.right() + 0.707) < 0.01 && Math.abs(arrow.down() - 0.707) < 0.01);
  }

  @Test
  void aPortalIsNamedWhereItStands() {
    place(
        OBJECT,
        SampleIds.MAN,
        120,
        item("Mine Gate", SampleIds.MAN).objectFlags(ObjectFlag.PORTAL | ObjectFlag.STUCK));
    Arrow player = arrows().getFirst();
    Point corner = within("map.map", 0, 0);
    float x = player.x() - corner.x();
    float y = player.y() - corner.y();
    float pixels = 120f * widget("map.map").width / (153 * 24);

    assertThat(tipAt("map.map", x + pixels, y)).isEqualTo("Mine Gate");
    assertThat(tipAt("map.map", x - pixels, y)).isEmpty();
  }

  @Test
  void aTownIsOnTheMapOnlyIfTheFilesHaveBuildingsThere() {
    Content sample = new SampleContent().content();
    LandBlockInfo built =
        sample.record(
            CellIds.landblock(SampleLocations.INN.groundFloor().cell()) - 1, LandBlockInfo.class);

    assertThat(Towns.in(sample)).isEmpty();
    assertThat(Towns.in(new SampleContent().with(0xA9B4FFFE, built).content()))
        .containsExactly(new Towns.Town("Holtburg", 0xA9B40019));
  }

  @Test
  void aDungeonHasAPlanWithThePlayersLevelInFront() {
    Position head = SampleLocations.DUNGEON_ENTRANCE;
    standAt(head);
    assertThat(text("map.place")).isEqualTo("Dungeon 01E0");

    assertThat(planAt(head, head)).isEqualTo(DungeonPlan.FLOOR);
    assertThat(SampleLocations.DUNGEON_ROOMS)
        .allMatch(room -> planAt(room, room) == DungeonPlan.FLOOR);
    assertThat(planAt(head, SampleLocations.STAIRCASE_HEAD)).isEqualTo(DungeonPlan.OTHER_LEVEL);
    assertThat(
            IntStream.range(0, 12)
                .map(
                    metres ->
                        planAt(
                            head,
                            new Position(
                                head.cell(), new Vector3f(-metres, 0, 0), head.rotation())))
                .distinct())
        .containsExactly(DungeonPlan.FLOOR, DungeonPlan.WALL, DungeonPlan.ROCK);
  }

  private int planAt(Position player, Position place) {
    Content content = worldStage.content();
    MapView view = DungeonPlan.viewAround(player.cell(), content.cell(player.cell()), 2);
    int[] pixels = DungeonPlan.pixels(view, content);
    int side = (int) Math.sqrt(pixels.length);
    return pixels[
        ((int) (side * view.down(MapView.northOf(place.cell(), place.origin())))) * side
            + (int) (side * view.across(MapView.eastOf(place.cell(), place.origin())))];
  }
}
