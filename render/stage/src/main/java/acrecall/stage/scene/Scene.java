package acrecall.stage.scene;

import static java.util.Objects.requireNonNull;

import acrecall.content.place.Cell;
import acrecall.content.terrain.CellIds;
import acrecall.sim.World;
import acrecall.sim.event.Event;
import acrecall.sim.space.Spot;
import acrecall.stage.camera.Lens;
import acrecall.stage.draw.Affine;
import acrecall.stage.draw.Colours;
import acrecall.stage.draw.DrawList;
import acrecall.stage.draw.Layer;
import acrecall.stage.draw.Pass;
import acrecall.stage.draw.Placing;
import acrecall.stage.draw.Rect;
import acrecall.stage.draw.Shading;
import acrecall.stage.effects.Actor;
import acrecall.stage.effects.Emitter;
import acrecall.stage.effects.Stances;
import acrecall.stage.effects.Troupe;
import acrecall.stage.land.Ball;
import acrecall.stage.land.Block;
import acrecall.stage.land.Chamber;
import acrecall.stage.land.Fixture;
import acrecall.stage.land.Portal;
import acrecall.stage.land.Range;
import acrecall.stage.land.Resident;
import acrecall.stage.looks.Form;
import acrecall.stage.looks.Stance;
import acrecall.stage.looks.Studio;
import acrecall.stage.sky.SkyPainter;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Draws the world through a lens. The outdoors is one layer, with the rooms seen through its
 * doorways. An eye that is indoors adds a second over it, whose exits are sealed so that the first
 * shows through them.
 */
public final class Scene {
  private static final float DUNGEON_AMBIENT = 0.2f;

  /** A tick at the greatest speed that the game allows. */
  private static final float LONGEST_STRIDE_METRES = 2;

  private final Lens lens;
  private final Studio studio;
  private final Easel easel;
  private final Lamplight lamplight;
  private final Sight inside;
  private final Sight outside;
  private final SkyPainter sky;
  private final Stances stances;
  private final Range range = new Range();
  private final Stance stance = new Stance();
  private final Affine scratch = new Affine();
  private final LongOpenHashSet drawn = new LongOpenHashSet();
  private final Rect outdoors = new Rect();

  /**
   * One moment of the world.
   *
   * @param tick the time, in ticks and their fraction
   * @param focus the cell whose surroundings are in range
   * @param unseen an object not to draw, as the player's own in first person; or 0
   */
  public record Moment(
      World world,
      Troupe troupe,
      Resident resident,
      float fraction,
      double tick,
      double gameSeconds,
      int focus,
      int rings,
      int unseen) {}

  public Scene(Studio studio, Lens lens) {
    this.studio = studio;
    this.lens = lens;
    easel = new Easel(lens);
    lamplight = new Lamplight(lens);
    inside = new Sight(lens);
    outside = new Sight(lens);
    sky = new SkyPainter(studio, lens);
    stances = new Stances(studio.content());
  }

  public void draw(DrawList list, Moment now) {
    inside.clear();
    outside.clear();
    Block home = blockOf(lens.eye.cell, now);
    Chamber room = home == null ? null : home.chamber(lens.eye.cell);
    if (home != null && room != null) {
      inside.lookFrom(home, room);
      outdoors.set(inside.outdoors);
    } else if (lens.eye.isIndoors()) {
      return;
    } else {
      outdoors.set(lens.view);
    }
    sky.setTime(now.gameSeconds);
    gatherLamps(now);
    if (!outdoors.isEmpty()) {
      list.clearTo(sky.haze());
      drawOutdoors(list, begin(list, now), now);
    }
    if (room != null) {
      Layer layer = begin(list, now);
      drawExits(layer, inside, Pass.SEAL);
      drawChambers(list, layer, inside, now);
      drawObjects(list, layer, inside, now);
    }
  }

  private static @Nullable Block blockOf(int cell, Moment now) {
    return CellIds.landblock(cell) == CellIds.landblock(now.focus)
        ? now.resident.fullest(cell)
        : now.resident.block(Block.outsideKey(cell));
  }

  /** Indoors the sky's light reaches only a player whose own cell sees outside. */
  private Layer begin(DrawList list, Moment now) {
    Layer layer = list.addLayer();
    lens.project(layer);
    layer.light.set(sky.light());
    Cell cell = CellIds.isIndoors(now.focus) ? studio.content().cell(now.focus) : null;
    if (cell != null && !cell.seenOutside()) {
      layer.light.indoors(Colours.WHITE, DUNGEON_AMBIENT);
    }
    drawn.clear();
    return layer;
  }

  private void gatherLamps(Moment now) {
    lamplight.clear();
    if (now.focus == Stances.cellOfPlayer(now.world)
        && stances.ofObject(now.world, now.world.player(), now.fraction, stance)) {
      lamplight.addFill(stance.cell, stance.place);
    } else {
      lamplight.addFill(
          lens.eye.cell,
          scratch.clear().at(lens.eye.origin.x, lens.eye.origin.y, lens.eye.origin.z - 2));
    }
    for (int i = 0; i < now.troupe.objectCount(); i++) {
      Actor actor = now.troupe.objectAt(i);
      if (actor.isLit()
          && mayBeIndoors(actor, now)
          && stances.of(actor, now.world, now.fraction, stance)
          && CellIds.isIndoors(stance.cell)) {
        lamplight.add(stance);
      }
    }
  }

  private static boolean mayBeIndoors(Actor actor, Moment now) {
    Spot spot = now.world.positions().spotOf(actor.id());
    return spot == null || spot.isIndoors();
  }

  private void drawOutdoors(DrawList list, Layer layer, Moment now) {
    sky.draw(layer, now.tick / Event.TICKS_PER_SECOND, !CellIds.isIndoors(now.focus));
    range.around(studio.content(), now.focus, now.rings);
    for (int i = 1; i < range.size(); i++) {
      Block block = blockOf(range.key(i), now);
      if (block != null && shows(block.bounds, block.key, outdoors)) {
        drawBlock(layer, block, now);
        outside.lookInto(block, outdoors);
      }
    }
    lamplight.shineOn(easel.placing, null, list.lamps());
    for (int i = 0; i < now.troupe.weatherCount(); i++) {
      if (stances.of(now.troupe.weatherAt(i), now.world, now.fraction, stance)) {
        drawActor(layer, outdoors, now.troupe.weatherAt(i), false, now);
      }
    }
    drawExits(layer, outside, Pass.DOORWAY);
    drawChambers(list, layer, outside, now);
    drawObjects(list, layer, outside, now);
  }

  private boolean shows(Ball ball, int cell, Rect window) {
    return lens.sees(
        window,
        ball.x() + lens.east(cell),
        ball.y() + lens.north(cell),
        ball.z() + lens.up(),
        ball.radius());
  }

  private Placing inBlock(int cell) {
    lens.fromEye(cell, easel.placing.plain().matrix.clear());
    return easel.placing;
  }

  private void drawBlock(Layer layer, Block block, Moment now) {
    easel.placing.shading = Shading.SUNLIT;
    easel.placing.lamps = 0;
    if (block.ground != null) {
      layer.add(Pass.LAND, block.ground, inBlock(block.key));
    }
    float nearest =
        (float)
                StrictMath.sqrt(
                    block.bounds.distanceSquared(
                        -lens.east(block.key), -lens.north(block.key), -lens.up()))
            - block.bounds.radius();
    block.scatter.visit(
        lens, outdoors, block.key, nearest, easel.placing.plain().matrix, layer, easel);
    for (int i = 0; i < block.lively.size(); i++) {
      drawFixture(layer, outdoors, block.lively.get(i), now);
    }
  }

  private void drawExits(Layer layer, Sight sight, Pass pass) {
    for (int i = 0; i < sight.exits.size(); i++) {
      Portal exit = sight.exits.get(i);
      layer.add(pass, requireNonNull(exit.pane()), inBlock(exit.beyond()));
    }
  }

  private void drawChambers(DrawList list, Layer layer, Sight sight, Moment now) {
    for (int i = 0; i < sight.size(); i++) {
      Chamber chamber = sight.chamber(i);
      lamplight.shineOn(easel.placing, chamber, list.lamps());
      easel.placing.shading = Shading.ROOM;
      lens.fromEye(chamber.id, easel.placing.plain().matrix.set(chamber.place));
      layer.add(chamber.shape, easel.placing);
      for (int j = 0; j < chamber.fixtures.size(); j++) {
        Fixture fixture = chamber.fixtures.get(j);
        if ((fixture.lively || shows(fixture.bounds, chamber.id, sight.window(i)))
            && drawn.add(fixture.site.key())) {
          lamplight.shineOn(
              easel.placing, sight.block(i).chamber(fixture.site.cell()), list.lamps());
          drawFixture(layer, lens.view, fixture, now);
        }
      }
    }
  }

  private void drawFixture(Layer layer, Rect window, Fixture fixture, Moment now) {
    int cell = fixture.site.cell();
    Actor actor = fixture.lively ? now.troupe.at(fixture.site) : null;
    if (actor != null) {
      stances.of(actor, now.world, now.fraction, stance);
      drawActor(layer, window, actor, shows(fixture.bounds, cell, window), now);
    } else if (shows(fixture.bounds, cell, window)) {
      if (fixture.lively) {
        stances.ofStatic(fixture.site, now.world.clock().tick(), stance);
        easel.add(layer, window, fixture.costume, stance, null, now.tick);
        return;
      }
      easel.placing.plain();
      for (int part = 0; part < fixture.costume.parts().size(); part++) {
        lens.fromEye(cell, fixture.matrix(part, easel.placing.matrix));
        easel.add(layer, window, fixture.costume.parts().get(part));
      }
    }
  }

  private void drawObjects(DrawList list, Layer layer, Sight sight, Moment now) {
    for (int i = 0; i < now.troupe.objectCount(); i++) {
      Actor actor = now.troupe.objectAt(i);
      if (!actor.hasEntered(now.world.clock().tick())
          || isWellOutOfView(actor, now)
          || !stances.of(actor, now.world, now.fraction, stance)
          || !isInRange(stance.cell, now)) {
        continue;
      }
      Block block = blockOf(stance.cell, now);
      Chamber chamber = block == null ? null : block.chamber(stance.cell);
      if (block == null || (chamber == null && CellIds.isIndoors(stance.cell))) {
        continue;
      }
      float radius = Stance.SWING * stance.scale * actor.costume(studio).radius();
      if (isInSight(sight, chamber, radius)) {
        Affine at = lens.fromEye(stance.cell, scratch.set(stance.place));
        boolean seen =
            actor.isShown()
                && actor.id() != now.unseen
                && lens.sees(lens.view, at.x(), at.y(), at.z(), radius);
        lamplight.shineOn(easel.placing, chamber, list.lamps());
        drawActor(layer, lens.view, actor, seen, now);
      }
    }
  }

  /** Judged by its place at the tick, which spares working out a pose. */
  private boolean isWellOutOfView(Actor actor, Moment now) {
    Spot spot = actor.emitterCount() > 0 ? null : now.world.positions().spotOf(actor.id());
    return spot != null
        && actor.guise().keepsItsSize()
        && !lens.sees(
            lens.view,
            spot.origin.x + lens.east(spot.cell),
            spot.origin.y + lens.north(spot.cell),
            spot.origin.z + lens.up(),
            Stance.SWING * actor.scale() * actor.costume(studio).radius() + LONGEST_STRIDE_METRES);
  }

  private static boolean isInRange(int cell, Moment now) {
    return Math.max(
            Math.abs(CellIds.blockX(cell) - CellIds.blockX(now.focus)),
            Math.abs(CellIds.blockY(cell) - CellIds.blockY(now.focus)))
        <= now.rings;
  }

  /**
   * Whether what stands in {@link #stance} is in a place that a layer shows, or reaches into one.
   */
  private boolean isInSight(Sight sight, @Nullable Chamber chamber, float radius) {
    boolean showsOutdoors = sight.equals(outside);
    if (chamber == null ? showsOutdoors : sight.has(chamber.id)) {
      return true;
    }
    List<Portal> ways = chamber == null ? sight.exits : chamber.portals;
    for (int i = 0; i < ways.size(); i++) {
      Portal way = ways.get(i);
      boolean leadsIntoSight =
          chamber == null || (way.leadsOutside() ? showsOutdoors : sight.has(way.beyond()));
      if (leadsIntoSight
          && way.isCrossedBy(
              stance.place.x() + Spot.eastOf(way.beyond(), stance.cell),
              stance.place.y() + Spot.northOf(way.beyond(), stance.cell),
              stance.place.z(),
              radius)) {
        return true;
      }
    }
    return false;
  }

  private void drawActor(Layer layer, Rect window, Actor actor, boolean bodyToo, Moment now) {
    if (bodyToo && !actor.guise().isUndrawn()) {
      easel.add(layer, window, actor.costume(studio), stance, actor.guise(), now.tick);
    }
    for (int i = 0; i < actor.emitterCount(); i++) {
      Emitter emitter = actor.emitterAt(i);
      Affine source = lens.fromEye(stance.cell, stance.frame(emitter.part(), scratch));
      Form form = emitter.form(studio);
      if (emitter.size() == 0
          || (actor.isStatic()
              && !lens.sees(window, source.x(), source.y(), source.z(), emitter.reach()))) {
        continue;
      }
      for (int particle = 0; particle < emitter.size(); particle++) {
        emitter.place(particle, now.tick, source, lens, easel.placing.plain());
        easel.add(layer, window, form);
      }
    }
  }
}
