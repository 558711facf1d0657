package acrecall.sample.places;

import static acrecall.sample.modelling.GeometryMath.place;
import static acrecall.sample.modelling.GeometryMath.v;
import static acrecall.sample.modelling.Noise.chance;
import static java.lang.StrictMath.TAU;
import static java.lang.StrictMath.atan2;
import static java.lang.StrictMath.cos;
import static java.lang.StrictMath.sin;
import static java.lang.StrictMath.toDegrees;

import acrecall.content.math.Quaternions;
import acrecall.content.math.Vectors;
import acrecall.content.records.common.Frame;
import acrecall.sample.props.StaticProp;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3fc;

/** The outdoor statics with fixed positions, as opposed to procedurally scattered scenery. */
final class Landmarks {
  /** A prop on the ground, at a point of the {@link IslandTerrain}. */
  record Stand(StaticProp prop, double east, double north, double degrees) {}

  private Landmarks() {}

  private static Stand green(StaticProp prop, double east, double north, double degrees) {
    return new Stand(prop, TownLayout.MIDDLE + east, TownLayout.MIDDLE + north, degrees);
  }

  static List<Stand> all() {
    List<Stand> all =
        new ArrayList<>(
            List.of(
                green(StaticProp.SHOWCASE, 9, 17, 0),
                green(StaticProp.FOUNTAIN, 11, 9.5, 0),
                green(StaticProp.OAK, 19, 19, 0),
                green(StaticProp.BENCH, 16.5, 13, 60),
                green(StaticProp.SIGNPOST, -5.2, 5.2, 0),
                green(StaticProp.STALL, 10, -9, 0),
                green(StaticProp.SMITH_STALL, 16, -9, 0),
                green(StaticProp.TAILOR_STALL, 9, -16, 270),
                green(StaticProp.BARREL, 13, -10, 0),
                green(StaticProp.CRATE, 19, -9.5, 20),
                green(StaticProp.BIRCH, 19, -19, 0),
                new Stand(
                    StaticProp.ARBOUR,
                    IslandTerrain.metres(IslandTerrain.CIRCLE) - 18,
                    TownLayout.MIDDLE + 11,
                    0),
                new Stand(
                    StaticProp.GREAT_OAK,
                    IslandTerrain.metres(IslandTerrain.CIRCLE) + 8,
                    TownLayout.MIDDLE + 30,
                    0),
                new Stand(
                    StaticProp.MINE_GATE,
                    IslandTerrain.metres(IslandTerrain.MINE) - 6,
                    TownLayout.MIDDLE + 4,
                    90),
                new Stand(
                    StaticProp.TOWER,
                    TownLayout.MIDDLE + 12,
                    IslandTerrain.metres(IslandTerrain.LOOKOUT) + 12,
                    0),
                new Stand(
                    StaticProp.TOWER,
                    TownLayout.MIDDLE + 14,
                    IslandTerrain.metres(IslandTerrain.BEACH) + 12,
                    0)));
    for (int i = 0; i < 9; i++) {
      all.add(
          new Stand(
              StaticProp.MENHIR,
              IslandTerrain.metres(IslandTerrain.CIRCLE) + 11 * sin(TAU * (i + 0.25) / 9),
              TownLayout.MIDDLE + 11 * cos(TAU * (i + 0.25) / 9),
              40 * i + 10));
    }
    TownLayout.LOTS.forEach(lot -> garden(all, lot));
    for (int quarter = 0; quarter < 4; quarter++) {
      Frame turned = place(TownLayout.MIDDLE, TownLayout.MIDDLE, 0, 90 * quarter);
      for (int i = 0; i < 4; i++) {
        all.add(stand(StaticProp.LAMP, turned, i % 2 == 0 ? 4.8 : -4.8, 6 + 20 * i, 0));
      }
      for (int i = 0; i < 9; i++) {
        all.add(stand(StaticProp.FENCE, turned, 30 + 4 * i, 54, 0));
      }
      for (int i = 0; i < 12; i++) {
        all.add(
            stand(
                i % 3 == 0 ? StaticProp.OAK : StaticProp.BIRCH,
                turned,
                30 + 16 * (i % 4) + 6 * chance(i, quarter, 1),
                60 + 12 * (i / 4) + 5 * chance(i, quarter, 2),
                77 * i));
      }
    }
    return all;
  }

  private static void garden(List<Stand> all, TownLayout.Lot lot) {
    double east = lot.house().width() / 2;
    double front = lot.house().depth() / 2;
    all.add(stand(StaticProp.BARREL, lot.frame(), east - 0.7, front + 0.6, 0));
    all.add(stand(StaticProp.BENCH, lot.frame(), -3.2, front + 0.5, 0));
    all.add(stand(StaticProp.BUSH, lot.frame(), -east - 0.6, front - 0.5, 0));
    for (int i = 0; i < 4; i++) {
      all.add(stand(StaticProp.FLOWERS, lot.frame(), 2.2 + 0.8 * i, front + 0.7, 50 * i));
    }
  }

  private static Stand stand(StaticProp prop, Frame frame, double x, double y, double degrees) {
    Vector3fc at = frame.toOuter(v(x, y, 0));
    Vector3fc ahead = Quaternions.rotated(frame.orientation(), Vectors.NORTH);
    return new Stand(prop, at.x(), at.y(), degrees + toDegrees(atan2(ahead.x(), ahead.y())));
  }
}
