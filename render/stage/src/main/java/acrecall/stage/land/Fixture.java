package acrecall.stage.land;

import acrecall.codec.meaning.CellId;
import acrecall.codec.meaning.DataId;
import acrecall.content.place.Cell;
import acrecall.content.place.Landblock;
import acrecall.content.place.Statics;
import acrecall.content.records.common.Frame;
import acrecall.content.shape.Model;
import acrecall.stage.draw.Affine;
import acrecall.stage.looks.Costume;
import acrecall.stage.looks.Stance;
import acrecall.stage.looks.Studio;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A model that stands still: scenery, a building's shell or a cell's furniture. */
public final class Fixture {
  public final Site site;
  public final Costume costume;
  public final Ball bounds;

  /** It has an animation or a script, so its parts are placed afresh for each frame. */
  public final boolean lively;

  /** For each part, in the landblock. */
  private final float[] matrices;

  /**
   * Where a static stands.
   *
   * @param cell its indoor cell, or its landblock
   * @param number its place among the statics there
   */
  public record Site(@CellId int cell, int number, @DataId int model, Frame frame, float scale) {
    public long key() {
      return ((long) cell << 32) | number;
    }

    /** A landblock's objects, scenery and buildings. */
    public static List<Site> outdoors(Landblock block) {
      List<Site> sites = new ArrayList<>();
      add(sites, block.terrain().landblock(), block.objects());
      add(sites, block.terrain().landblock(), block.scenery());
      block
          .buildings()
          .forEach(
              building ->
                  sites.add(
                      new Site(
                          block.terrain().landblock(),
                          sites.size(),
                          building.model(),
                          building.frame(),
                          1)));
      return sites;
    }

    public static List<Site> inside(int id, Cell cell) {
      List<Site> sites = new ArrayList<>();
      add(sites, id, cell.objects());
      return sites;
    }

    private static void add(List<Site> sites, int cell, Statics statics) {
      for (int i = 0; i < statics.count(); i++) {
        sites.add(
            new Site(
                cell, sites.size(), statics.models().get(i), statics.frame(i), statics.scale(i)));
      }
    }
  }

  Fixture(Studio studio, Site site) {
    this.site = site;
    costume = studio.costume(site.model);
    Model model = costume.model();
    lively = isLively(model);
    matrices = new float[Affine.FLOATS * costume.parts().size()];
    Stance stance = new Stance().stand(site.cell, model, site.scale);
    stance.place.set(site.frame);
    List<Ball> balls = new ArrayList<>();
    for (int part = 0; part < costume.parts().size(); part++) {
      Affine matrix = stance.mesh(part, new Affine());
      matrix.store(matrices, part * Affine.FLOATS);
      balls.add(Ball.of(costume.parts().get(part).bounds(), matrix));
    }
    bounds =
        lively
            ? Ball.at(site.frame.origin(), Stance.SWING * costume.radius() * site.scale)
            : Ball.around(balls);
  }

  public static boolean isLively(@Nullable Model model) {
    return model != null
        && (model.setup().defaultAnimation() != 0 || model.setup().defaultScript() != 0);
  }

  public Affine matrix(int part, Affine into) {
    return into.set(matrices, part * Affine.FLOATS);
  }
}
