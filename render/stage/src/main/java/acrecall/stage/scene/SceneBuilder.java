package acrecall.stage.scene;

import static java.util.Objects.requireNonNull;

import acrecall.content.place.Cell;
import acrecall.content.terrain.CellIds;
import acrecall.sim.event.Event;
import acrecall.sim.math.CellTransform;
import acrecall.sim.math.CellTransformView;
import acrecall.stage.assets.LodMesh;
import acrecall.stage.assets.ModelPose;
import acrecall.stage.assets.RenderAssetCache;
import acrecall.stage.assets.RenderModel;
import acrecall.stage.camera.FrameCamera;
import acrecall.stage.draw.Colours;
import acrecall.stage.draw.DrawLayer;
import acrecall.stage.draw.DrawList;
import acrecall.stage.draw.InstanceData;
import acrecall.stage.draw.Rect;
import acrecall.stage.draw.RenderPass;
import acrecall.stage.effects.ActiveEmitter;
import acrecall.stage.effects.EffectActor;
import acrecall.stage.effects.PoseEvaluator;
import acrecall.stage.landblock.CellPortal;
import acrecall.stage.landblock.RenderBlock;
import acrecall.stage.landblock.RenderCell;
import acrecall.stage.landblock.StaticModel;
import acrecall.stage.landblock.ViewRange;
import acrecall.stage.sky.SkyPainter;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.List;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Builds the world's draw layers for a camera. The outdoors is one layer, with the rooms seen
 * through its doorways. An indoor camera adds a second over it, whose exits write only depth so
 * that the first shows through them.
 */
public final class SceneBuilder {
  private static final float DUNGEON_AMBIENT = 0.2f;

  /** The distance covered in a tick at the game's maximum speed. */
  private static final float LONGEST_STRIDE_METRES = 2;

  private final FrameCamera frameCamera;
  private final RenderAssetCache assets;
  private final MeshSubmitter submitter;
  private final LightAssigner lightAssigner;
  private final PortalCuller inside;
  private final PortalCuller outside;
  private final SkyPainter sky;
  private final PoseEvaluator poses;
  private final ViewRange range = new ViewRange();
  private final ModelPose modelPose = new ModelPose();
  private final Matrix4x3f scratch = new Matrix4x3f();
  private final Vector3f point = new Vector3f();
  private final LongOpenHashSet drawn = new LongOpenHashSet();
  private final Rect outdoors = new Rect();

  public SceneBuilder(RenderAssetCache assets, FrameCamera frameCamera) {
    this.assets = assets;
    this.frameCamera = frameCamera;
    submitter = new MeshSubmitter(frameCamera);
    lightAssigner = new LightAssigner(frameCamera);
    inside = new PortalCuller(frameCamera);
    outside = new PortalCuller(frameCamera);
    sky = new SkyPainter(assets, frameCamera);
    poses = new PoseEvaluator(assets.content());
  }

  public void draw(DrawList list, FrameInput now) {
    inside.clear();
    outside.clear();
    RenderBlock home = blockOf(frameCamera.eye.cell, now);
    RenderCell room = home == null ? null : home.indoorCell(frameCamera.eye.cell);
    if (home != null && room != null) {
      inside.lookFrom(home, room);
      outdoors.set(inside.outdoors);
    } else if (frameCamera.eye.isIndoors()) {
      return;
    } else {
      outdoors.set(frameCamera.view);
    }
    sky.setTime(now.gameSeconds, now.skyOptions, now.actors.fogOverride(), now.tick);
    gatherLights(now);
    if (!outdoors.isEmpty()) {
      list.clearTo(sky.fogColour());
      drawOutdoors(list, begin(list, now), now);
    }
    if (room != null) {
      DrawLayer layer = begin(list, now);
      drawExits(layer, inside, RenderPass.SEAL);
      drawCells(list, layer, inside, now);
      drawObjects(list, layer, inside, now);
    }
  }

  private static @Nullable RenderBlock blockOf(int cell, FrameInput now) {
    return CellIds.landblock(cell) == CellIds.landblock(now.focus)
        ? now.resident.mostComplete(cell)
        : now.resident.block(RenderBlock.outsideKey(cell));
  }

  /** Indoors, sunlight applies only if the player's own cell can see outside. */
  private DrawLayer begin(DrawList list, FrameInput now) {
    DrawLayer layer = list.addLayer();
    frameCamera.project(layer.projection);
    layer.light.set(sky.light());
    Cell cell = CellIds.isIndoors(now.focus) ? assets.content().cell(now.focus) : null;
    if (cell != null && !cell.seenOutside()) {
      layer.light.indoors(Colours.WHITE, DUNGEON_AMBIENT);
    }
    drawn.clear();
    return layer;
  }

  private void gatherLights(FrameInput now) {
    lightAssigner.clear();
    if (now.focus == PoseEvaluator.cellOfPlayer(now.world)
        && poses.ofObject(now.world, now.world.player(), now.fraction, modelPose)) {
      lightAssigner.addFill(modelPose.cell, modelPose.place);
    } else {
      point.set(frameCamera.eye.origin).z -= 2;
      lightAssigner.addFill(frameCamera.eye.cell, scratch.translation(point));
    }
    for (int i = 0; i < now.actors.objectCount(); i++) {
      EffectActor actor = now.actors.objectAt(i);
      if (actor.isLit()
          && mayBeIndoors(actor, now)
          && poses.of(actor, now.world, now.fraction, modelPose)
          && CellIds.isIndoors(modelPose.cell)) {
        lightAssigner.add(modelPose);
      }
    }
  }

  private static boolean mayBeIndoors(EffectActor actor, FrameInput now) {
    CellTransformView spot = now.world.positions().spotOf(actor.id());
    return spot == null || spot.isIndoors();
  }

  private void drawOutdoors(DrawList list, DrawLayer layer, FrameInput now) {
    drawSky(layer, now);
    range.around(assets.content(), now.focus, now.rings);
    for (int i = 1; i < range.size(); i++) {
      RenderBlock block = blockOf(range.key(i), now);
      if (block != null && frameCamera.isInFrustum(outdoors, block.key, block.bounds)) {
        drawBlock(layer, block, now);
        outside.lookInto(block, outdoors);
      }
    }
    drawExits(layer, outside, RenderPass.DOORWAY);
    drawCells(list, layer, outside, now);
    drawObjects(list, layer, outside, now);
  }

  private void drawSky(DrawLayer layer, FrameInput now) {
    for (int body = 0; body < sky.bodyCount(); body++) {
      RenderPass pass = sky.passOf(body, !CellIds.isIndoors(now.focus));
      if (pass == null) {
        continue;
      }
      sky.draw(layer, pass, body, now.tick / Event.TICKS_PER_SECOND);
      EffectActor actor = now.actors.ofSkyBody(body);
      if (actor != null && poses.of(actor, now.world, now.fraction, modelPose)) {
        drawSkyParticles(layer, pass, actor, now);
      }
    }
  }

  private void drawSkyParticles(
      DrawLayer layer, RenderPass pass, EffectActor actor, FrameInput now) {
    submitter.instanceData.shading = sky.shading();
    submitter.instanceData.lightList = 0;
    for (int i = 0; i < actor.emitterCount(); i++) {
      ActiveEmitter emitter = actor.emitterAt(i);
      Matrix4x3f source =
          frameCamera.fromEye(modelPose.cell, modelPose.frame(emitter.part(), scratch));
      for (int particle = 0; particle < emitter.size(); particle++) {
        emitter.place(particle, now.tick, source, frameCamera, submitter.instanceData.plain());
        submitter.addToSky(layer, pass, emitter.lodMesh(assets));
      }
    }
  }

  private InstanceData inBlock(int cell) {
    frameCamera.fromEye(cell, submitter.instanceData.plain().matrix.identity());
    return submitter.instanceData;
  }

  private void drawBlock(DrawLayer layer, RenderBlock block, FrameInput now) {
    LightAssigner.lightBySun(submitter.instanceData);
    if (block.ground != null) {
      layer.add(RenderPass.LAND, block.ground, inBlock(block.key));
    }
    block.staticBatch.visit(
        frameCamera,
        outdoors,
        block,
        submitter.instanceData.plain().matrix,
        layer,
        submitter,
        point);
    for (int i = 0; i < block.dynamic.size(); i++) {
      drawStatic(layer, outdoors, block.dynamic.get(i), now);
    }
  }

  private void drawExits(DrawLayer layer, PortalCuller culler, RenderPass pass) {
    for (int i = 0; i < culler.exits.size(); i++) {
      CellPortal exit = culler.exits.get(i);
      layer.add(pass, requireNonNull(exit.exitMesh()), inBlock(exit.targetCell()));
    }
  }

  private void drawCells(DrawList list, DrawLayer layer, PortalCuller culler, FrameInput now) {
    for (int i = 0; i < culler.size(); i++) {
      RenderCell renderCell = culler.cell(i);
      lightAssigner.lightRoom(submitter.instanceData, renderCell, list.pointLights());
      frameCamera.fromEye(
          renderCell.id, submitter.instanceData.plain().matrix.set(renderCell.place));
      layer.add(renderCell.shape, submitter.instanceData);
      for (int j = 0; j < renderCell.statics.size(); j++) {
        StaticModel staticModel = renderCell.statics.get(j);
        if ((staticModel.dynamic
                || frameCamera.isInFrustum(culler.clip(i), renderCell.id, staticModel.bounds))
            && drawn.add(staticModel.site.key())) {
          lightAssigner.lightObject(
              submitter.instanceData,
              culler.block(i).indoorCell(staticModel.site.cell()),
              staticModel.bounds.origin(),
              staticModel.bounds.radius(),
              list.pointLights());
          drawStatic(layer, frameCamera.view, staticModel, now);
        }
      }
    }
  }

  private void drawStatic(DrawLayer layer, Rect clip, StaticModel staticModel, FrameInput now) {
    int cell = staticModel.site.cell();
    EffectActor actor = staticModel.dynamic ? now.actors.at(staticModel.site) : null;
    if (actor != null) {
      poses.of(actor, now.world, now.fraction, modelPose);
      RenderModel body =
          !frameCamera.isInFrustum(clip, cell, staticModel.bounds)
              ? null
              : staticModel.isBuilding ? staticModel.renderModel : actor.renderModel(assets);
      drawActor(layer, clip, actor, body, now);
    } else if (frameCamera.isInFrustum(clip, cell, staticModel.bounds)) {
      if (staticModel.dynamic) {
        poses.ofStatic(staticModel.site, now.world.clock().tick(), modelPose);
        submitter.add(layer, clip, staticModel.renderModel, modelPose, null, now.tick);
        return;
      }
      submitter.instanceData.plain();
      for (int part = 0; part < staticModel.renderModel.parts().size(); part++) {
        frameCamera.fromEye(cell, staticModel.matrix(part, submitter.instanceData.matrix));
        submitter.add(layer, clip, staticModel.renderModel.parts().get(part));
      }
    }
  }

  private void drawObjects(DrawList list, DrawLayer layer, PortalCuller culler, FrameInput now) {
    for (int i = 0; i < now.actors.objectCount(); i++) {
      EffectActor actor = now.actors.objectAt(i);
      if (!actor.hasEntered(now.world.clock().tick())
          || isWellOutOfView(actor, now)
          || !poses.of(actor, now.world, now.fraction, modelPose)
          || !isInRange(modelPose.cell, now)) {
        continue;
      }
      RenderBlock block = blockOf(modelPose.cell, now);
      RenderCell renderCell = block == null ? null : block.indoorCell(modelPose.cell);
      if (block == null || (renderCell == null && CellIds.isIndoors(modelPose.cell))) {
        continue;
      }
      float radius =
          ModelPose.ANIMATION_MARGIN * modelPose.scale * actor.renderModel(assets).radius();
      if (isVisible(culler, renderCell, radius)) {
        Matrix4x3f at = frameCamera.fromEye(modelPose.cell, scratch.set(modelPose.place));
        boolean seen =
            actor.isShown(now.world)
                && actor.id() != now.unseen
                && frameCamera.isInFrustum(frameCamera.view, at.getTranslation(point), radius);
        lightAssigner.lightObject(
            submitter.instanceData,
            renderCell,
            modelPose.place.getTranslation(point),
            radius / ModelPose.ANIMATION_MARGIN,
            list.pointLights());
        drawActor(layer, frameCamera.view, actor, seen ? actor.renderModel(assets) : null, now);
      }
    }
  }

  /** An early cull by its position at the tick, which avoids evaluating a pose. */
  private boolean isWellOutOfView(EffectActor actor, FrameInput now) {
    CellTransformView spot = actor.emitterCount() > 0 ? null : now.world.whereIs(actor.id());
    return spot != null
        && actor.overrides().isUnscaled()
        && !frameCamera.isInFrustum(
            frameCamera.view,
            frameCamera.fromEye(spot.cell(), point.set(spot.origin())),
            ModelPose.ANIMATION_MARGIN * actor.scale() * actor.renderModel(assets).radius()
                + LONGEST_STRIDE_METRES);
  }

  private static boolean isInRange(int cell, FrameInput now) {
    return Math.max(
            Math.abs(CellIds.blockX(cell) - CellIds.blockX(now.focus)),
            Math.abs(CellIds.blockY(cell) - CellIds.blockY(now.focus)))
        <= now.rings;
  }

  /**
   * Whether the model posed in {@link #modelPose} is in a cell that a layer shows, or overlaps one.
   */
  private boolean isVisible(PortalCuller culler, @Nullable RenderCell renderCell, float radius) {
    boolean showsOutdoors = culler.equals(outside);
    if (renderCell == null ? showsOutdoors : culler.has(renderCell.id)) {
      return true;
    }
    List<CellPortal> ways = renderCell == null ? culler.exits : renderCell.portals;
    for (int i = 0; i < ways.size(); i++) {
      CellPortal way = ways.get(i);
      boolean leadsToVisibleCell =
          renderCell == null || (way.leadsOutside() ? showsOutdoors : culler.has(way.targetCell()));
      modelPose.place.getTranslation(point);
      point.x += CellTransform.eastOf(way.targetCell(), modelPose.cell);
      point.y += CellTransform.northOf(way.targetCell(), modelPose.cell);
      if (leadsToVisibleCell && way.isCrossedBy(point, radius)) {
        return true;
      }
    }
    return false;
  }

  /** With no body, it draws only the actor's particles. */
  private void drawActor(
      DrawLayer layer, Rect clip, EffectActor actor, @Nullable RenderModel body, FrameInput now) {
    if (body != null && !actor.overrides().isNoDraw()) {
      submitter.add(layer, clip, body, modelPose, actor.overrides(), now.tick);
    }
    for (int i = 0; i < actor.emitterCount(); i++) {
      ActiveEmitter emitter = actor.emitterAt(i);
      Matrix4x3f source =
          frameCamera.fromEye(modelPose.cell, modelPose.frame(emitter.part(), scratch));
      LodMesh lodMesh = emitter.lodMesh(assets);
      if (emitter.size() == 0
          || (actor.isStatic()
              && !frameCamera.isInFrustum(clip, source.getTranslation(point), emitter.reach()))) {
        continue;
      }
      for (int particle = 0; particle < emitter.size(); particle++) {
        emitter.place(particle, now.tick, source, frameCamera, submitter.instanceData.plain());
        submitter.add(layer, clip, lodMesh);
      }
    }
  }
}
