package acrecall.stage.ui;

import acrecall.content.Content;
import acrecall.content.records.MasterMap;
import acrecall.content.records.look.RenderSurface;
import acrecall.content.texture.Image;
import acrecall.content.texture.TextureLookup;
import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.objects.WeenieDescription;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The mouse cursors. Each has a picture in the data files, and most a second for over an object.
 */
public enum CursorKind {
  PLAIN(0x01),
  PLAIN_OVER_OBJECT(0x02),
  WEAPON(0x03),
  WEAPON_OVER_OBJECT(0x04),
  MAGIC(0x05),
  MAGIC_OVER_OBJECT(0x06),
  BUSY(0x0E),
  BUSY_OVER_OBJECT(0x0F),
  TARGET(0x27),
  VALID_TARGET(0x28),
  INVALID_TARGET(0x29);

  /** The group of the master map. */
  private static final int CURSORS = 6;

  private static final int TARGET_HOTSPOT = 14;

  private final int row;

  CursorKind(int row) {
    this.row = row;
  }

  /** Takes the object that the pointer is over, or 0. */
  static CursorKind of(int over, PanelContext ui) {
    if (!ui.isPlaying()) {
      return PLAIN;
    }
    if (ui.world().activity().isBusy()) {
      return over != 0 ? BUSY_OVER_OBJECT : BUSY;
    }
    WeenieDescription used = ui.objects().describe(ui.state().itemToUse);
    if (used != null) {
      int types = Objects.requireNonNullElse(used.targetType(), 0);
      return over == 0
          ? TARGET
          : ui.objects().is(over, it -> (it.type() & types) != 0) ? VALID_TARGET : INVALID_TARGET;
    }
    return switch (ui.world().activity().combatMode()) {
      case CombatMode.MELEE, CombatMode.MISSILE -> over != 0 ? WEAPON_OVER_OBJECT : WEAPON;
      case CombatMode.MAGIC -> over != 0 ? MAGIC_OVER_OBJECT : MAGIC;
      default -> over != 0 ? PLAIN_OVER_OBJECT : PLAIN;
    };
  }

  /** The pixel that points, from both the left and the top. */
  public int hotspot() {
    return this == TARGET || this == VALID_TARGET || this == INVALID_TARGET ? TARGET_HOTSPOT : 0;
  }

  /** Null if the files have none. */
  public @Nullable Image picture(Content content) {
    RenderSurface stored = content.standardPicture(MasterMap.resolve(content, CURSORS, row));
    return stored == null ? null : TextureLookup.image(content, stored, false);
  }
}
