package acrecall.codegen;

import acrecall.codec.state.SnapshotOnly;
import acrecall.codec.state.State;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;

/** Writes the schema of one state class: the walk that digests, snapshots and diffs share. */
final class SchemaWriter {
  private final TypeModel model;
  private final TypeElement state;
  private final String type;
  private final SourceBuilder source = new SourceBuilder();
  private final StateCodeWriter code;

  /** The fields that the constructor takes, in its order. */
  private final List<VariableElement> constructed;

  private final List<VariableElement> others;

  SchemaWriter(TypeModel model, TypeElement state) {
    this.model = model;
    this.state = state;
    type = state.getQualifiedName().toString();
    code = new StateCodeWriter(model, source);
    List<VariableElement> fields = StateShape.fields(state);
    for (VariableElement field : fields) {
      if (field.getModifiers().contains(Modifier.PRIVATE)) {
        throw new DeclarationException(field + " must be package-private, or marked @Derived");
      }
    }
    constructed = StateShape.constructed(state).stream().map(name -> named(fields, name)).toList();
    others = fields.stream().filter(field -> !constructed.contains(field)).toList();
  }

  private static VariableElement named(List<VariableElement> fields, String name) {
    return fields.stream()
        .filter(field -> field.getSimpleName().contentEquals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new DeclarationException(
                    "the constructor's " + name + " is not a field of the state"));
  }

  void write() {
    String name = model.companion(state, "Schema");
    source.line(
        TypeModel.visibility(state),
        "final class ",
        TypeModel.simple(name),
        " extends acrecall.codec.state.Schema<",
        type,
        "> {");
    source.line("public static final ", name, " SCHEMA = new ", name, "();");
    if (TypeModel.member(state, State.class, "facets") != null) {
      writeFacets();
    }
    source.line("public void save(acrecall.codec.state.StateWriter $out, ", type, " $value) {");
    Stream.concat(constructed.stream(), others.stream()).forEach(this::save);
    source.end();
    source.line("public ", type, " load(acrecall.codec.state.StateReader $in) {");
    List<String> arguments =
        constructed.stream().map(field -> code.loadField(field.asType())).toList();
    source.line("return loadOthers($in, new ", type, "(", String.join(", ", arguments), "));");
    source.end();
    writeLoadInto();
    source.line(
        "private static ",
        type,
        " loadOthers(acrecall.codec.state.StateReader $in, ",
        type,
        " $value) {");
    others.forEach(this::load);
    source.line("return $value;");
    source.end();
    source.line("public void show(acrecall.codec.FieldSink $sink, ", type, " $value) {");
    new FieldSinkCodeWriter(model, source).fields(StateShape.digested(state), "$value", "");
    source.end();
    source.line("public void declare(acrecall.codec.state.FieldNode $node) {");
    new FieldTreeCodeWriter(model, source).fields(StateShape.digested(state), "$node");
    source.end();
    code.writeHelpers();
    source.end();
    model.file(name, source, state);
  }

  private void writeFacets() {
    StringJoiner facets = new StringJoiner(", ");
    for (VariableElement field : StateShape.fields(state)) {
      TypeMirror facet = field.asType();
      if (!model.isTracked(facet) || !TypeModel.has(TypeModel.element(facet), State.class)) {
        throw new DeclarationException("the facet " + field + " must be a tracked state class");
      }
      facets.add(
          "new acrecall.codec.state.Facet<"
              + type
              + ", "
              + TypeModel.name(facet)
              + ">(\""
              + field
              + "\", "
              + StateShape.fingerprint(facet, StateShape::digested)
              + "L, "
              + StateShape.fingerprint(facet, StateShape::fields)
              + "L, $root -> $root."
              + field
              + ", "
              + model.companion(TypeModel.element(facet), "Schema")
              + ".SCHEMA)");
    }
    source.line(
        "public static final java.util.List<acrecall.codec.state.Facet<",
        type,
        ", ?>> FACETS = java.util.List.of(",
        facets,
        ");");
  }

  /** For a state class that its owner made, and holds in a final field. */
  private void writeLoadInto() {
    source.line("public void loadInto(acrecall.codec.state.StateReader $in, ", type, " $value) {");
    for (VariableElement field : constructed) {
      String value = code.loadField(field.asType());
      if (!field.getModifiers().contains(Modifier.FINAL)) {
        source.line("$value.", field, " = ", value, ";");
      } else {
        source.line("if (!java.util.Objects.equals($value.", field, ", ", value, ")) {");
        source.line("throw $in.malformed(\"", field, " is not what its owner constructs\");");
        source.end();
      }
    }
    source.line("loadOthers($in, $value);");
    source.end();
  }

  private boolean loadsInPlace(VariableElement field) {
    return field.getModifiers().contains(Modifier.FINAL) && others.contains(field);
  }

  private void save(VariableElement field) {
    boolean snapshotOnly = TypeModel.has(field, SnapshotOnly.class);
    if (snapshotOnly) {
      source.line("if ($out.takesSnapshotOnly()) {");
    }
    if (loadsInPlace(field)) {
      code.save(field.asType(), "$value." + field);
    } else {
      code.saveField(field.asType(), "$value." + field);
    }
    if (snapshotOnly) {
      source.end();
    }
  }

  private void load(VariableElement field) {
    if (loadsInPlace(field)) {
      code.loadInto(field.asType(), "$value." + field);
    } else {
      String value = code.loadField(field.asType());
      source.line("$value.", field, " = ", value, ";");
    }
  }
}
