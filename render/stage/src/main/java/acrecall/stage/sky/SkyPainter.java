package acrecall.stage.sky;

import acrecall.content.math.DeterministicTrig;
import acrecall.content.records.world.Region;
import acrecall.content.records.world.Sky;
import acrecall.stage.assets.ModelPose;
import acrecall.stage.assets.RenderAssetCache;
import acrecall.stage.assets.RenderModel;
import acrecall.stage.camera.FrameCamera;
import acrecall.stage.draw.Colours;
import acrecall.stage.draw.DrawLayer;
import acrecall.stage.draw.InstanceData;
import acrecall.stage.draw.LayerLighting;
import acrecall.stage.draw.RenderPass;
import acrecall.stage.draw.Shading;
import acrecall.stage.draw.SurfacedMesh;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Computes the light and fog and draws the sky, interpolated between two keyframes of the day's
 * weather.
 */
public final class SkyPainter {
  /** Objects get this share of the sun as ambient light, which the ground does not. */
  private static final float SUN_AS_AMBIENT = 0.2f;

  /** Retail raises an hour's ambient level to this. */
  private static final float LEAST_AMBIENT = 0.2f;

  /** Where an administrator's fog fades in from, if the weather has no fog. */
  private static final float CLEAR_AIR_METRES = 2000;

  private final RenderAssetCache assets;
  private final FrameCamera frameCamera;
  private final SkyKeyframes keys = new SkyKeyframes();
  private final LayerLighting light = new LayerLighting();
  private final InstanceData instanceData = new InstanceData();
  private final ModelPose modelPose = new ModelPose();
  private final Int2ObjectOpenHashMap<RenderModel> models = new Int2ObjectOpenHashMap<>();
  private int fogColour;
  private boolean fogOverridden;

  public SkyPainter(RenderAssetCache assets, FrameCamera frameCamera) {
    this.assets = assets;
    this.frameCamera = frameCamera;
  }

  public void setTime(double gameSeconds, int options, FogOverride override, double tick) {
    keys.setTime(assets.content().record(Region.ID, Region.class), gameSeconds, options);
    Sky.Hour from = keys.from;
    Sky.Hour to = keys.to;
    float brightness = keys.blend(from.sunBrightness(), to.sunBrightness());
    double bearing = StrictMath.toRadians(keys.blend(from.sunHeading(), to.sunHeading()));
    double pitch = StrictMath.toRadians(keys.blend(from.sunPitch(), to.sunPitch()));
    double level = brightness * DeterministicTrig.sceneCos(pitch);
    light.clear();
    light.sun(
        (float) (level * DeterministicTrig.sceneSin(bearing)),
        (float) (level * DeterministicTrig.sceneCos(bearing)),
        (float) (brightness * DeterministicTrig.sceneSin(pitch)),
        Colours.mix(from.sunColour(), to.sunColour(), keys.share));

    float ambient =
        Math.max(LEAST_AMBIENT, keys.blend(from.ambientBrightness(), to.ambientBrightness()));
    int ambientColour = Colours.mix(from.ambientColour(), to.ambientColour(), keys.share);
    boolean foggy = (options & SkyOptions.NO_FOG) == 0 && from.fogMode() != 0 && to.fogMode() != 0;
    float near = foggy ? keys.blend(from.fogNear(), to.fogNear()) : CLEAR_AIR_METRES;
    float far = foggy ? keys.blend(from.fogFar(), to.fogFar()) : CLEAR_AIR_METRES;
    fogColour = Colours.mix(from.fogColour(), to.fogColour(), keys.share);

    FogOverride.Preset preset = override.preset();
    fogOverridden = preset != null;
    if (preset != null) {
      float share = override.share(tick);
      ambient += (preset.ambientBrightness() - ambient) * share;
      ambientColour = Colours.mix(ambientColour, preset.ambientColour(), share);
      fogColour = Colours.mix(fogColour, preset.fogColour(), share);
      near -= near * share;
      far += (preset.fogFar() - far) * share;
    }
    light.ambient(ambientColour, ambient, ambient + SUN_AS_AMBIENT * brightness);
    if (foggy || fogOverridden) {
      light.fog(fogColour, near, far);
    }
  }

  public LayerLighting light() {
    return light;
  }

  public int fogColour() {
    return fogColour;
  }

  public int bodyCount() {
    return keys.bodyCount();
  }

  /** How the sky's bodies and their particles are shaded. */
  public Shading shading() {
    return fogOverridden ? Shading.FOGGED_SKY : Shading.SKY;
  }

  /**
   * The pass of a body and its particles; null if it is not drawn. Rain falls only on a player who
   * is outdoors.
   */
  public @Nullable RenderPass passOf(int body, boolean outdoors) {
    int properties = keys.body(body).properties();
    if (keys.modelOf(body) == 0) {
      return null;
    }
    if ((properties & SkyKeyframes.OVER_THE_WORLD) != 0) {
      return outdoors ? RenderPass.WEATHER : null;
    }
    return fogOverridden && (properties & SkyKeyframes.HIDDEN_BY_FOG_OVERRIDE) != 0
        ? null
        : RenderPass.BACKDROP;
  }

  public void draw(DrawLayer layer, RenderPass pass, int body, double seconds) {
    int model = keys.modelOf(body);
    RenderModel renderModel = models.get(model);
    if (renderModel == null) {
      renderModel = assets.renderModel(model);
      models.put(model, renderModel);
    }
    float eye = frameCamera.eye.origin.z;
    keys.rotate(
        body,
        modelPose
            .setRestPose(0, renderModel.model(), 1)
            .place
            .setTranslation(0, 0, keys.heightOf(body, eye) - eye));
    applyOverrides(body, seconds);
    for (int part = 0; part < renderModel.parts().size(); part++) {
      SurfacedMesh shape = renderModel.parts().get(part).shape(0);
      if (shape != null) {
        modelPose.mesh(part, instanceData.matrix);
        layer.add(pass, shape, instanceData);
      }
    }
  }

  /** An override is in hundredths, and applies only where both keyframes have it. */
  private void applyOverrides(int body, double seconds) {
    instanceData.plain().shading = shading();
    instanceData.scrollU = keys.body(body).textureVelocityU() * seconds;
    instanceData.scrollV = keys.body(body).textureVelocityV() * seconds;
    Sky.Change earlier = SkyKeyframes.changeOf(keys.from, body);
    Sky.Change later = SkyKeyframes.changeOf(keys.to, body);
    if (earlier == null || later == null) {
      return;
    }
    if (earlier.luminosity() > 0 && later.luminosity() > 0) {
      instanceData.luminosity = keys.blend(earlier.luminosity(), later.luminosity()) / 100;
    }
    if (earlier.maxBrightness() > 0 && later.maxBrightness() > 0) {
      instanceData.diffuse = keys.blend(earlier.maxBrightness(), later.maxBrightness()) / 100;
    }
    if (earlier.translucency() >= 0 && later.translucency() >= 0) {
      instanceData.fade(1 - keys.blend(earlier.translucency(), later.translucency()) / 100);
    }
  }
}
