package acrecall.stage.landblock;

import acrecall.codec.annotations.CellId;
import acrecall.codec.annotations.DataId;
import acrecall.content.place.Building;
import acrecall.content.place.Cell;
import acrecall.content.place.Landblock;
import acrecall.content.place.StaticObjects;
import acrecall.content.records.common.Frame;
import acrecall.content.records.common.Sphere;
import acrecall.content.shape.Model;
import acrecall.stage.assets.ModelPose;
import acrecall.stage.assets.RenderAssetCache;
import acrecall.stage.assets.RenderModel;
import acrecall.stage.draw.Matrices;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.jspecify.annotations.Nullable;

/** A static model: scenery, a building's shell or a cell's furniture. */
public final class StaticModel {
  public final Site site;
  public final RenderModel renderModel;
  public final Sphere bounds;
  public final boolean isBuilding;

  /** Whether it has an animation or a script, so that its parts are posed again for each frame. */
  public final boolean dynamic;

  /** For each part, in the landblock. */
  private final Matrix4x3fc[] matrices;

  /**
   * Identifies a static and its placement.
   *
   * @param cell its indoor cell, or its landblock
   * @param number its index among the statics there
   */
  public record Site(@CellId int cell, int number, @DataId int model, Frame frame, float scale) {
    public long key() {
      return ((long) cell << 32) | number;
    }

    /** A landblock's objects, scenery and buildings, in that order. */
    public static List<Site> outdoors(Landblock block) {
      List<Site> sites = new ArrayList<>();
      add(sites, block.terrain().landblock(), block.objects());
      add(sites, block.terrain().landblock(), block.scenery());
      for (Building building : block.buildings()) {
        sites.add(
            new Site(
                block.terrain().landblock(), sites.size(), building.model(), building.frame(), 1));
      }
      return sites;
    }

    public static List<Site> inside(int id, Cell cell) {
      List<Site> sites = new ArrayList<>();
      add(sites, id, cell.objects());
      return sites;
    }

    private static void add(List<Site> sites, int cell, StaticObjects statics) {
      for (int i = 0; i < statics.count(); i++) {
        sites.add(
            new Site(
                cell, sites.size(), statics.models().get(i), statics.frame(i), statics.scale(i)));
      }
    }
  }

  StaticModel(RenderAssetCache assets, Site site, boolean isBuilding) {
    this.site = site;
    this.isBuilding = isBuilding;
    renderModel = isBuilding ? assets.building(site.model) : assets.renderModel(site.model);
    Model model = renderModel.model();
    dynamic = isDynamic(model);
    matrices = new Matrix4x3fc[renderModel.parts().size()];
    ModelPose modelPose = new ModelPose().setRestPose(site.cell, model, site.scale);
    Matrices.set(modelPose.place, site.frame);
    List<Sphere> spheres = new ArrayList<>();
    for (int part = 0; part < renderModel.parts().size(); part++) {
      matrices[part] = modelPose.mesh(part, new Matrix4x3f());
      spheres.add(Matrices.transform(matrices[part], renderModel.parts().get(part).bounds()));
    }
    bounds =
        dynamic
            ? new Sphere(
                site.frame.origin(), ModelPose.ANIMATION_MARGIN * renderModel.radius() * site.scale)
            : Sphere.around(spheres);
  }

  public static boolean isDynamic(@Nullable Model model) {
    return model != null
        && (model.setup().defaultAnimation() != 0 || model.setup().defaultScript() != 0);
  }

  public Matrix4x3f matrix(int part, Matrix4x3f into) {
    return into.set(matrices[part]);
  }
}
