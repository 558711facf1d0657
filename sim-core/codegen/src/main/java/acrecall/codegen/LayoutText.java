package acrecall.codegen;

import static java.util.Objects.requireNonNull;

import acrecall.codec.Hex;
import acrecall.codec.meaning.Bits;
import acrecall.codec.meaning.CellId;
import acrecall.codec.meaning.DataId;
import acrecall.codec.meaning.Named;
import acrecall.codec.meaning.ObjectId;
import acrecall.codec.wire.AlignAfter;
import acrecall.codec.wire.AlignBefore;
import acrecall.codec.wire.Case;
import acrecall.codec.wire.Count;
import acrecall.codec.wire.Flag;
import acrecall.codec.wire.Hashed;
import acrecall.codec.wire.If;
import acrecall.codec.wire.Length;
import acrecall.codec.wire.PackedId;
import acrecall.codec.wire.Rest;
import acrecall.codec.wire.Select;
import acrecall.codec.wire.Text;
import acrecall.codec.wire.Trailing;
import acrecall.codec.wire.U32;
import acrecall.codec.wire.U8;
import acrecall.codec.wire.With;
import java.util.Arrays;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** A record's layout in a few words, for a cell of a Markdown table. */
final class LayoutText {
  private LayoutText() {}

  static String of(TypeElement type) {
    if (type.getModifiers().contains(Modifier.SEALED)) {
      return Model.variants(type).stream()
          .map(LayoutText::variant)
          .collect(Collectors.joining(", "));
    }
    String fields =
        Component.of(type).stream().map(LayoutText::field).collect(Collectors.joining(", "));
    return fields.isEmpty() ? "none" : fields.replace("|", "\\|");
  }

  private static String variant(TypeElement variant) {
    int[] tags = requireNonNull(variant.getAnnotation(Case.class)).value();
    return variant.getSimpleName()
        + (tags.length == 0
            ? " otherwise"
            : Arrays.stream(tags)
                .mapToObj(LayoutText::hex)
                .collect(Collectors.joining(" or ", " for ", "")));
  }

  private static String field(Component component) {
    return (component.has(AlignBefore.class) ? "padding, " : "")
        + "`"
        + component.name()
        + "` "
        + type(component.type())
        + condition(component)
        + (component.has(AlignAfter.class) ? ", padding" : "");
  }

  private static String condition(Component component) {
    StringJoiner tests = new StringJoiner(" and ", " if ", "").setEmptyValue("");
    Flag flag = component.flag();
    if (flag != null) {
      tests.add(flag.of() + (flag.inverted() ? " lacks " : " has ") + hex(flag.value()));
    }
    String expression = Model.value(component.element(), If.class);
    if (expression != null) {
      tests.add("`" + expression + "`");
    }
    if (component.has(Trailing.class)) {
      tests.add("bytes are left");
    }
    return tests.toString();
  }

  private static String type(TypeMirror type) {
    return switch (Model.kind(type)) {
      case "int" -> integer(type);
      case "boolean" -> Model.has(type, U8.class) ? "bool8" : "bool32";
      case "long" -> "i64";
      case "float" -> "f32";
      case "double" -> "f64";
      case Model.STRING ->
          Model.has(type, Text.class) ? lower(Model.value(type, Text.class)) + " text" : "text";
      case Model.BYTES -> "bytes" + count(type);
      case Model.LIST -> "list of " + type(Model.argument(type, 0)) + count(type);
      case Model.PAIRS ->
          "table of "
              + type(Model.argument(type, 0))
              + " to "
              + type(Model.argument(type, 1))
              + (Model.has(type, Hashed.class)
                  ? " (" + lower(Model.value(type, Hashed.class)) + ")"
                  : count(type));
      default ->
          Model.element(type).getSimpleName()
              + (Model.has(type, Select.class)
                  ? " by `" + Model.value(type, Select.class) + "`"
                  : "");
    };
  }

  private static String integer(TypeMirror type) {
    String base = Model.value(type, PackedId.class);
    if (base != null) {
      return "packed id from " + Hex.of(Integer.parseInt(base));
    }
    if (Model.has(type, ObjectId.class)) {
      return "object id";
    }
    if (Model.has(type, CellId.class)) {
      return "cell id";
    }
    if (Model.has(type, DataId.class)) {
      return "data id";
    }
    String names = Model.value(type, Named.class);
    String width = WireShape.integerMethod(type);
    boolean unsigned = names != null || Model.has(type, U32.class) || Model.has(type, Bits.class);
    return (unsigned && width.equals("i32") ? "u32" : width)
        + (names == null ? "" : " " + Model.simple(names));
  }

  private static String count(TypeMirror type) {
    if (Model.has(type, With.class)) {
      return " (no count)";
    }
    if (Model.has(type, Rest.class)) {
      return " (to the end)";
    }
    if (Model.has(type, Length.class)) {
      return " (`" + Model.value(type, Length.class) + "` of them)";
    }
    String before = Model.member(type, Count.class, "before");
    return Model.has(type, Count.class)
        ? " ("
            + lower(Model.value(type, Count.class))
            + " count"
            + (before == null ? "" : " before `" + before + "`")
            + ")"
        : "";
  }

  private static String lower(@Nullable String constant) {
    return requireNonNull(constant).toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  private static String hex(int value) {
    return "0x" + Integer.toHexString(value).toUpperCase(Locale.ROOT);
  }
}
