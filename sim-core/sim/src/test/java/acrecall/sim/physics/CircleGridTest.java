package acrecall.sim.physics;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.content.Content;
import acrecall.sample.ids.SampleIds;
import acrecall.sim.Scene;
import acrecall.sim.math.CellTransform;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CircleGridTest {
  private final Content content = Scene.sampleWorld();

  private Collider collider(int id) {
    CollisionFilter filter = new CollisionFilter();
    filter.id = id;
    return Collider.of(content, content.model(SampleIds.BOAR), 1, new CellTransform(), filter);
  }

  /** The circles lie over more ground than the grid covers, so it wraps around. */
  @ParameterizedTest
  @ValueSource(ints = {3, 6})
  void itFindsJustWhatALookAtEveryCircleFinds(int bits) {
    SplittableRandom random = new SplittableRandom(bits);
    CircleGrid grid = new CircleGrid(0.5f, bits);
    List<Collider> all = IntStream.range(0, 300).mapToObj(this::collider).toList();
    Map<Collider, Vector3f> circles = new LinkedHashMap<>();
    int found = 0;
    for (int round = 0; round < 4000; round++) {
      Collider one = all.get(random.nextInt(all.size()));
      Vector3f circle =
          new Vector3f(random.nextFloat(40), random.nextFloat(40), random.nextFloat(1));
      if (round % 4 == 0) {
        CircleGrid.remove(one);
        circles.remove(one);
      } else {
        grid.place(one, circle.x, circle.y, circle.z);
        circles.put(one, circle);
      }
      float east = random.nextFloat(40);
      float north = random.nextFloat(40);
      float radius = random.nextFloat(round % 50 == 0 ? 30 : 2);

      int count = grid.find(east, north, radius);

      assertThat(IntStream.range(0, count).map(i -> grid.found(i).filter.id).sorted().toArray())
          .isEqualTo(
              circles.entrySet().stream()
                  .filter(
                      each -> {
                        Vector3f at = each.getValue();
                        return (at.x - east) * (at.x - east) + (at.y - north) * (at.y - north)
                            < (radius + at.z) * (radius + at.z);
                      })
                  .mapToInt(each -> each.getKey().filter.id)
                  .sorted()
                  .toArray());
      found += count;
    }
    assertThat(found).isGreaterThan(4000);
  }

  @Test
  void aFullListOfNeighboursKeepsTheLowestIdsInTheirUnsignedOrderWithTheirCircles() {
    NearColliders near = new NearColliders();
    for (int i = 0; i < 100; i++) {
      int number = i * 37 % 100;
      near.add(collider(Integer.MAX_VALUE - 9 + number), new Vector3f(10f * number, 0, 0));
    }

    assertThat(near.count()).isEqualTo(NearColliders.MAX_NEAR);
    for (int i = 0; i < near.count(); i++) {
      assertThat(near.get(i).filter.id).isEqualTo(Integer.MAX_VALUE - 9 + i);
      assertThat(near.mayTouch(i, new Vector3f(10f * i, 0, 0), 0.5f)).isTrue();
      assertThat(near.mayTouch(i, new Vector3f(10f * i + 5, 0, 0), 0.5f)).isFalse();
    }
  }
}
