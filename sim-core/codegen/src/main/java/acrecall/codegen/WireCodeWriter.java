package acrecall.codegen;

import static java.util.Objects.requireNonNull;

import acrecall.codec.wire.Case;
import acrecall.codec.wire.CodecArgs;
import acrecall.codec.wire.ComputedCount;
import acrecall.codec.wire.Count;
import acrecall.codec.wire.CustomCodec;
import acrecall.codec.wire.HashTableHeader;
import acrecall.codec.wire.PackedId;
import acrecall.codec.wire.RestOfMessage;
import acrecall.codec.wire.Text;
import acrecall.codec.wire.VariantBy;
import acrecall.codec.wire.Wire;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** The statements that read one value from {@code $in} or write it to {@code $out}. */
final class WireCodeWriter {
  private final TypeModel model;
  private final SourceBuilder source;

  WireCodeWriter(TypeModel model, SourceBuilder source) {
    this.model = model;
    this.source = source;
  }

  /** Gives an expression, which must be evaluated before anything else is read. */
  String read(TypeMirror type, String name) {
    String custom = TypeModel.value(type, CustomCodec.class);
    if (custom != null) {
      return custom + ".read($in" + args(type) + ")";
    }
    JomlType joml = JomlType.of(type);
    if (joml != null) {
      return joml.fill(
          source, "new " + joml.mutable + "()", part -> traced(part, () -> "$in.f32()"));
    }
    String base = TypeModel.value(type, PackedId.class);
    return switch (TypeModel.kind(type)) {
      case "int" ->
          base != null
              ? "$in.packedId(" + base + ")"
              : "$in." + WireShape.integerMethod(type) + "()";
      case "boolean" -> "($in." + WireShape.integerMethod(type) + "() != 0)";
      case "long" -> "$in.i64()";
      case "float" -> "$in.f32()";
      case "double" -> "$in.f64()";
      case TypeModel.STRING -> "$in." + textMethod(type) + "()";
      case TypeModel.BYTES -> "$in.bytes($in.count(" + readCount(type, name) + ", 1))";
      case TypeModel.LIST -> readList(type, name);
      case TypeModel.PAIRS -> readPairs(type, name);
      default ->
          TypeModel.has(type, VariantBy.class)
              ? readVariant(type, name)
              : codec(TypeModel.element(type)) + ".read($in" + args(type) + ")";
    };
  }

  /** Reads at once, and tells the reader which bytes were this field's. */
  String traced(String name, Supplier<String> read) {
    source.line("$in.beginField(\"", name, "\");");
    String value = source.let(read.get());
    source.line("$in.endField();");
    return value;
  }

  void write(TypeMirror type, String value, String label) {
    String custom = TypeModel.value(type, CustomCodec.class);
    if (custom != null) {
      source.line(custom, ".write($out, ", value, args(type), ");");
      return;
    }
    JomlType joml = JomlType.of(type);
    if (joml != null) {
      joml.components().forEach(part -> out("f32", value + "." + part + "()"));
      return;
    }
    String base = TypeModel.value(type, PackedId.class);
    switch (TypeModel.kind(type)) {
      case "int" ->
          out(
              base != null ? "packedId" : WireShape.integerMethod(type),
              base != null ? value + ", " + base : value);
      case "boolean" -> out(WireShape.integerMethod(type), value + " ? 1 : 0");
      case "long" -> out("i64", value);
      case "float" -> out("f32", value);
      case "double" -> out("f64", value);
      case TypeModel.STRING -> out(textMethod(type), value);
      case TypeModel.BYTES -> {
        writeCount(type, value, label);
        out("bytes", value);
      }
      case TypeModel.LIST -> {
        writeCount(type, value, label);
        write(TypeModel.argument(type, 0), source.each(value), label);
        source.end();
      }
      case TypeModel.PAIRS -> writePairs(type, value, label);
      default -> {
        if (TypeModel.has(type, VariantBy.class)) {
          writeVariant(type, value, label);
        } else {
          source.line(codec(TypeModel.element(type)), ".write($out, ", value, args(type), ");");
        }
      }
    }
  }

  void require(String test, String complaint) {
    source.line("acrecall.codec.ByteWriter.require(", test, ", \"", complaint, "\");");
  }

  static String countMethod(TypeMirror type) {
    String width = Objects.requireNonNullElse(TypeModel.value(type, Count.class), "U32");
    return width.equals("U32") ? "i32" : width.toLowerCase(Locale.ROOT);
  }

  static String size(TypeMirror type, String value) {
    return value + (TypeModel.kind(type).equals(TypeModel.BYTES) ? ".length()" : ".size()");
  }

  private void out(String method, String arguments) {
    source.line("$out.", method, "(", arguments, ");");
  }

  private String codec(TypeElement type) {
    if (!model.hasCodec(type)) {
      throw new DeclarationException(
          type + " needs @Wire, @VariantBy, @CustomCodec or a codec of its own");
    }
    return model.companion(type, "Codec");
  }

  private static String args(TypeMirror type) {
    String args = TypeModel.value(type, CodecArgs.class);
    return args == null ? "" : ", " + args;
  }

  private static String textMethod(TypeMirror type) {
    return Objects.requireNonNullElse(TypeModel.value(type, Text.class), "PADDED")
            .toLowerCase(Locale.ROOT)
        + "Text";
  }

  private static String readCount(TypeMirror type, String name) {
    String length = TypeModel.value(type, ComputedCount.class);
    if (length != null) {
      return length;
    }
    if (TypeModel.has(type, RestOfMessage.class)) {
      return "$in.remaining()";
    }
    return TypeModel.member(type, Count.class, "before") != null
        ? name + "Count"
        : "$in." + countMethod(type) + "()";
  }

  private void writeCount(TypeMirror type, String value, String label) {
    String length = TypeModel.value(type, ComputedCount.class);
    if (length != null) {
      require(size(type, value) + " == (" + length + ")", label + " has the wrong length");
    } else if (!TypeModel.has(type, RestOfMessage.class)
        && TypeModel.member(type, Count.class, "before") == null) {
      out(countMethod(type), size(type, value));
    }
  }

  private static String checked(String count, int elementBytes) {
    return "$in.count(" + count + ", " + Math.max(1, elementBytes) + ")";
  }

  private String readList(TypeMirror type, String name) {
    TypeMirror element = TypeModel.argument(type, 0);
    if (!TypeModel.has(type, RestOfMessage.class)) {
      return source.list(
          TypeModel.name(element),
          checked(readCount(type, name), WireShape.leastBytes(element)),
          () -> traced("", () -> read(element, name)));
    }
    if (WireShape.leastBytes(element) == 0) {
      throw new DeclarationException(name + " would never end if an element took no bytes");
    }
    // Most such lists, as a packet's fragments, have one element, which needs no list to grow in.
    String elementType = TypeModel.name(element);
    String list = source.let("java.util.List.<" + elementType + ">of()");
    source.line("while ($in.remaining() > 0) {");
    String value = traced("", () -> read(element, name));
    source.line("if (", list, ".isEmpty()) {");
    source.line(list, " = java.util.List.of(", value, ");");
    source.line("continue;");
    source.end();
    source.line(
        list, " = ", list, ".size() == 1 ? new java.util.ArrayList<>(", list, ") : ", list, ";");
    source.line(list, ".add(", value, ");");
    source.end();
    return "java.util.List.copyOf(" + list + ")";
  }

  /** The header of a hash table, or null where the pairs have only a count. */
  private static HashTableHeader.@Nullable Header header(TypeMirror type) {
    if (TypeModel.has(type, Count.class) || TypeModel.has(type, ComputedCount.class)) {
      return null;
    }
    String header = TypeModel.value(type, HashTableHeader.class);
    return header == null
        ? HashTableHeader.Header.COUNT_THEN_BUCKETS
        : HashTableHeader.Header.valueOf(header);
  }

  private String readPairs(TypeMirror type, String name) {
    record Sizes(String buckets, String count) {}
    Sizes sizes =
        switch (header(type)) {
          case null -> new Sizes("0", readCount(type, name));
          case COUNT_THEN_BUCKETS -> {
            String count = source.let("$in.u16()");
            yield new Sizes(source.let("$in.u16()"), count);
          }
          case PACKED -> {
            String word = source.let("$in.i32()");
            yield new Sizes(word + " >>> 24", word + " & 0xFFFFFF");
          }
          case INDEX_THEN_COUNT -> new Sizes(source.let("$in.u8()"), "$in.compressed()");
          case BUCKETS_THEN_COUNT -> new Sizes(source.let("$in.compressed()"), "$in.compressed()");
        };
    TypeMirror key = TypeModel.argument(type, 0);
    TypeMirror value = TypeModel.argument(type, 1);
    String pair =
        TypeModel.PAIRS + ".Pair<" + TypeModel.name(key) + ", " + TypeModel.name(value) + ">";
    String count = checked(sizes.count(), WireShape.leastBytes(key) + WireShape.leastBytes(value));
    String entries =
        source.list(
            pair,
            count,
            () ->
                traced(
                    "",
                    () -> {
                      String first = source.let(read(key, name));
                      return "new " + pair + "(" + first + ", " + read(value, name) + ")";
                    }));
    return "new " + TypeModel.PAIRS + "<>(" + sizes.buckets() + ", " + entries + ")";
  }

  private void writePairs(TypeMirror type, String value, String label) {
    String count = value + ".size()";
    String buckets = value + ".buckets()";
    switch (header(type)) {
      case null -> writeCount(type, value, label);
      case COUNT_THEN_BUCKETS -> {
        out("u16", count);
        out("u16", buckets);
      }
      case PACKED -> out("i32", buckets + " << 24 | " + count);
      case INDEX_THEN_COUNT -> {
        out("u8", buckets);
        out("compressed", count);
      }
      case BUCKETS_THEN_COUNT -> {
        out("compressed", buckets);
        out("compressed", count);
      }
    }
    String pair = source.each(value + ".entries()");
    write(TypeModel.argument(type, 0), source.let(pair + ".key()"), label);
    write(TypeModel.argument(type, 1), source.let(pair + ".value()"), label);
    source.end();
  }

  /** A switch on the tag, with an arm for each variant; the last one takes the other tags. */
  private void select(TypeMirror type, Consumer<TypeElement> arm, String otherwise) {
    boolean open = false;
    source.line("switch (", requireNonNull(TypeModel.value(type, VariantBy.class)), ") {");
    for (TypeElement variant : TypeModel.variants(TypeModel.element(type))) {
      Case tags = variant.getAnnotation(Case.class);
      if (tags == null) {
        throw new DeclarationException(variant + " needs @Case");
      }
      open |= tags.value().length == 0;
      source.line(
          tags.value().length == 0
              ? "default"
              : Arrays.stream(tags.value())
                  .mapToObj(Integer::toString)
                  .collect(Collectors.joining(", ", "case ", "")),
          " -> {");
      arm.accept(variant);
      source.end();
    }
    if (!open) {
      source.line("default -> throw ", otherwise, ";");
    }
    source.end();
  }

  private static String variantArgs(TypeMirror type, TypeElement variant) {
    return TypeModel.member(variant, Wire.class, "params") == null ? "" : args(type);
  }

  private String readVariant(TypeMirror type, String name) {
    String result = source.fresh();
    source.line(TypeModel.name(type), " ", result, ";");
    select(
        type,
        variant ->
            source.line(
                result, " = ", codec(variant), ".read($in", variantArgs(type, variant), ");"),
        "$in.malformed(\""
            + name
            + " has the unknown type \" + acrecall.codec.Hex.of("
            + TypeModel.value(type, VariantBy.class)
            + "))");
    return result;
  }

  private void writeVariant(TypeMirror type, String value, String label) {
    select(
        type,
        variant -> {
          require(
              value + " instanceof " + variant.getQualifiedName(),
              label + " is not of the type given");
          source.line(
              codec(variant),
              ".write($out, (",
              variant.getQualifiedName(),
              ") ",
              value,
              variantArgs(type, variant),
              ");");
        },
        "new IllegalArgumentException(\"" + label + " has an unknown type\")");
  }
}
