package acrecall.stage.panels;

import acrecall.protocol.objects.ObjectFlag;
import acrecall.protocol.objects.RadarColor;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.sim.World;
import acrecall.sim.objects.ObjectKind;
import acrecall.sim.social.Fellowship;
import acrecall.stage.draw.Colours;
import acrecall.stage.widget.UiCanvas;
import acrecall.stage.widget.UiColours;
import java.util.Objects;

/** How an object shows on the radar: retail's shapes and colours. */
record RadarBlip(Shape shape, int colour) {
  static final int BRIGHT_GREEN = 0xFF00FF00;

  /** By {@link RadarColor}. */
  private static final int[] COLOURS = {
    0xFFFFFFFF,
    0xFF40A8FF,
    0xFFFFAB00,
    0xFFFFFFFF,
    0xFFBF63FF,
    0xFFFF4063,
    0xFFFFA8BF,
    0xFF008040,
    0xFFFFFF80,
    0xFF00FFFF,
    BRIGHT_GREEN
  };

  /** Three rows of three pixels, from the top left. */
  enum Shape {
    PLAIN(0b010_111_010),
    ALLY(0b111_101_111),
    THREAT(0b101_010_101),
    LEADER(0b000_010_111),
    FELLOW(0b111_010_000);

    private final int pixels;

    Shape(int pixels) {
      this.pixels = pixels;
    }
  }

  static RadarBlip of(int id, WeenieDescription it, World world) {
    Fellowship fellowship = world.society().fellowship();
    WeenieDescription own = world.possessions().describe(world.player());
    int named = Objects.requireNonNullElse(it.radarColor(), RadarColor.DEFAULT);
    Shape shape =
        fellowship != null && fellowship.member(id) != null
            ? (fellowship.leader() == id ? Shape.LEADER : Shape.FELLOW)
            : own == null ? Shape.PLAIN : shapeOfNonFellow(it, own);
    // ACE numbers bright green 16, and retail 10.
    int colour =
        named == RadarColor.BRIGHT_GREEN
            ? BRIGHT_GREEN
            : named != RadarColor.DEFAULT
                ? COLOURS[named < COLOURS.length ? named : RadarColor.WHITE]
                : shape == Shape.LEADER || shape == Shape.FELLOW
                    ? BRIGHT_GREEN
                    : COLOURS[colourOfKind(it)];
    return new RadarBlip(shape, colour);
  }

  private static Shape shapeOfNonFellow(WeenieDescription it, WeenieDescription own) {
    int monarch = Objects.requireNonNullElse(own.monarch(), 0);
    if (monarch != 0 && Objects.equals(it.monarch(), monarch)) {
      return Shape.ALLY;
    }
    return (it.objectFlags()
                & own.objectFlags()
                & (ObjectFlag.PLAYER_KILLER | ObjectFlag.PK_LITE_STATUS))
            != 0
        ? Shape.THREAT
        : Shape.PLAIN;
  }

  private static int colourOfKind(WeenieDescription it) {
    return switch (ObjectKind.of(it)) {
      case PORTAL -> RadarColor.PURPLE;
      case LIFESTONE -> RadarColor.BLUE;
      case VENDOR -> RadarColor.YELLOW;
      case MONSTER -> RadarColor.GOLD;
      case PLAYER -> colourOfPlayer(it.objectFlags());
      case NPC, CORPSE, CONTAINER, DOOR, ITEM, SCENERY -> RadarColor.WHITE;
    };
  }

  private static int colourOfPlayer(int flags) {
    if ((flags & (ObjectFlag.ADMIN | ObjectFlag.HIDDEN_ADMIN)) == ObjectFlag.ADMIN)
      return RadarColor.CYAN;
    if ((flags & ObjectFlag.PLAYER_KILLER) != 0) return RadarColor.RED;
    if ((flags & ObjectFlag.PK_LITE_STATUS) != 0) return RadarColor.PINK;
    return (flags & ObjectFlag.FREE_PK_STATUS) != 0 ? RadarColor.GOLD : RadarColor.WHITE;
  }

  /** Draws it around a pixel. One on another floor is dimmer. */
  void paint(UiCanvas canvas, float x, float y, boolean otherFloor) {
    int shade = otherFloor ? Colours.mix(UiColours.BLACK, colour, 0.65) : colour;
    for (int pixel = 0; pixel < 9; pixel++) {
      if ((shape.pixels >> (8 - pixel) & 1) != 0) {
        int row = pixel / 3;
        canvas.fill(x - 1 + pixel % 3, y - 1 + row, 1, 1, shade);
      }
    }
  }
}
