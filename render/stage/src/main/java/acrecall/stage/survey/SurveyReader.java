package acrecall.stage.survey;

import static java.util.Objects.requireNonNull;

import acrecall.codec.Hex;
import acrecall.content.terrain.CellIds;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.objects.PhysicsState;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.properties.Vital;
import acrecall.protocol.properties.VitalId;
import acrecall.protocol.space.Position;
import acrecall.sim.World;
import acrecall.sim.chat.Chat;
import acrecall.sim.event.Event;
import acrecall.sim.math.CellTransformView;
import acrecall.sim.objects.GameObject;
import acrecall.sim.objects.ObjectKind;
import acrecall.sim.properties.PlayerSheet;
import acrecall.stage.camera.WorldCoordinates;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads what the survey shows out of the core's state. */
public final class SurveyReader {
  private static final int CHAT_LINES = 8;

  /** Older lines are not shown. */
  private static final int CHAT_TICKS = 120 * Event.TICKS_PER_SECOND;

  private SurveyReader() {}

  public static SurveyData survey(World world, MovementTrails trails) {
    long tick = world.clock().tick();
    Position here = world.positions().positionOf(world.player());
    List<Chat.Line> lines =
        world.chat().lines().stream().filter(line -> tick - line.tick() <= CHAT_TICKS).toList();
    return new SurveyData(
        player(world),
        world.objects().present().stream()
            .flatMap(gameObject -> Stream.ofNullable(marker(world, trails, gameObject)))
            .toList(),
        lines.stream()
            .skip(Math.max(0, lines.size() - CHAT_LINES))
            .map(line -> new SurveyData.ChatLine(kindOf(line), line.maskedFor(world.player())))
            .toList(),
        clock(tick),
        tick,
        here == null
            ? ""
            : String.format(
                Locale.ROOT,
                "%s  %.1f, %.1f, %.1f",
                Hex.of(here.cell()),
                here.origin().x(),
                here.origin().y(),
                here.origin().z()),
        here != null && CellIds.isIndoors(here.cell()));
  }

  private static String clock(long tick) {
    long millis = Event.Tick.microsOf(tick) / 1000;
    return String.format(
        Locale.ROOT, "%d:%02d.%03d", millis / 60_000, millis / 1000 % 60, millis % 1000);
  }

  private static SurveyData.@Nullable Player player(World world) {
    if (world.player() == 0) {
      return null;
    }
    PlayerSheet sheet = world.character();
    return new SurveyData.Player(
        nameOf(world.objects().find(world.player())),
        sheet.properties().intValue(IntProperty.LEVEL),
        vital(sheet, VitalId.HEALTH),
        vital(sheet, VitalId.STAMINA),
        vital(sheet, VitalId.MANA));
  }

  /** Spells and gear can lift a vital above its base. */
  private static SurveyData.Vital vital(PlayerSheet sheet, int id) {
    Vital vital = sheet.properties().vital(id);
    Integer base = sheet.baseMaximum(id);
    return vital == null
        ? new SurveyData.Vital(null, null)
        : new SurveyData.Vital(
            vital.current(), base == null ? null : Math.max(base, vital.current()));
  }

  private static String nameOf(@Nullable GameObject gameObject) {
    WeenieDescription description = gameObject == null ? null : gameObject.description();
    return description == null ? "Player" : description.name();
  }

  /** The player is shown even in portal space, since the camera follows it. */
  private static SurveyData.@Nullable Marker marker(
      World world, MovementTrails trails, GameObject gameObject) {
    CellTransformView spot = world.whereIs(gameObject.id());
    boolean isPlayer = gameObject.id() == world.player();
    if (spot == null
        || world.holderOf(gameObject.id()) != 0
        || (!isPlayer
            && (gameObject.isHidden() || (gameObject.state() & PhysicsState.NO_DRAW) != 0))) {
      return null;
    }
    Position position = spot.toPosition();
    return new SurveyData.Marker(
        gameObject.id(),
        nameOf(gameObject),
        isPlayer ? MarkerKind.PLAYER : kindOf(gameObject),
        WorldCoordinates.pointOf(position),
        WorldCoordinates.headingOf(position),
        gameObject.model().scale(),
        trails.of(gameObject.id()));
  }

  private static MarkerKind kindOf(GameObject gameObject) {
    if ((gameObject.state() & PhysicsState.MISSILE) != 0) {
      return MarkerKind.PROJECTILE;
    }
    ObjectKind kind = ObjectKind.of(requireNonNull(gameObject.description()));
    return kind == ObjectKind.PLAYER ? MarkerKind.OTHER_PLAYER : MarkerKind.valueOf(kind.name());
  }

  private static ChatKind kindOf(Chat.Line line) {
    return switch (line.medium()) {
      case TELL -> ChatKind.TELL;
      case EMOTE -> ChatKind.EMOTE;
      case CHANNEL -> ChatKind.CHANNEL;
      case SPEECH -> line.type() == TextType.SPELLCASTING ? ChatKind.MAGIC : ChatKind.SPEECH;
      case SERVER ->
          switch (line.type()) {
            case TextType.COMBAT, TextType.COMBAT_ENEMY, TextType.COMBAT_SELF -> ChatKind.COMBAT;
            case TextType.MAGIC -> ChatKind.MAGIC;
            default -> ChatKind.SYSTEM;
          };
    };
  }
}
