package acrecall.stage;

import acrecall.content.Content;
import acrecall.content.records.world.Region;
import acrecall.content.terrain.CellIds;
import acrecall.sim.World;
import acrecall.sim.math.CellTransform;
import acrecall.sim.session.Phase;
import acrecall.sim.teleport.PortalSpace;
import acrecall.stage.assets.RenderAssetCache;
import acrecall.stage.camera.CameraBoom;
import acrecall.stage.camera.CameraRig;
import acrecall.stage.camera.FrameCamera;
import acrecall.stage.camera.Viewpoint;
import acrecall.stage.draw.DrawList;
import acrecall.stage.effects.PoseEvaluator;
import acrecall.stage.input.InputState;
import acrecall.stage.landblock.BlockBuilder;
import acrecall.stage.landblock.BlockingLoader;
import acrecall.stage.landblock.RenderBlock;
import acrecall.stage.landblock.RenderCell;
import acrecall.stage.landblock.ResidentBlocks;
import acrecall.stage.scene.FrameInput;
import acrecall.stage.scene.ModelPreview;
import acrecall.stage.scene.SceneBuilder;
import acrecall.stage.sky.GameCalendar;
import acrecall.stage.sky.SkyOptions;
import acrecall.stage.ui.UiHost;
import acrecall.stage.widget.UiAssets;
import acrecall.stage.widget.UiCanvas;
import org.jspecify.annotations.Nullable;

/** Builds a frame's draw list: the world or portal space, and the UI over it. */
final class FrameBuilder {
  /** Portal space stretches the view until its plane is this near. */
  private static final double STRETCHED_PLANE = 0.001;

  final FrameCamera frameCamera = new FrameCamera();
  final BlockingLoader blockingLoader;

  private final Content content;
  private final CameraBoom boom;
  private final SceneBuilder scene;
  private @Nullable FrameInput input;

  /** That of the frame being built. */
  private float fraction;

  private final ModelPreview preview;
  private final UiCanvas canvas;

  FrameBuilder(
      RenderAssetCache assets, UiAssets uiAssets, BlockBuilder blockBuilder, CameraBoom boom) {
    this.boom = boom;
    content = assets.content();
    blockingLoader = new BlockingLoader(blockBuilder);
    scene = new SceneBuilder(assets, frameCamera);
    preview = new ModelPreview(assets);
    canvas = new UiCanvas(assets, uiAssets, preview, frameCamera);
  }

  static int focus(CameraRig rig, World world) {
    return rig.mode() == CameraRig.Mode.FREE ? rig.cell() : PoseEvaluator.cellOfPlayer(world);
  }

  void compose(
      FrameRequest request, float tickFraction, DrawList list, StageState state, UiHost host) {
    fraction = tickFraction;
    World world = host.world();
    PortalSpace space = world.teleport();
    double halfView = state.controls.preferences().halfView();
    if (request.viewpoint() instanceof Viewpoint.Free free) {
      frameCamera.eye.cell = free.cell() != null ? free.cell() : PoseEvaluator.cellOfPlayer(world);
      frameCamera.eye.origin.set(free.point());
      frameCamera.aim(
          StrictMath.toRadians(free.headingDegrees()), StrictMath.toRadians(free.pitchDegrees()));
      frameCamera.open(halfView, request.width(), request.height());
      drawWorld(request, list, state, world, locateFreeCamera(residentOf(request)), 0);
      return;
    }
    double plane = 1 / halfView;
    halfView =
        1 / (plane + (STRETCHED_PLANE - plane) * ModelPreview.ease(stretch(space, fraction)));
    frameCamera.open(halfView, request.width(), request.height());
    Phase phase = world.session().phase();
    if (!space.showsWorld()) {
      preview.drawTunnel(list, space.tunnelSeconds(fraction), world.player(), halfView);
    } else if (state.controls.window() == null
        || space.stage() == PortalSpace.Stage.WORLD_FADING_IN
        || phase == Phase.IN_WORLD
        || phase == Phase.LEAVING) {
      drawFromRig(request, list, state, world);
    }
    drawInterface(list, fraction, request.masksPasswords(), state.hud, host);
  }

  /** At a size other than the recorded one, the UI scales with the frame. */
  void drawInterface(DrawList list, float fraction, boolean masksPasswords, Hud hud, UiHost host) {
    InputState controls = host.controls();
    if (controls.window() != null) {
      float scale =
          Math.min(list.width() / controls.uiWidth(), list.height() / controls.uiHeight());
      hud.draw(canvas.over(list, scale, fraction), masksPasswords, host);
    }
  }

  private static float stretch(PortalSpace space, float fraction) {
    return switch (space.stage()) {
      case WORLD_FADING_OUT, TUNNEL_FADING_OUT -> space.fade(fraction);
      case WORLD_FADING_IN, TUNNEL_FADING_IN -> 1 - space.fade(fraction);
      case OFF, TUNNEL, CONTINUING -> 0;
    };
  }

  private void drawFromRig(FrameRequest request, DrawList list, StageState state, World world) {
    CameraRig rig = state.rig;
    if (rig.mode() == CameraRig.Mode.FREE) {
      rig.placeAt(fraction, frameCamera.eye);
      frameCamera.aim(rig.heading(fraction), rig.pitch());
      drawWorld(request, list, state, world, locateFreeCamera(residentOf(request)), 0);
      return;
    }
    float metres = boom.update(world, rig, fraction, frameCamera);
    if (metres >= 0) {
      drawWorld(
          request,
          list,
          state,
          world,
          focus(rig, world),
          metres < CameraBoom.TOO_NEAR_METRES ? world.player() : 0);
    }
  }

  /** Finds and returns the cell of a camera that passes through walls. */
  private int locateFreeCamera(ResidentBlocks resident) {
    CellTransform eye = frameCamera.eye;
    boolean inDungeon = content.isDungeon(eye.cell);
    int under = CellIds.outdoorsAt(eye.cell, eye.origin.x, eye.origin.y);
    if (!inDungeon && under != 0) {
      eye.enter(under);
    }
    RenderBlock block = resident.mostComplete(eye.cell);
    RenderCell renderCell =
        block == null || (!inDungeon && block.entranceCells.isEmpty())
            ? null
            : block.cellAt(eye.origin);
    eye.cell = renderCell == null ? eye.cell : renderCell.id;
    return eye.cell;
  }

  private ResidentBlocks residentOf(FrameRequest request) {
    return request.resident() != null ? request.resident() : blockingLoader;
  }

  private void drawWorld(
      FrameRequest request, DrawList list, StageState state, World world, int focus, int unseen) {
    double seconds = GameCalendar.gameSeconds(world, fraction);
    Region region = content.record(Region.ID, Region.class);
    int skyOptions = SkyOptions.of(world);
    if (request.timeOfDay() != null && region != null) {
      skyOptions &= ~SkyOptions.ALWAYS_NOON;
      seconds = GameCalendar.secondsAt(region.calendar(), seconds, request.timeOfDay());
    }
    if (input == null) {
      input = new FrameInput(world, state.actors, residentOf(request));
    }
    input.world = world;
    input.actors = state.actors;
    input.resident = residentOf(request);
    input.fraction = fraction;
    input.tick = world.clock().tick() - 1 + (double) fraction;
    input.gameSeconds = seconds;
    input.skyOptions = skyOptions;
    input.focus = focus;
    input.rings = state.controls.preferences().rings();
    input.unseen = unseen;
    scene.draw(list, input);
  }
}
