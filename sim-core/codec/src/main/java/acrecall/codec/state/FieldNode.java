package acrecall.codec.state;

import acrecall.codec.EnumNames;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A node in the tree of declared fields, whether or not any value is there now. Its path is that of
 * the values under it, with {@code *} for each key of a table and each place in a list. The
 * variants of a union that has its tag beside it share a node. {@link Schema#declare} builds the
 * tree, and nothing changes it afterwards.
 */
public final class FieldNode {
  public static final String EACH = "*";

  /** The type of a row, an element or a variant: that it is there is all that it holds. */
  public static final String PRESENCE = "presence";

  /** The type of a record within one of its own kind. All under it shares its digest. */
  public static final String RECURSION = "recursion";

  private final @Nullable FieldNode parent;
  private final String name;
  final List<FieldNode> fields = new ArrayList<>();
  private final SortedSet<String> types = new TreeSet<>();
  private final List<String> constants = new ArrayList<>();
  @Nullable FieldNode each;
  private boolean keyed;
  private boolean textKeys;
  private @Nullable EnumNames keyNames;
  private @Nullable EnumNames valueNames;

  /** Its number among the fields that have a digest, or -1. */
  int index = -1;

  boolean holdsPresence;
  boolean isRecursion;

  /** Of a root that {@link #of} made. */
  @Nullable FlatFieldTree flat;

  private FieldNode(@Nullable FieldNode parent, String name) {
    this.parent = parent;
    this.name = name;
  }

  /** An empty tree, to declare fields in that need no digests. */
  public static FieldNode newRoot() {
    return new FieldNode(null, "");
  }

  /** The whole tree of a type. */
  public static FieldNode of(Schema<?> schema) {
    FieldNode root = newRoot();
    schema.declare(root);
    List<FieldNode> digested = root.digested();
    for (int i = 0; i < digested.size(); i++) {
      digested.get(i).index = i;
    }
    root.flat = new FlatFieldTree(root);
    return root;
  }

  public String name() {
    return name;
  }

  public String path() {
    return parent == null || parent.parent == null ? name : parent.path() + "." + name;
  }

  /** Its named fields, in the order of their declaration. */
  public List<FieldNode> fields() {
    return Collections.unmodifiableList(fields);
  }

  public @Nullable FieldNode field(String wanted) {
    for (int i = 0; i < fields.size(); i++) {
      if (fields.get(i).name.equals(wanted)) {
        return fields.get(i);
      }
    }
    return null;
  }

  /** What a table or a list holds; null for any other node. */
  public @Nullable FieldNode each() {
    return each;
  }

  /** Whether {@link #each} is reached by a key, and not by a place in a list. */
  public boolean isKeyed() {
    return keyed;
  }

  /** Whether a key may be any text. */
  public boolean hasTextKeys() {
    return textKeys;
  }

  public @Nullable EnumNames keyNames() {
    return keyNames;
  }

  /**
   * Of the value that it holds: {@code int}, {@code long}, {@code float}, {@code double} or {@code
   * boolean}, each with {@code ?} after it if it may be absent; {@code text}, {@code bytes}, {@code
   * enum}, {@link #PRESENCE} or {@link #RECURSION}. Empty for a mere group.
   */
  public SortedSet<String> types() {
    return Collections.unmodifiableSortedSet(types);
  }

  /** An enum's constants. */
  public List<String> constants() {
    return Collections.unmodifiableList(constants);
  }

  /** The names of a number's values or bits. */
  public @Nullable EnumNames valueNames() {
    return valueNames;
  }

  /** Like {@code table list float}. Digests made under different signatures cannot be compared. */
  public String signature() {
    StringBuilder signature = new StringBuilder(String.join("|", types));
    for (FieldNode node = this; node.parent != null; node = node.parent) {
      if (node.name.equals(EACH)) {
        signature.insert(0, node.parent.keyed ? "table " : "list ");
      }
    }
    return signature.toString();
  }

  /** It and all under it, parents first. */
  public Stream<FieldNode> all() {
    return Stream.concat(
        Stream.of(this),
        Stream.concat(fields.stream(), Stream.ofNullable(each)).flatMap(FieldNode::all));
  }

  /** Those that hold a value, and so have a digest, in the order of {@link FieldDigester}. */
  public List<FieldNode> digested() {
    return all().filter(node -> !node.types.isEmpty()).toList();
  }

  public FieldNode declareField(String fieldName) {
    FieldNode field = field(fieldName);
    if (field == null) {
      field = new FieldNode(this, fieldName);
      fields.add(field);
    }
    return field;
  }

  public FieldNode declareElements() {
    if (each == null) {
      each = new FieldNode(this, EACH);
    }
    return each;
  }

  public FieldNode declareRows(@Nullable EnumNames namesOfKeys) {
    keyed = true;
    keyNames = namesOfKeys;
    return declareElements();
  }

  public FieldNode declareRowsByText() {
    textKeys = true;
    return declareRows(null);
  }

  public FieldNode declarePresence() {
    holdsPresence = true;
    types.add(PRESENCE);
    return this;
  }

  public void declareRecursion() {
    isRecursion = true;
    types.add(RECURSION);
  }

  public void declareValue(String type, @Nullable EnumNames names) {
    types.add(type);
    valueNames = names == null ? valueNames : names;
  }

  public void declareEnum(Enum<?>[] values) {
    types.add("enum");
    Stream.of(values).map(Enum::name).forEach(constants::add);
  }

  @Override
  public String toString() {
    return path();
  }
}
