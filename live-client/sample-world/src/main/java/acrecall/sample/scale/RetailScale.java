package acrecall.sample.scale;

import static acrecall.sample.modelling.Noise.chance;

import acrecall.content.container.BadRecordException;
import acrecall.content.container.DatKind;
import acrecall.content.records.Dats;
import acrecall.content.records.RecordType;
import acrecall.content.records.ui.LanguageString;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How many records of each type the padded world has, and their ids. A padded record is a pure
 * function of its index, so a server can name one without the files.
 *
 * @param divisor 1 for retail's counts; tests take a fraction of them
 */
public record RetailScale(int divisor) {
  public static final RetailScale FULL = new RetailScale(1);

  /** Past this, the files have too few landblocks for the tour. */
  public static final int MAX_DIVISOR = 50;

  /** The record that marks padded files, and holds their divisor. */
  static final int MARKER = 0x3100DFFF;

  private static final String MARKER_TEXT = "Padded to retail's size, divided by ";

  /** Above retail's ids, and below the sample world's. */
  private static final int FIRST_ID = 0x8000;

  private static final int FEWEST_REFERENCED = 64;

  public RetailScale {
    if (divisor < 1 || divisor > MAX_DIVISOR) {
      throw new IllegalArgumentException("The divisor must be 1 to " + MAX_DIVISOR + ".");
    }
  }

  /** The scale of some data files; null if they are not the padded sample world. */
  public static @Nullable RetailScale of(Dats dats) {
    try {
      LanguageString marker = dats.find(MARKER, LanguageString.class);
      return IntStream.rangeClosed(1, MAX_DIVISOR)
          .mapToObj(RetailScale::new)
          .filter(scale -> scale.marker().equals(marker))
          .findFirst()
          .orElse(null);
    } catch (BadRecordException _) {
      return null;
    }
  }

  LanguageString marker() {
    return new LanguageString(MARKER, MARKER_TEXT + divisor);
  }

  /** The records of a file, with its iteration record. */
  public int count(DatKind file) {
    return switch (file) {
          case PORTAL -> 79_694;
          case CELL -> 805_348;
          case LANGUAGE -> 118;
          case HIGHRES -> 2_295;
        }
        / divisor;
  }

  /** The records of a type, outside the high-resolution file; 0 for a type that is not padded. */
  public int count(RecordType type) {
    return switch (type) {
          case LAND_BLOCK -> 65_025;
          case LAND_BLOCK_INFO -> 5_346;
          case ENV_CELL -> 734_976;
          case GFX_OBJ -> 15_318;
          case SETUP -> 5_935;
          case ANIMATION -> 2_066;
          case PALETTE -> 4_521;
          case SURFACE_TEXTURE -> 7_221;
          case RENDER_SURFACE -> 20_684;
          case SURFACE -> 6_152;
          case MOTION_TABLE -> 436;
          case WAVE -> 786;
          case ENVIRONMENT -> 772;
          case PAL_SET -> 2_681;
          case CLOTHING_TABLE -> 1_917;
          case DEGRADE_INFO -> 4_131;
          case SCENE -> 179;
          case SOUND_TABLE -> 190;
          case PARTICLE_EMITTER -> 2_051;
          case PHYSICS_SCRIPT -> 4_248;
          case PHYSICS_SCRIPT_TABLE -> 164;
          case FONT -> 49;
          case LAYOUT_DESC -> 101;
          case STRING_TABLE -> 15;
          default -> 0;
        }
        / divisor;
  }

  /** The people in the market. At full scale they are as many as the town scenario's creatures. */
  public int crowd() {
    return Math.max(30, 150 / divisor);
  }

  public int spells() {
    return 6_266 / divisor;
  }

  /**
   * How many padded records of a type others may refer to. It leaves room for the sample world's
   * own, so that no reference depends on how many those are.
   */
  int referenced(RecordType type) {
    return Math.max(FEWEST_REFERENCED, count(type) * 4 / 5);
  }

  static int id(RecordType type, int index) {
    int topByte =
        switch (type) {
          case GFX_OBJ -> 0x01;
          case SETUP -> 0x02;
          case ANIMATION -> 0x03;
          case PALETTE -> 0x04;
          case SURFACE_TEXTURE -> 0x05;
          case RENDER_SURFACE -> 0x06;
          case SURFACE -> 0x08;
          case MOTION_TABLE -> 0x09;
          case WAVE -> 0x0A;
          case ENVIRONMENT -> 0x0D;
          case PAL_SET -> 0x0F;
          case CLOTHING_TABLE -> 0x10;
          case DEGRADE_INFO -> 0x11;
          case SCENE -> 0x12;
          case SOUND_TABLE -> 0x20;
          case LAYOUT_DESC -> 0x21;
          case STRING_TABLE -> 0x23;
          case LANGUAGE_STRING -> 0x31;
          case PARTICLE_EMITTER -> 0x32;
          case PHYSICS_SCRIPT -> 0x33;
          case PHYSICS_SCRIPT_TABLE -> 0x34;
          case FONT -> 0x40;
          default -> throw new IllegalArgumentException(type + " has no padded ids.");
        };
    // Fonts end at 0xFFF.
    return topByte << 24 | (type == RecordType.FONT ? 0x800 : FIRST_ID) + index;
  }

  static int indexOf(int id) {
    return (id & 0xFFFF) - FIRST_ID;
  }

  /** The id of a padded record of this type, chosen by a hash of two numbers. */
  int pick(RecordType type, int index, int salt) {
    return id(type, below(referenced(type), index, salt + (id(type, 0) >>> 16)));
  }

  /** From 0 up to the bound, by a hash of two numbers. */
  static int below(int bound, int index, int salt) {
    return (int) (bound * chance(index, salt, 101));
  }
}
