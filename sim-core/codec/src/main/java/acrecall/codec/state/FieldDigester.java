package acrecall.codec.state;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;

/**
 * Makes a digest for each declared field, over all the objects that have it. A field's digest is
 * the sum of its values, each hashed with the keys that lead to it. So it depends on no other
 * field, and on no order of declaration. A field with no value has the digest 0.
 */
public final class FieldDigester<R extends Tracked> {
  private final FlatFieldTree tree;
  private final List<Facet<R, ?>> facets;
  private final long[] facetDigests;
  private final long[] sumsOfRows;
  private final long[] sumsOutsideRows;
  private final RowSumCache[] rowCaches;
  private final FieldDigestWalk walk;
  private boolean isFresh = true;

  public FieldDigester(FieldNode declared, List<Facet<R, ?>> facets) {
    tree = requireNonNull(declared.flat);
    this.facets = facets;
    facetDigests = new long[facets.size()];
    sumsOfRows = new long[tree.digestCount[0]];
    sumsOutsideRows = new long[tree.digestCount[0]];
    rowCaches = new RowSumCache[facets.size()];
    Arrays.setAll(rowCaches, _ -> new RowSumCache(sumsOfRows));
    walk = new FieldDigestWalk(tree, sumsOutsideRows);
  }

  /** Reads the rows that have changed. The root must have been digested since it last did. */
  public void update(R root) {
    for (int i = 0; i < facets.size(); i++) {
      long digest = facets.get(i).digestIn(root);
      if (isFresh || digest != facetDigests[i]) {
        facetDigests[i] = digest;
        int facet = tree.firstField[0] + i;
        int first = tree.firstDigest[facet];
        Arrays.fill(sumsOutsideRows, first, first + tree.digestCount[facet], 0);
        walk.start(facet, rowCaches[i]);
        facets.get(i).show(walk, root);
        rowCaches[i].endWalk();
      }
    }
    isFresh = false;
  }

  /** That of a field of {@link FieldNode#digested}, as of the last update. */
  public int digestOf(int field) {
    return Long.hashCode(sumsOfRows[field] + sumsOutsideRows[field]);
  }
}
