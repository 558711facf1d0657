package acrecall.stage;

import acrecall.content.Content;
import acrecall.sim.SimOutputs;
import acrecall.sim.StateMachine;
import acrecall.sim.World;
import acrecall.sim.core.Sim;
import acrecall.sim.event.Event;
import acrecall.stage.assets.RenderAssetCache;
import acrecall.stage.camera.Camera;
import acrecall.stage.camera.FrameCamera;
import acrecall.stage.camera.Viewpoint;
import acrecall.stage.camera.WorldCoordinates;
import acrecall.stage.draw.DrawList;
import acrecall.stage.input.Input;
import acrecall.stage.survey.SurveyData;
import acrecall.stage.survey.SurveyReader;
import acrecall.stage.survey.SurveyView;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * The presentation layer: turns the core's state into frames and sounds, and raw input into
 * commands. Call it with each event just after the core. Without content it draws only the survey
 * view.
 */
public final class Stage extends StateMachine<StageState> {
  private final Sim sim;
  private final SurveyView survey = new SurveyView();
  private final @Nullable WorldStage worldStage;

  public Stage(Sim sim) {
    this(sim, sim.world().baseContent(), RenderAssetCache.USUAL_BUDGET_BYTES);
  }

  /**
   * The budget is for decoded meshes and textures on the heap. It changes no frame.
   *
   * @param content the core's with no overlay, or a view of it that logs the stage's reads apart
   */
  public Stage(Sim sim, @Nullable Content content, long budgetBytes) {
    super(new StageState(), StageStateSchema.SCHEMA, StageStateSchema.FACETS);
    this.sim = sim;

    worldStage = content == null ? null : new WorldStage(sim, this::root, content, budgetBytes);
  }

  @Override
  public void apply(Event event, SimOutputs outputs) {
    if (event instanceof Event.Tick) {
      root().trails.update(sim.world());
    }
    if (worldStage != null) {
      worldStage.onEvent(event, outputs);
    }
  }

  @Override
  protected void restored(StageState fresh) {
    if (worldStage != null) {
      worldStage.followOverlay();
    }
  }

  /** Offers an input to the UI first, and then to the camera and the movement keys. */
  public void handleInput(Input input) {
    if (worldStage != null) {
      worldStage.handleInput(input);
    }
  }

  /** Null without content. */
  public @Nullable WorldStage worldStage() {
    return worldStage;
  }

  /** The frame of the last tick. */
  public DrawList compose(Viewpoint viewpoint, int width, int height) {
    return compose(new FrameRequest(viewpoint, width, height), new DrawList());
  }

  /** The objects that have a position, with their trails. */
  public SurveyData survey() {
    return SurveyReader.survey(sim.world(), root().trails);
  }

  /** The camera of the frame just built; null if that frame did not show the world. */
  public @Nullable Camera cameraOf(FrameRequest request) {
    World world = sim.world();
    if (worldStage == null || request.viewpoint() instanceof Viewpoint.Overhead) {
      Camera camera =
          request.viewpoint().cameraAround(world.positions().positionOf(world.player()));
      return camera != null ? camera : SurveyView.cameraFor(survey());
    }
    FrameCamera frameCamera = worldStage.frameCamera();
    Vector3dc eye = WorldCoordinates.cornerOf(frameCamera.eye.cell).add(frameCamera.eye.origin);
    Vector3dc forward =
        new Vector3d(frameCamera.axes.m10(), frameCamera.axes.m11(), frameCamera.axes.m12());
    boolean shown =
        frameCamera.eye.isSomewhere()
            && (world.teleport().showsWorld() || request.viewpoint() instanceof Viewpoint.Free);
    return shown
        ? new Camera(eye, forward, Math.min(frameCamera.view.right, frameCamera.view.bottom))
        : null;
  }

  /** Fills a draw list with a frame. This changes no state. */
  public DrawList compose(FrameRequest request, DrawList list) {
    return compose(request, request.fraction(), list);
  }

  /** As above at another fraction of the tick, so that a window need not make a request a frame. */
  public DrawList compose(FrameRequest request, float fraction, DrawList list) {
    list.begin(request.width(), request.height());
    if (worldStage != null && !(request.viewpoint() instanceof Viewpoint.Overhead)) {
      worldStage.compose(request, fraction, list);
    } else {
      World world = sim.world();
      SurveyData data = survey();
      Camera camera =
          request.viewpoint().cameraAround(world.positions().positionOf(world.player()));
      (camera == null
              ? survey.draw(data, request.width(), request.height())
              : survey.draw(data, request.width(), request.height(), camera))
          .addTo(list);
    }
    return list.finish();
  }
}
