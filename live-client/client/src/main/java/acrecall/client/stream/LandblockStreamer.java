package acrecall.client.stream;

import acrecall.content.records.look.ObjDesc;
import acrecall.content.terrain.CellIds;
import acrecall.sim.math.CellTransformView;
import acrecall.stage.WorldStage;
import acrecall.stage.assets.RenderAssetCache;
import acrecall.stage.assets.RenderModel;
import acrecall.stage.draw.SubMesh;
import acrecall.stage.draw.Texture;
import acrecall.stage.effects.EffectActor;
import acrecall.stage.landblock.RenderBlock;
import acrecall.stage.landblock.ResidentBlocks;
import acrecall.stage.landblock.ViewRange;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the landblocks in range of the camera resident, nearest first, and preloads objects' models
 * before their first frame. A block is published whole, once all of it is on the GPU.
 */
public final class LandblockStreamer implements ResidentBlocks, AutoCloseable {
  /** The upload budget of one frame. The last submesh may exceed it. */
  public static final long BYTES_A_FRAME = 8 << 20;

  private static final long NANOS_A_FRAME = 500_000;

  private static final int SHARE_OF_A_SLOW_FRAME = 10;

  /** While the world is hidden there is no frame rate to keep, and the player is waiting. */
  private static final long NANOS_IN_PORTAL_SPACE = 4_000_000;

  /** Few enough that a new destination never waits behind the jobs of an old one. */
  private static final int MOST_JOBS = 24;

  /** About where a 1080p window begins to magnify a person's standard textures. */
  private static final float CLOSE_UP_METRES = 12;

  /** Each holds megabytes until it is uploaded, and can wait for all other work. */
  private static final int MOST_CLOSE_UP_JOBS = 4;

  private static final int OBJECTS_A_FRAME = 16;

  private final WorldStage worldStage;
  private final ToLongFunction<SubMesh> upload;
  private final ExecutorService workers =
      Executors.newFixedThreadPool(
          Math.clamp(Runtime.getRuntime().availableProcessors() - 1, 1, 4),
          Thread.ofPlatform().name("streaming-", 1).daemon().factory());

  private final Int2ObjectOpenHashMap<RenderBlock> blocks = new Int2ObjectOpenHashMap<>();
  private final List<Job> jobs = new ArrayList<>();
  private final ViewRange range = new ViewRange();
  private final IntOpenHashSet wanted = new IntOpenHashSet();

  /** The near objects, with the model whose high-resolution textures were requested. */
  private final Int2ObjectOpenHashMap<RenderModel> closeUps = new Int2ObjectOpenHashMap<>();

  private int nextObject;
  private long lastUpdate = System.nanoTime();
  private RenderAssetCache assets;
  private int centre;
  private int rings;
  private boolean buried;

  /** How many of the range's keys have been requested. */
  private int asked;

  /** A worker's result, and what the render thread then does with it. */
  private record Prepared(List<SubMesh> subMeshes, Runnable publish) {}

  /**
   * A loading job. Its subject is a block's key, an actor, the parts of a near model, or the world
   * stage for its backdrops.
   */
  private static final class Job {
    final Object subject;
    final Future<Prepared> work;
    int uploaded;

    Job(Object subject, Future<Prepared> work) {
      this.subject = subject;
      this.work = work;
    }
  }

  /** Takes the function that uploads a submesh to the GPU and returns the bytes uploaded. */
  public LandblockStreamer(WorldStage worldStage, ToLongFunction<SubMesh> upload) {
    this.worldStage = worldStage;
    this.upload = upload;
    assets = worldStage.assets();
  }

  /** Call it before each frame. */
  public void update() {
    if (!assets.equals(worldStage.assets())) {
      // A server's overlay has changed the content.
      assets = worldStage.assets();
      jobs.forEach(job -> job.work.cancel(false));
      jobs.clear();
      blocks.clear();
      wanted.clear();
      centre = 0;
      asked = range.size();
    }
    follow(worldStage.focus(), worldStage.controls().preferences().rings());
    requestBlocks(range.near());
    requestModels();
    requestBlocks(range.size());
    requestCloseUps();
    long now = System.nanoTime();
    long least = worldStage.world().teleport().showsWorld() ? NANOS_A_FRAME : NANOS_IN_PORTAL_SPACE;
    publish(now + Math.max(least, (now - lastUpdate) / SHARE_OF_A_SLOW_FRAME));
    lastUpdate = System.nanoTime();
  }

  private void follow(int cell, int newRings) {
    boolean dungeon = worldStage.content().isDungeon(cell);
    if (cell == 0
        || (CellIds.landblock(cell) == centre && newRings == rings && dungeon == buried)) {
      return;
    }
    centre = CellIds.landblock(cell);
    rings = newRings;
    buried = dungeon;
    asked = 0;
    range.around(worldStage.content(), cell, rings);
    wanted.clear();
    for (int i = 0; i < range.size(); i++) {
      wanted.add(range.key(i));
    }
    blocks.keySet().removeIf(key -> !wanted.contains(key) && !isJustOutOfRange(key));
    // What is still wanted is asked for again, in the order of the new centre.
    jobs.removeIf(
        job ->
            job.subject instanceof Integer key
                && (job.work.cancel(false) || !wanted.contains(key.intValue())));
    List<Integer> backdrops = worldStage.backgroundModels();
    start(
        worldStage,
        () ->
            new Prepared(
                backdrops.stream()
                    .flatMap(model -> worldStage.assets().renderModel(model).subMeshes())
                    .toList(),
                () -> {}));
  }

  /** Such a block is kept, so that walking back and forth over a border loads nothing. */
  private boolean isJustOutOfRange(int key) {
    int distance =
        Math.max(
            Math.abs(CellIds.blockX(key) - CellIds.blockX(centre)),
            Math.abs(CellIds.blockY(key) - CellIds.blockY(centre)));
    return !buried && distance <= (key == RenderBlock.wholeKey(key) ? 1 : rings + 1);
  }

  private void requestBlocks(int upTo) {
    for (; asked < upTo && jobs.size() < MOST_JOBS; asked++) {
      int key = range.key(asked);
      if (!blocks.containsKey(key) && !isUnderWay(key)) {
        start(
            key,
            () -> {
              RenderBlock block = worldStage.blockBuilder().prepare(key);
              return new Prepared(block.subMeshes(), () -> blocks.put(key, block));
            });
      }
    }
  }

  private void requestModels() {
    for (int i = 0; i < worldStage.actors().objectCount() && jobs.size() < MOST_JOBS; i++) {
      EffectActor actor = worldStage.actors().objectAt(i);
      if (!actor.hasModel() && !isUnderWay(actor)) {
        int model = actor.model();
        ObjDesc look = actor.look();
        start(
            actor,
            () -> {
              RenderModel renderModel = worldStage.assets().renderModel(model, look);
              return new Prepared(
                  renderModel.subMeshes().toList(), () -> actor.offer(look, renderModel));
            });
      }
    }
  }

  /**
   * Decodes the high-resolution textures of one object that has come near, so that the frame that
   * first magnifies them need not. It looks at a few objects in each frame.
   */
  private void requestCloseUps() {
    int count = worldStage.actors().objectCount();
    CellTransformView player = worldStage.world().positions().spotOf(worldStage.world().player());
    for (int i = 0;
        i < Math.min(count, OBJECTS_A_FRAME) && player != null && jobs.size() < MOST_CLOSE_UP_JOBS;
        i++) {
      nextObject = (nextObject + 1) % count;
      if (nextObject == 0) {
        closeUps.keySet().removeIf(id -> worldStage.actors().of(id) == null);
      }
      EffectActor actor = worldStage.actors().objectAt(nextObject);
      CellTransformView spot = worldStage.world().positions().spotOf(actor.id());
      double metres = spot == null ? Double.POSITIVE_INFINITY : spot.distance(player);
      if (metres > 2 * CLOSE_UP_METRES) {
        closeUps.remove(actor.id());
      } else if (metres < CLOSE_UP_METRES && actor.hasModel()) {
        requestCloseUp(actor.id(), actor.renderModel(assets));
      }
    }
  }

  @SuppressWarnings("ReferenceEquality") // A new appearance is a new model.
  private void requestCloseUp(int object, RenderModel model) {
    if (closeUps.put(object, model) != model) {
      start(model.parts(), () -> new Prepared(decodedOnDemand(model), () -> {}));
    }
  }

  private static List<SubMesh> decodedOnDemand(RenderModel model) {
    Map<Long, SubMesh> byTexture = new TreeMap<>();
    model
        .subMeshes()
        .forEach(
            subMesh -> {
              Texture texture = subMesh.texture();
              if (texture != null && texture.isOnDemand()) {
                byTexture.computeIfAbsent(
                    texture.digest(), _ -> subMesh.withTexture(texture.decoded()));
              }
            });
    return List.copyOf(byTexture.values());
  }

  private boolean isUnderWay(Object subject) {
    for (int i = 0; i < jobs.size(); i++) {
      if (jobs.get(i).subject.equals(subject)) {
        return true;
      }
    }
    return false;
  }

  private void start(Object subject, Callable<Prepared> work) {
    jobs.add(new Job(subject, workers.submit(work)));
  }

  private void publish(long deadline) {
    long bytes = 0;
    while (!jobs.isEmpty() && jobs.getFirst().work.isDone()) {
      Job job = jobs.getFirst();
      Prepared prepared = resultOf(job);
      for (; job.uploaded < prepared.subMeshes.size(); job.uploaded++) {
        if (bytes >= BYTES_A_FRAME || System.nanoTime() - deadline > 0) {
          return;
        }
        bytes += upload.applyAsLong(prepared.subMeshes.get(job.uploaded));
      }
      prepared.publish.run();
      jobs.removeFirst();
    }
  }

  private static Prepared resultOf(Job job) {
    try {
      return job.work.get();
    } catch (ExecutionException | InterruptedException e) {
      throw new IllegalStateException("Preparing " + job.subject + " failed.", e);
    }
  }

  /** Whether the near ring of the camera's cell, the sky and every object there are on the GPU. */
  public boolean isReady() {
    if (worldStage.focus() == 0
        || !assets.equals(worldStage.assets())
        || CellIds.landblock(worldStage.focus()) != centre
        || isUnderWay(worldStage)) {
      return false;
    }
    for (int i = 0; i < range.near(); i++) {
      if (!blocks.containsKey(range.key(i))) {
        return false;
      }
    }
    for (int i = 0; i < worldStage.actors().objectCount(); i++) {
      if (!worldStage.actors().objectAt(i).hasModel()) {
        return false;
      }
    }
    return true;
  }

  /** How many blocks in range are still to come. */
  public int waiting() {
    return (int) wanted.intStream().filter(key -> !blocks.containsKey(key)).count();
  }

  @Override
  public @Nullable RenderBlock block(int key) {
    return blocks.get(key);
  }

  /** The keys of the resident blocks, in order. */
  public List<Integer> keys() {
    return blocks.keySet().intStream().sorted().boxed().toList();
  }

  /** Waits for the workers, which may be reading files that are about to be closed. */
  @Override
  public void close() {
    jobs.forEach(job -> job.work.cancel(false));
    workers.close();
  }
}
