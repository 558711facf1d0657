package acrecall.sim.physics;

import acrecall.content.Content;
import acrecall.content.place.Cell;
import acrecall.content.place.Landblock;
import acrecall.content.shape.Room;
import acrecall.content.terrain.CellIds;
import org.jspecify.annotations.Nullable;

/** Keeps the cells that bodies have lately been in. Forgetting one changes no result. */
public final class Atlas {
  private static final int SLOTS = 1 << 14;

  private final Content content;
  private final int[] ids = new int[SLOTS];
  private final @Nullable Site[] sites = new Site[SLOTS];
  private final Fixtures fixtures;

  public Atlas(Content content) {
    this.content = content;
    fixtures = new Fixtures(content, this);
  }

  public boolean has(int cell) {
    return site(cell) != null;
  }

  @Nullable Site site(int id) {
    int slot = ((id * 0x9E3779B1) >>> 18) & -2;
    if (ids[slot] == id) {
      return sites[slot];
    }
    if (ids[slot + 1] == id) {
      return sites[slot + 1];
    }
    Site site = load(id);
    ids[slot + 1] = ids[slot];
    sites[slot + 1] = sites[slot];
    ids[slot] = id;
    sites[slot] = site;
    return site;
  }

  Site.Furnishing fixturesOf(Site site) {
    if (site.fixtures == null) {
      site.fixtures = Site.Furnishing.of(fixtures.reaching(site), site.id);
    }
    return site.fixtures;
  }

  private @Nullable Site load(int id) {
    if (CellIds.isOutdoors(id)) {
      Landblock block = content.landblock(id);
      return block == null ? null : new Site(id, block, content);
    }
    Cell cell = CellIds.isIndoors(id) ? content.cell(id) : null;
    Room room = cell == null ? null : content.room(cell.room());
    return cell == null || room == null ? null : new Site(id, cell, room);
  }
}
