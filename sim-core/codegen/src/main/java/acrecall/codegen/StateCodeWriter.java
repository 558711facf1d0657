package acrecall.codegen;

import acrecall.codec.state.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** The statements that save one value of the state to {@code $out}, or load it from {@code $in}. */
final class StateCodeWriter {
  private static final String WRITER = "acrecall.codec.state.StateWriter $out";
  private static final String READER = "acrecall.codec.state.StateReader $in";

  private final TypeModel model;
  private final SourceBuilder source;

  /** Records and sealed interfaces, each of which gets a pair of methods named for its index. */
  private final List<TypeElement> values = new ArrayList<>();

  /** What tables hold, each of which gets a schema named for its index. */
  private final List<TypeMirror> rows = new ArrayList<>();

  StateCodeWriter(TypeModel model, SourceBuilder source) {
    this.model = model;
    this.source = source;
  }

  /** Saves a value that may be null. */
  void saveField(TypeMirror type, String value) {
    if (type.getKind().isPrimitive()) {
      save(type, value);
    } else {
      source.line("if ($out.present(", value, ")) {");
      save(type, value);
      source.end();
    }
  }

  /** Loads a value that may be null, and gives the variable that holds it. */
  String loadField(TypeMirror type) {
    if (type.getKind().isPrimitive()) {
      return source.let(load(type));
    }
    String variable = source.fresh();
    source.line(TypeModel.name(type), " ", variable, " = null;");
    source.line("if ($in.bool()) {");
    String value = load(type);
    source.line(variable, " = ", value, ";");
    source.end();
    return variable;
  }

  void save(TypeMirror type, String value) {
    if (type.getKind() == TypeKind.ARRAY) {
      source.line("$out.i32(", value, ".length);");
      save(
          ((ArrayType) type).getComponentType(),
          value + "[" + source.loop(value + ".length") + "]");
      source.end();
      return;
    }
    JomlType joml = JomlType.of(type);
    if (joml != null) {
      joml.components().forEach(part -> source.line("$out.real(", value, ".", part, "());"));
      return;
    }
    switch (TypeModel.kind(type)) {
      case "int" -> source.line("$out.i32(", value, ");");
      case "long" -> source.line("$out.i64(", value, ");");
      case "float", "double" -> source.line("$out.real(", value, ");");
      case "boolean" -> source.line("$out.bool(", value, ");");
      case TypeModel.STRING -> source.line("$out.wideText(", value, ");");
      case TypeModel.BYTES -> source.line("$out.blob(", value, ");");
      case TypeModel.TABLE -> source.line("$out.table(", value, ", ", rowSchema(type), ");");
      case TypeModel.LIST -> {
        source.line("$out.i32(", value, ".size());");
        save(TypeModel.argument(type, 0), source.each(value));
        source.end();
      }
      case TypeModel.PAIRS -> {
        source.line("$out.i32(", value, ".buckets());");
        source.line("$out.i32(", value, ".size());");
        String pair = source.each(value + ".entries()");
        save(TypeModel.argument(type, 0), pair + ".key()");
        save(TypeModel.argument(type, 1), pair + ".value()");
        source.end();
      }
      default -> saveDeclared(TypeModel.element(type), value);
    }
  }

  private void saveDeclared(TypeElement type, String value) {
    if (type.getKind() == ElementKind.ENUM) {
      source.line("$out.u16(", value, ".ordinal());");
    } else if (!TypeModel.has(type, State.class)) {
      source.line("save", valueIndex(type), "($out, ", value, ");");
    } else if (model.isTracked(type.asType())) {
      source.line("$out.part(", value, ", ", schema(type), ");");
    } else {
      source.line(schema(type), ".save($out, ", value, ");");
    }
  }

  /** Gives an expression, which must be evaluated before anything else is read. */
  private String load(TypeMirror type) {
    if (type.getKind() == TypeKind.ARRAY) {
      TypeMirror element = ((ArrayType) type).getComponentType();
      String array = source.let("new " + TypeModel.name(element) + "[$in.count($in.i32(), 1)]");
      fill(element, array);
      return array;
    }
    JomlType joml = JomlType.of(type);
    if (joml != null) {
      return joml.fill(source, "new " + joml.mutable + "()", _ -> "$in.f32()");
    }
    return switch (TypeModel.kind(type)) {
      case "int" -> "$in.i32()";
      case "long" -> "$in.i64()";
      case "float" -> "$in.f32()";
      case "double" -> "$in.f64()";
      case "boolean" -> "$in.bool()";
      case TypeModel.STRING -> "$in.wideText()";
      case TypeModel.BYTES -> "$in.blob()";
      case TypeModel.TABLE ->
          "$in.table(new " + TypeModel.name(type) + "(), " + rowSchema(type) + ")";
      case TypeModel.LIST ->
          loadList(
              TypeModel.name(TypeModel.argument(type, 0)), () -> load(TypeModel.argument(type, 0)));
      case TypeModel.PAIRS -> {
        String buckets = source.let("$in.i32()");
        String pair = TypeModel.name(type).replaceFirst("<", ".Pair<");
        String entries =
            loadList(
                pair,
                () -> {
                  String key = source.let(load(TypeModel.argument(type, 0)));
                  return "new " + pair + "(" + key + ", " + load(TypeModel.argument(type, 1)) + ")";
                });
        yield "new " + TypeModel.PAIRS + "<>(" + buckets + ", " + entries + ")";
      }
      default -> loadDeclared(TypeModel.element(type));
    };
  }

  private String loadList(String elementType, Supplier<String> element) {
    return source.list(elementType, "$in.count($in.i32(), 1)", element);
  }

  private String loadDeclared(TypeElement type) {
    if (type.getKind() == ElementKind.ENUM) {
      String all = source.let(type.getQualifiedName() + ".values()");
      return all + "[$in.choice(" + all + ".length)]";
    }
    return TypeModel.has(type, State.class)
        ? schema(type) + ".load($in)"
        : "load" + valueIndex(type) + "($in)";
  }

  /** Loads the contents of a final field. */
  void loadInto(TypeMirror type, String target) {
    if (type.getKind() == TypeKind.ARRAY) {
      source.line("if ($in.i32() != ", target, ".length) {");
      source.line("throw $in.malformed(\"an array has the wrong length\");");
      source.end();
      fill(((ArrayType) type).getComponentType(), target);
    } else if (JomlType.isMutable(type)) {
      Objects.requireNonNull(JomlType.of(type)).fill(source, target, _ -> "$in.f32()");
    } else if (TypeModel.kind(type).equals(TypeModel.TABLE)) {
      source.line("$in.table(", target, ", ", rowSchema(type), ");");
    } else if (type.getKind() == TypeKind.DECLARED
        && TypeModel.has(TypeModel.element(type), State.class)) {
      source.line(schema(TypeModel.element(type)), ".loadInto($in, ", target, ");");
    } else {
      throw new DeclarationException(
          TypeModel.simple(target) + " is final, so the constructor must take it");
    }
  }

  private void fill(TypeMirror element, String array) {
    String index = source.loop(array + ".length");
    String value = load(element);
    source.line(array, "[", index, "] = ", value, ";");
    source.end();
  }

  private String schema(TypeElement state) {
    return model.companion(state, "Schema") + ".SCHEMA";
  }

  private String rowSchema(TypeMirror table) {
    TypeMirror row = TypeModel.argument(table, 0);
    boolean mutable =
        row.getKind() == TypeKind.ARRAY
            || JomlType.isMutable(row)
            || TypeModel.has(TypeModel.element(row), State.class);
    if (mutable && !model.isTracked(row)) {
      throw new DeclarationException(
          "a table would not notice a change in " + row + "; extend Tracked");
    }
    int index = rows.stream().map(TypeModel::name).toList().indexOf(TypeModel.name(row));
    if (index < 0) {
      index = rows.size();
      rows.add(row);
    }
    return "Row" + index + ".SCHEMA";
  }

  private int valueIndex(TypeElement type) {
    if (type.getKind() != ElementKind.RECORD && !type.getModifiers().contains(Modifier.SEALED)) {
      throw new DeclarationException(
          "state cannot hold a " + type + "; see @State for what it can");
    }
    if (!values.contains(type)) {
      values.add(type);
    }
    return values.indexOf(type);
  }

  /** Writes what the statements so far refer to, and what that refers to in turn. */
  void writeHelpers() {
    for (int row = 0, value = 0; row < rows.size() || value < values.size(); ) {
      if (row < rows.size()) {
        writeRow(row++);
      } else {
        writeValue(value++);
      }
    }
  }

  private void writeRow(int index) {
    TypeMirror row = rows.get(index);
    String type = TypeModel.name(row);
    source.line(
        "private static final class Row",
        index,
        " extends acrecall.codec.state.Serializer<",
        type,
        "> {");
    source.line("static final Row", index, " SCHEMA = new Row", index, "();");
    source.line("public void save(", WRITER, ", ", type, " $value) {");
    save(row, "$value");
    source.end();
    source.line("public ", type, " load(", READER, ") {");
    String value = load(row);
    source.line("return ", value, ";");
    source.end();

    source.end();
  }

  private void writeValue(int index) {
    TypeElement type = values.get(index);
    List<TypeElement> variants = TypeModel.variants(type);
    source.line(
        "private static void save",
        index,
        "(",
        WRITER,
        ", ",
        type.getQualifiedName(),
        " $value) {");
    type.getRecordComponents()
        .forEach(c -> saveField(c.asType(), "$value." + c.getSimpleName() + "()"));
    for (int i = 0; i < variants.size(); i++) {
      source.line("if ($value instanceof ", variants.get(i).getQualifiedName(), " $variant) {");
      source.line("$out.u16(", i, ");");
      saveDeclared(variants.get(i), "$variant");
      source.end();
    }
    source.end();
    source.line("private static ", type.getQualifiedName(), " load", index, "(", READER, ") {");
    if (variants.isEmpty()) {
      List<String> arguments =
          type.getRecordComponents().stream().map(c -> loadField(c.asType())).toList();
      source.line("return new ", type.getQualifiedName(), "(", String.join(", ", arguments), ");");
    } else {
      source.line("switch ($in.choice(", variants.size(), ")) {");
      for (int i = 0; i < variants.size(); i++) {
        source.line(i < variants.size() - 1 ? "case " + i : "default", " -> {");
        String value = loadDeclared(variants.get(i));
        source.line("return ", value, ";");
        source.end();
      }
      source.end();
    }
    source.end();
  }
}
