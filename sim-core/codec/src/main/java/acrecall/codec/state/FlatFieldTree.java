package acrecall.codec.state;

import java.util.ArrayList;
import java.util.List;

/**
 * A tree of declared fields as arrays, in which a node is a number and its named fields are a run
 * of numbers. It is immutable, so all digesters share one.
 */
final class FlatFieldTree {
  static final int NONE = -1;

  final String[] names;
  final int[] firstField;
  final int[] endOfFields;

  /** What a table or a list holds. A recursion holds itself. */
  final int[] each;

  /** Each node's {@link FieldNode#index}. */
  final int[] digestIndex;

  /** The run of those that a node and all under it have. */
  final int[] firstDigest;

  final int[] digestCount;

  final boolean[] holdsPresence;

  /** Whether a name under it is a key, and not a field. */
  final boolean[] hasKeys;

  /** The root is node 0. */
  FlatFieldTree(FieldNode root) {
    int count = (int) root.all().count();
    names = new String[count];
    firstField = new int[count];
    endOfFields = new int[count];
    each = new int[count];
    digestIndex = new int[count];
    firstDigest = new int[count];
    digestCount = new int[count];
    holdsPresence = new boolean[count];
    hasKeys = new boolean[count];
    List<FieldNode> nodes = new ArrayList<>(List.of(root));
    for (int i = 0; i < count; i++) {
      FieldNode node = nodes.get(i);
      names[i] = node.name();
      digestIndex[i] = node.index;
      holdsPresence[i] = node.holdsPresence;
      hasKeys[i] = node.isKeyed() || node.isRecursion;
      firstField[i] = nodes.size();
      nodes.addAll(node.fields);
      endOfFields[i] = nodes.size();
      each[i] = node.isRecursion ? i : node.each == null ? NONE : nodes.size();
      if (node.each != null) {
        nodes.add(node.each);
      }
    }
    for (int i = count - 1; i >= 0; i--) {
      measure(i);
    }
  }

  /** Call it for what is under a node first. */
  private void measure(int node) {
    if (digestIndex[node] != NONE) {
      firstDigest[node] = digestIndex[node];
      digestCount[node] = 1;
    }
    for (int under = firstField[node];
        under < Math.max(endOfFields[node], each[node] + 1);
        under++) {
      firstDigest[node] = digestCount[node] == 0 ? firstDigest[under] : firstDigest[node];
      digestCount[node] += digestCount[under];
    }
  }

  int field(int node, String name) {
    for (int field = firstField[node]; field < endOfFields[node]; field++) {
      if (names[field].equals(name)) {
        return field;
      }
    }
    throw new IllegalStateException(names[node] + " declares no field " + name);
  }
}
