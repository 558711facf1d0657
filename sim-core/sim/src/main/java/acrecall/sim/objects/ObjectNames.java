package acrecall.sim.objects;

import acrecall.protocol.inventory.MaterialType;
import acrecall.protocol.inventory.MaterialTypeNames;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.sim.chat.MessageText;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The names that the player sees. The server sends an item's name without its material. */
public final class ObjectNames {
  private ObjectNames() {}

  /** As in "Silver Chainmail Gauntlets". */
  public static String fullName(WeenieDescription it) {
    return withMaterial(it.material(), it.name());
  }

  /** Where the server sends no plural, retail adds an ending to the name. */
  public static String fullPluralName(WeenieDescription it) {
    String regular = it.name() + (it.name().endsWith("s") ? "es" : "s");
    return withMaterial(it.material(), Objects.requireNonNullElse(it.pluralName(), regular));
  }

  /** Empty for none, and for one that is not known. */
  public static String materialName(@Nullable Integer material) {
    return material == null
            || material == MaterialType.UNKNOWN
            || !MaterialTypeNames.NAMES.has(material)
        ? ""
        : MessageText.of(MaterialTypeNames.NAMES, material);
  }

  /** Puts the material in front, and takes it out of a text that already has it. */
  public static String withMaterial(@Nullable Integer material, String text) {
    String name = materialName(material);
    return name.isEmpty()
        ? text
        : (name + " " + text.replaceFirst("\\b" + name + "\\b ?", "").strip()).strip();
  }
}
