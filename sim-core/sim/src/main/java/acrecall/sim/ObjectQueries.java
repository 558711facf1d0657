package acrecall.sim;

import acrecall.content.Content;
import acrecall.content.records.look.Palette;
import acrecall.protocol.magic.SpellLayer;
import acrecall.protocol.objects.Appearance;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.properties.ObjectIdProperty;
import acrecall.sim.interaction.AppraisalResult;
import acrecall.sim.interaction.Vendor;
import acrecall.sim.inventory.Inventory;
import acrecall.sim.objects.GameObject;
import acrecall.sim.properties.KnownProperties;
import acrecall.sim.properties.PropertySheet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that is known of one object, which may be a vendor's ware. */
public record ObjectQueries(World world) {
  /** The layer of a spell in an appraisal that was cast on the object. */
  private static final int CAST_ON_IT = 0x8000;

  public @Nullable WeenieDescription describe(int id) {
    WeenieDescription known = world.possessions().describe(id);
    Vendor vendor = world.dealings().vendor();
    Vendor.Ware ware = known != null || vendor == null ? null : vendor.ware(id);
    return ware != null ? ware.description() : known;
  }

  /** Updates keep a description current, so it counts over an appraisal, which may be old. */
  public KnownProperties properties(int id) {
    KnownProperties all = new KnownProperties();
    AppraisalResult result = world.dealings().appraisalOf(id);
    if (result != null) {
      all.add(result.appraisal());
    }
    PropertySheet sheet =
        id == world.player() ? world.character().properties() : world.properties().of(id);
    if (sheet != null) {
      all.add(sheet);
    }
    WeenieDescription it = describe(id);
    if (it != null) {
      all.add(it);
    }
    Inventory.Holding holding = world.inventory().holdingOf(id);
    all.objectIds.remove(ObjectIdProperty.CONTAINER);
    all.objectIds.remove(ObjectIdProperty.WIELDER);
    all.ints.remove(IntProperty.CURRENT_WIELDED_LOCATION);
    if (holding.wielder() != 0) {
      all.objectIds.put(ObjectIdProperty.WIELDER, holding.wielder());
      all.ints.put(IntProperty.CURRENT_WIELDED_LOCATION, holding.slot());
    } else if (world.holderOf(id) != 0) {
      all.objectIds.put(ObjectIdProperty.CONTAINER, world.holderOf(id));
    }
    return all;
  }

  /** Its own spells, or those that were cast on it. Empty until it is appraised. */
  public List<Integer> spells(int id, boolean castOnIt) {
    AppraisalResult result = world.dealings().appraisalOf(id);
    List<SpellLayer> spells = result == null ? null : result.appraisal().spells();
    return spells == null
        ? List.of()
        : spells.stream()
            .filter(each -> ((each.layer() & CAST_ON_IT) != 0) == castOnIt)
            .map(SpellLayer::spell)
            .toList();
  }

  public List<Appearance.Recolour> recolours(int id) {
    GameObject gameObject = world.objects().findPresent(id);
    return gameObject == null ? List.of() : gameObject.appearance().recolours();
  }

  /** The colour in the middle of a dyed range, as 0xRRGGBB; -1 if the data files lack it. */
  public int colourOf(Appearance.Recolour range) {
    Content content = world.content();
    Palette palette = content == null ? null : content.record(range.palette(), Palette.class);
    int index = 8 * range.offset() + 4 * (range.length() == 0 ? 256 : range.length());
    return palette == null || index >= palette.colours().size()
        ? -1
        : palette.colours().get(index) & 0xFFFFFF;
  }
}
