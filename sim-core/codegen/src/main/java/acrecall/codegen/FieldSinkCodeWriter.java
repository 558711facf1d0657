package acrecall.codegen;

import acrecall.codec.annotations.Bits;
import acrecall.codec.annotations.CellId;
import acrecall.codec.annotations.DataId;
import acrecall.codec.annotations.Named;
import acrecall.codec.annotations.ObjectId;
import acrecall.codec.state.State;
import acrecall.codec.wire.Case;
import acrecall.codec.wire.PackedId;
import acrecall.codec.wire.U32;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** The statements that give one value to {@code $sink} as a tree of fields. */
final class FieldSinkCodeWriter {
  private final TypeModel model;
  private final SourceBuilder source;

  FieldSinkCodeWriter(TypeModel model, SourceBuilder source) {
    this.model = model;
    this.source = source;
  }

  /** An object of the given fields or components, each reached as owner, dot, name, accessor. */
  void fields(List<? extends Element> fields, String owner, String accessor) {
    sink("beginObject", "");
    for (Element field : fields) {
      sink("name", "\"" + field.getSimpleName() + "\"");
      String value = source.let(owner + "." + field.getSimpleName() + accessor);
      if (field.asType().getKind().isPrimitive()) {
        show(field.asType(), value);
      } else {
        source.line("if (", value, " == null) {");
        sink("absent", "");
        source.line("} else {");
        show(field.asType(), value);
        source.end();
      }
    }
    sink("endObject", "");
  }

  void show(TypeMirror type, String value) {
    if (type instanceof ArrayType array
        && array.getComponentType().getAnnotationMirrors().isEmpty()
        && List.of(TypeKind.INT, TypeKind.FLOAT).contains(array.getComponentType().getKind())) {
      sink(array.getComponentType().getKind() == TypeKind.INT ? "numbers" : "reals", value);
      return;
    }
    if (type.getKind() == TypeKind.ARRAY) {
      sink("beginList", "");
      show(
          ((ArrayType) type).getComponentType(),
          value + "[" + source.loop(value + ".length") + "]");
      source.end();
      sink("endList", "");
      return;
    }
    JomlType joml = JomlType.of(type);
    if (joml != null) {
      sink("beginObject", "");
      for (String part : joml.components()) {
        sink("name", "\"" + part + "\"");
        sink("real", value + "." + part + "()");
      }
      sink("endObject", "");
      return;
    }
    switch (TypeModel.kind(type)) {
      case "int" -> integer(type, value);
      case "long" -> {
        if (TypeModel.has(type, Bits.class)) {
          sink("bits", value);
        } else {
          sink("number", value);
        }
      }
      case "float", "double" -> sink("real", value);
      case "boolean" -> sink("bool", value);
      case TypeModel.STRING -> sink("text", value);
      case TypeModel.BYTES -> sink("bytes", value);
      case TypeModel.LIST -> {
        sink("beginList", "");
        show(TypeModel.argument(type, 0), source.each(value));
        source.end();
        sink("endList", "");
      }
      case TypeModel.PAIRS -> pairs(type, value);
      case TypeModel.TABLE -> table(type, value);
      default -> declared(TypeModel.element(type), value);
    }
  }

  private void sink(String method, String arguments) {
    source.line("$sink.", method, "(", arguments, ");");
  }

  private static @Nullable String idKind(TypeMirror type) {
    if (TypeModel.has(type, ObjectId.class)) {
      return "OBJECT";
    }
    if (TypeModel.has(type, CellId.class)) {
      return "CELL";
    }
    return TypeModel.has(type, DataId.class) || TypeModel.has(type, PackedId.class) ? "DATA" : null;
  }

  static @Nullable String names(TypeMirror type) {
    String table = TypeModel.value(type, Named.class);
    // A nested table's generated class has the outer and inner names run together.
    return table == null ? null : table.replaceAll("(?<=\\.[A-Z]\\w{0,99})\\.", "") + "Names.NAMES";
  }

  private void integer(TypeMirror type, String value) {
    if (idKind(type) != null) {
      sink("id", "acrecall.codec.FieldSink.IdKind." + idKind(type) + ", " + value);
    } else if (names(type) != null) {
      sink("named", value + ", " + names(type));
    } else if (TypeModel.has(type, Bits.class)) {
      sink("bits", value);
    } else {
      sink(
          "number",
          TypeModel.has(type, U32.class) ? "Integer.toUnsignedLong(" + value + ")" : value);
    }
  }

  /** Names a field for a key; {@code word} is the key as an int, for the kinds that are ints. */
  private void key(TypeMirror type, String key, String word) {
    if (names(type) != null) {
      sink("name", word + ", " + names(type));
    } else if (idKind(type) != null || TypeModel.has(type, Bits.class)) {
      sink("hexKey", word);
    } else {
      sink(TypeModel.kind(type).equals(TypeModel.STRING) ? "name" : "key", key);
    }
  }

  static boolean isPlainKey(TypeMirror key) {
    return List.of("int", "long", TypeModel.STRING).contains(TypeModel.kind(key));
  }

  private void pairs(TypeMirror type, String value) {
    TypeMirror key = TypeModel.argument(type, 0);
    boolean plainKey = isPlainKey(key);
    sink(plainKey ? "beginObject" : "beginList", "");
    String pair = source.each(value + ".entries()");
    if (plainKey) {
      key(key, pair + ".key()", pair + ".key()");
    } else {
      sink("beginObject", "");
      sink("name", "\"key\"");
      show(key, source.let(pair + ".key()"));
      sink("name", "\"value\"");
    }
    show(TypeModel.argument(type, 1), source.let(pair + ".value()"));
    if (!plainKey) {
      sink("endObject", "");
    }
    source.end();
    sink(plainKey ? "endObject" : "endList", "");
  }

  private void table(TypeMirror type, String value) {
    sink("beginObject", "");
    String index = source.loop(value + ".size()");
    String key = value + ".keyAt(" + index + ")";
    key(type, key, "(int) " + key);
    source.line("if ($sink.beginRow(", value, ".digestAt(", index, "))) {");
    show(TypeModel.argument(type, 0), source.let(value + ".valueAt(" + index + ")"));
    sink("endRow", "");
    source.end();
    source.end();
    sink("endObject", "");
  }

  private void declared(TypeElement type, String value) {
    if (TypeModel.has(type, State.class)) {
      source.line(model.companion(type, "Schema"), ".SCHEMA.show($sink, ", value, ");");
    } else if (model.hasCodec(type)) {
      source.line(model.companion(type, "Codec"), ".show($sink, ", value, ");");
    } else if (type.getKind() == ElementKind.ENUM) {
      sink("text", value + ".name()");
    } else if (type.getKind() == ElementKind.RECORD) {
      fields(type.getRecordComponents(), value, "()");
    } else if (type.getModifiers().contains(Modifier.SEALED)) {
      variants(type, value);
    } else {
      throw new DeclarationException("there is no way to show a " + type);
    }
  }

  private void variants(TypeElement sealed, String value) {
    for (TypeElement variant : TypeModel.variants(sealed)) {
      String cast = source.fresh();
      source.line("if (", value, " instanceof ", variant.getQualifiedName(), " ", cast, ") {");
      // On the wire a tag beside it tells the variant; in state nothing else would.
      boolean tagged = TypeModel.has(variant, Case.class);
      if (!tagged) {
        sink("beginObject", "");
        sink("name", "\"" + variant.getSimpleName() + "\"");
      }
      declared(variant, cast);
      if (!tagged) {
        sink("endObject", "");
      }
      source.end();
    }
  }
}
