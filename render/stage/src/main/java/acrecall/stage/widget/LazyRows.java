package acrecall.stage.widget;

import java.util.AbstractList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The rows of a long list, each made when it is first shown or clicked. */
public final class LazyRows<T> extends AbstractList<ListItem> {
  private final List<T> values;
  private final Function<T, ListItem> row;
  private final @Nullable ListItem[] made;

  public LazyRows(List<T> values, Function<T, ListItem> row) {
    this.values = values;
    this.row = row;
    made = new ListItem[values.size()];
  }

  @Override
  public ListItem get(int index) {
    ListItem item = made[index];
    if (item == null) {
      item = row.apply(values.get(index));
      made[index] = item;
    }
    return item;
  }

  @Override
  public int size() {
    return made.length;
  }
}
