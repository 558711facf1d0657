package acrecall.stage.panels;

import acrecall.protocol.inventory.ItemType;
import acrecall.sim.interaction.Vendor;
import java.util.List;
import java.util.stream.Stream;

/** Retail's groups of a vendor's wares, in the order of its menu, after one of our own for all. */
enum VendorCategory {
  ALL("All wares", ItemType.NONE),
  ARMOUR("Armour", ItemType.ARMOR),
  BOOKS("Books, paper", ItemType.WRITABLE),
  CLOTHING("Clothing", ItemType.CLOTHING),
  CONTAINERS("Containers", ItemType.CONTAINER),
  FOOD("Food", ItemType.FOOD),
  GEMS("Gems", ItemType.GEM),
  JEWELLERY("Jewellery", ItemType.JEWELRY),
  TOOLS("Keys, tools", ItemType.KEY | ItemType.TINKERING_TOOL),
  MISCELLANEOUS("Miscellaneous", ItemType.USELESS | ItemType.MISC | ItemType.CREATURE),
  SERVICES("Services", ItemType.SERVICE),
  COMPONENTS("Components", ItemType.SPELL_COMPONENTS),
  TRADE_NOTES("Trade notes", ItemType.PROMISSORY_NOTE),
  WEAPONS("Weapons", ItemType.MELEE_WEAPON | ItemType.MISSILE_WEAPON),
  MANA_STONES("Mana stones", ItemType.MANA_STONE),
  CASTERS("Magic items", ItemType.CASTER),
  ALCHEMY("Alchemy", ItemType.CRAFT_ALCHEMY_BASE | ItemType.CRAFT_ALCHEMY_INTERMEDIATE),
  COOKING("Cooking", ItemType.CRAFT_COOKING_BASE),
  FLETCHING("Fletching", ItemType.CRAFT_FLETCHING_BASE | ItemType.CRAFT_FLETCHING_INTERMEDIATE);

  final String title;
  private final int types;

  VendorCategory(String title, int types) {
    this.title = title;
    this.types = types;
  }

  /** The first is {@link #ALL}. */
  static List<VendorCategory> stockedBy(Vendor vendor) {
    return Stream.of(values())
        .filter(category -> category == ALL || vendor.wares().stream().anyMatch(category::includes))
        .toList();
  }

  boolean includes(Vendor.Ware ware) {
    return this == ALL || (ware.description().type() & types) != 0;
  }
}
