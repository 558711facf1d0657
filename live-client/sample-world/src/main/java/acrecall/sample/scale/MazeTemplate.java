package acrecall.sample.scale;

import acrecall.content.records.common.DatRecord;
import acrecall.content.records.common.Frame;
import acrecall.content.records.model.Environment;
import acrecall.content.records.world.EnvCell;
import acrecall.sample.modelling.InteriorBuilder;
import acrecall.sample.modelling.InteriorCell;
import acrecall.sample.modelling.SampleSurface;
import acrecall.sample.places.MineDungeon;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * A dungeon's cells and room shapes, of which each padded dungeon is a copy with its own surfaces
 * and props. Its first cell is a hall in the middle.
 */
record MazeTemplate(List<EnvCell> cells, List<Environment.Room> rooms) {
  private static final int ROOMS_A_SIDE = 17;
  private static final int SIDE = 2 * ROOMS_A_SIDE - 1;
  private static final int MIDDLE = SIDE / 2;
  private static final List<Integer> STEPS = List.of(1, -1, SIDE, -SIDE);

  /** The middle of the first cell's floor. A step of the plan is five metres. */
  static final Frame ENTRANCE = Frame.at(5 * MIDDLE, -5 * MIDDLE, 0);

  /** Of at least 41 cells, and at most 577. */
  static MazeTemplate of(int cellCount) {
    List<InteriorCell> interior = new ArrayList<>();
    MineDungeon.maze(interior, plan(cellCount), 0, SampleSurface.MINE_WALL);
    Collections.swap(
        interior,
        0,
        IntStream.range(0, interior.size())
            .filter(i -> interior.get(i).box().holds(ENTRANCE.origin()))
            .findFirst()
            .orElseThrow());
    List<DatRecord> records =
        PaddedFiles.capture(
            sink ->
                new InteriorBuilder(sink, interior, null)
                    .writeCells(sink, InteriorBuilder.FIRST_CELL, Frame.IDENTITY));
    return new MazeTemplate(
        records.stream().filter(EnvCell.class::isInstance).map(EnvCell.class::cast).toList(),
        records.stream()
            .filter(Environment.class::isInstance)
            .map(Environment.class::cast)
            .findFirst()
            .orElseThrow()
            .rooms());
  }

  /** Grows a tree of rooms and passages, which is an odd number of cells. A loop makes it even. */
  private static List<String> plan(int cellCount) {
    SplittableRandom random = new SplittableRandom(cellCount);
    char[] grid = " ".repeat(SIDE * SIDE).toCharArray();
    List<Integer> rooms = new ArrayList<>(List.of(MIDDLE * SIDE + MIDDLE));
    grid[rooms.getFirst()] = 'H';
    for (int left = cellCount - 1; left > 0; ) {
      int from = rooms.get(random.nextInt(rooms.size()));
      int step = STEPS.get(random.nextInt(STEPS.size()));
      int to = from + 2 * step;
      boolean across = Math.abs(step) == 1;
      if (to < 0
          || to >= grid.length
          || (across && to / SIDE != from / SIDE)
          || grid[from + step] != ' '
          || (grid[to] == ' ') != (left > 1)) {
        continue;
      }
      grid[from + step] = across ? '-' : '|';
      left--;
      if (left > 0) {
        grid[to] = random.nextInt(3) == 0 ? 'H' : '+';
        rooms.add(to);
        left--;
      }
    }
    return IntStream.range(0, SIDE).mapToObj(row -> new String(grid, row * SIDE, SIDE)).toList();
  }
}
