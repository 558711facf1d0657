package acrecall.sim.physics;

import acrecall.content.Content;
import acrecall.content.place.Cell;
import acrecall.content.place.Landblock;
import acrecall.content.place.Statics;
import acrecall.content.terrain.CellIds;
import acrecall.sim.space.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the fixed things that reach into a cell, whichever cell or landblock owns them. */
final class Fixtures {
  private static final int OWNERS_KEPT = 512;

  private final Content content;
  private final Atlas atlas;
  private final int[] owners = new int[OWNERS_KEPT];
  private final Obstacle[][] owned = new Obstacle[OWNERS_KEPT][];
  private final Vector point = new Vector();

  Fixtures(Content content, Atlas atlas) {
    this.content = content;
    this.atlas = atlas;
  }

  Obstacle[] reaching(Site site) {
    List<Obstacle> found = new ArrayList<>();
    Cell cell = site.cell;
    if (cell == null) {
      for (int around = 0; around < 9; around++) {
        int x = CellIds.blockX(site.id) + around / 3 - 1;
        int y = CellIds.blockY(site.id) + around % 3 - 1;
        if (x >= 0 && y >= 0 && x < CellIds.BLOCKS_PER_SIDE && y < CellIds.BLOCKS_PER_SIDE) {
          Stream.of(ownedBy(CellIds.landblock(x, y)))
              .filter(thing -> overlapsSquare(thing, site))
              .forEach(found::add);
        }
      }
    } else {
      found.addAll(List.of(ownedBy(site.id)));
    }
    IntStream seen =
        cell == null
            ? IntStream.empty()
            : cell.visibleCells().stream().map(low -> CellIds.sibling(site.id, low));
    IntStream block =
        cell == null || !cell.seenOutside()
            ? IntStream.empty()
            : IntStream.of(CellIds.landblock(site.id));
    Neighbourhood cells = new Neighbourhood(atlas);
    for (int owner :
        IntStream.concat(IntStream.concat(IntStream.of(site.doors), seen), block)
            .distinct()
            .filter(id -> id != site.id)
            .toArray()) {
      Stream.of(ownedBy(owner)).filter(thing -> passesInto(site, thing, cells)).forEach(found::add);
    }
    return found.toArray(Obstacle[]::new);
  }

  private boolean overlapsSquare(Obstacle thing, Site site) {
    thing.spot.seenFrom(site.id, point);
    float half = CellIds.CELL_METRES / 2;
    return Math.abs(point.x - site.middleX) <= half + thing.reach
        && Math.abs(point.y - site.middleY) <= half + thing.reach;
  }

  /** Only by way of portals, as a body would. */
  private boolean passesInto(Site site, Obstacle thing, Neighbourhood cells) {
    if (site.isIndoors() && !site.isReachedBy(site.id, thing.spot.origin, thing.reach)) {
      return false;
    }
    cells.gather(
        thing.spot.cell,
        atlas.site(thing.spot.cell),
        new Vector[] {thing.spot.origin},
        new float[] {thing.reach},
        1);
    return cells.has(site.id);
  }

  /** Takes an indoor cell's id, or a landblock's. */
  private Obstacle[] ownedBy(int owner) {
    int slot = (owner * 0x9E3779B1) >>> 23;
    if (owners[slot] != owner) {
      List<Obstacle> things = new ArrayList<>();
      Landblock block = CellIds.isIndoors(owner) ? null : content.landblock(owner);
      Cell cell = CellIds.isIndoors(owner) ? content.cell(owner) : null;
      if (block != null) {
        add(block.objects(), CellIds.sibling(owner, 1), things);
        add(block.scenery(), CellIds.sibling(owner, 1), things);
      } else if (cell != null) {
        add(cell.objects(), owner, things);
      }
      owners[slot] = owner;
      owned[slot] = things.toArray(Obstacle[]::new);
    }
    return owned[slot];
  }

  private void add(Statics statics, int cell, List<Obstacle> things) {
    for (int i = 0; i < statics.count(); i++) {
      Obstacle thing =
          Obstacle.fixed(
              content, statics.models().get(i), cell, statics.frame(i), statics.scale(i));
      if (thing != null) {
        things.add(thing);
      }
    }
  }
}
