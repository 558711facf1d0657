package acrecall.codec;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PairsTest {
  private int comparisons;

  private final class Key {
    private final int number;

    Key(int number) {
      this.number = number;
    }

    @Override
    public boolean equals(Object other) {
      comparisons++;
      return other instanceof Key key && key.number == number;
    }

    @Override
    public int hashCode() {
      return number;
    }
  }

  @Test
  void aLargeTableIsNotSearchedAndStillGivesTheFirstOfTwoEqualKeys() {
    List<Pairs.Pair<Key, Integer>> entries =
        IntStream.range(0, 6266)
            .mapToObj(i -> new Pairs.Pair<>(new Key(Math.min(i, 6264)), i))
            .toList();
    var table = new Pairs<>(0, entries);

    assertThat(table.get(new Key(6264))).isEqualTo(6264);
    assertThat(table.get(new Key(7000))).isNull();
    assertThat(comparisons).isLessThan(10);
    assertThat(table.entries()).isEqualTo(entries);
  }
}
