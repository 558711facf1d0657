package acrecall.sample.modelling;

/** Every surface, with its main colour and the metres after which its texture repeats. */
public enum SampleSurface {
  PLASTER(0xE6DCC3, 3),
  OCHRE_PLASTER(0xDDB878, 3),
  MASONRY(0x9C968A, 2),
  BRICK(0xA05A42, 1.5),
  MINE_WALL(0x7C766C, 2),
  MOSSY_WALL(0x66726A, 2),
  FLAGSTONES(0x857E72, 2),
  ROCK(0x8A867E, 3),
  PLANKS(0xA07848, 2),
  TIMBER(0x54391F, 1.5),
  TILES(0xA8482C, 2),
  SLATES(0x566074, 2),
  THATCH(0xB89A54, 2),
  BARK(0x5E4730, 1.5),
  BIRCH_BARK(0xDCD8CC, 1.5),
  FOLIAGE(0x3F6E2A, 2),
  NEEDLES(0x2A5232, 2),
  AWNING(0xB23A32, 1.2),
  RUG(0x8E2C2C, 1),
  CLOTH(0x3C5A94, 0.5),
  WATER(0x4C8CB4, 2),
  LEAVES(0x548A32, 1),
  PALE_LEAVES(0x8CB040, 1),
  BOUGH(0x35623A, 1),
  BLADES(0x6E9C3C, 1),
  BLOSSOMS(0x5C9038, 1),
  WINDOW(0xBFE0EC, 1),
  GLOW(0xFFFFFF, 1),
  FIRE(0xFF8A28, 1),
  BLUE_GLOW(0x58A0FF, 1),
  GREEN_GLOW(0x60F070, 1),
  RED_GLOW(0xFF4840, 1),
  VIOLET_GLOW(0xB060FF, 1),
  SMOKE(0xB8B4AC, 1),
  SWIRL(0xA458F8, 1),
  TUNNEL(0x5038C8, 1),
  TUNNEL_STREAKS(0x9CC8FF, 1),
  DAY_SKY(0x4C86D8, 1),
  DUSK_SKY(0x50508C, 1),
  GREY_SKY(0x78808C, 1),
  STARS(0xFFFFFF, 1),
  CLOUDS(0xFFFFFF, 1),
  SUN(0xFFF0C0, 1),
  MOON(0xDCE0E8, 1),
  RAIN(0xC0CCD8, 1),
  // Indexed, so that a palette can recolour them.
  SKIN(0xD8A480, 1),
  EYES(0xD8A480, 1),
  NOSE(0xD8A480, 1),
  MOUTH(0xD8A480, 1),
  HAIR(0x5A3A20, 1),
  LINEN(0xCFC4A8, 1),
  SHIRT(0x3C64A8, 1),
  BREECHES(0x6A4C30, 1),
  BOOTS(0x4A3020, 1),
  HIDE(0x6C5040, 1),
  SHELL(0x7A4A38, 1),
  // Plain colours.
  IRON(0x34343A, 0),
  STEEL(0xC4CAD2, 0),
  GOLD(0xE4B63C, 0),
  LEATHER(0x7A4E2A, 0),
  IVORY(0xEDE4CC, 0),
  APPLE(0xC42C24, 0),
  GLASS(0xB4DCE8, 0),
  ELIXIR(0xD82838, 0),
  CRYSTAL(0x58B4F4, 0),
  LAMPLIGHT(0xFFD88C, 0),
  DARKNESS(0x08080A, 0),
  // Further textures.
  NIGHT_SKY(0x080E22, 1),
  FAR_TREE(0x3F6E2A, 1),
  FAR_PINE(0x2A5232, 1),
  LATTICE(0x6A4C30, 1),
  GAUZE(0xF0E8D8, 1),
  MINE_FLOOR(0x857E72, 2),
  MINE_ROCK(0x8A867E, 3),
  SMITH_AWNING(0x3A4658, 1.2),
  TAILOR_AWNING(0x3C8060, 1.2),
  LAMP_POOL(0xF0CC80, 1),
  LAMP_HALO(0xFFC870, 1);

  public final int colour;
  public final float metres;

  SampleSurface(int rgb, double metres) {
    this.colour = 0xFF000000 | rgb;
    this.metres = (float) metres;
  }

  public boolean isTextured() {
    return metres > 0;
  }

  /** Its texture goes once around a rounded shape, whatever the size. */
  boolean isFitted() {
    return metres == 1 || metres == 0;
  }

  @SuppressWarnings("EnumOrdinal") // Only the files hold these ids, and they are written together.
  public int surface() {
    return 0x0800E000 + ordinal();
  }

  public int texture() {
    return 0x05000000 | (surface() & 0xFFFF);
  }
}
