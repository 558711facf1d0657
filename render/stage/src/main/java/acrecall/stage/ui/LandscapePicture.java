package acrecall.stage.ui;

import acrecall.content.arrays.Ints;
import acrecall.content.texture.Image;
import acrecall.stage.draw.Bitmap;
import acrecall.stage.draw.Colours;
import acrecall.stage.random.StageRandom;
import java.util.Arrays;
import java.util.List;

/** Generates the lobby's picture: mountains at dusk, under stars and two moons. */
final class LandscapePicture {
  private static final int WIDTH = 1600;
  private static final int HEIGHT = 900;
  private static final int STARS = 500;
  private static final int OCTAVES = 6;

  /** From the top of the picture down to the horizon. */
  private static final int[] SKY = {0xFF070B1C, 0xFF111A3A, 0xFF2A2C58, 0xFF6A4468, 0xFFE0905C};

  private static final double HORIZON = 0.66;
  private static final int HAZE = 0xFF9A6468;

  /** Its mean height and its relief are shares of the picture's height. */
  private record Ridge(double height, double relief, double peaks, int colour, double haze) {}

  /** From the farthest. */
  private static final List<Ridge> RIDGES =
      List.of(
          new Ridge(0.62, 0.2, 7, 0xFF54405F, 0.8),
          new Ridge(0.70, 0.17, 5, 0xFF332E4E, 0.5),
          new Ridge(0.80, 0.14, 4, 0xFF1B1D34, 0.25),
          new Ridge(0.91, 0.09, 3, 0xFF0A0D18, 0));

  static final Bitmap BITMAP = generate();

  private LandscapePicture() {}

  private static Bitmap generate() {
    int[] pixels = new int[WIDTH * HEIGHT];
    for (int y = 0; y < HEIGHT; y++) {
      double place = Math.min(1, y / (HORIZON * HEIGHT)) * (SKY.length - 1);
      int band = Math.min((int) place, SKY.length - 2);
      Arrays.fill(
          pixels, y * WIDTH, (y + 1) * WIDTH, Colours.mix(SKY[band], SKY[band + 1], place - band));
    }
    for (int star = 0; star < STARS; star++) {
      double down = StageRandom.at(1, star);
      disc(
          pixels,
          StageRandom.at(2, star) * WIDTH,
          down * HEIGHT / 2,
          0.4 + 0.7 * StageRandom.at(3, star),
          Colours.WHITE,
          0.9 * (1 - down));
    }
    disc(pixels, 0.86 * WIDTH, 0.19 * HEIGHT, 44, 0xFFF2E6C8, 0.95);
    disc(pixels, 0.915 * WIDTH, 0.29 * HEIGHT, 16, 0xFFE0A088, 0.9);
    for (int i = 0; i < RIDGES.size(); i++) {
      ridge(pixels, RIDGES.get(i), 10 * (i + 1));
    }
    return Bitmap.of(new Image(WIDTH, HEIGHT, Ints.wrap(pixels)));
  }

  /** With a glow out to three times its radius. */
  private static void disc(
      int[] pixels, double x, double y, double radius, int colour, double opacity) {
    double reach = 3 * radius;
    for (int row = (int) Math.max(0, y - reach); row < Math.min(HEIGHT, y + reach); row++) {
      for (int column = (int) Math.max(0, x - reach);
          column < Math.min(WIDTH, x + reach);
          column++) {
        double distance = Math.sqrt((column - x) * (column - x) + (row - y) * (row - y));
        double glow = Math.max(0, 1 - distance / reach);
        double cover = Math.clamp(radius + 0.5 - distance, 0.3 * glow * glow, 1);
        int at = row * WIDTH + column;
        pixels[at] = Colours.mix(pixels[at], colour, opacity * cover);
      }
    }
  }

  private static void ridge(int[] pixels, Ridge ridge, int seed) {
    int[] colours = new int[HEIGHT];
    Arrays.setAll(
        colours,
        y ->
            Colours.mix(
                ridge.colour,
                HAZE,
                ridge.haze * Math.clamp(4 * ((double) y / HEIGHT - ridge.height + 0.05), 0, 1)));
    for (int x = 0; x < WIDTH; x++) {
      double top = HEIGHT * (ridge.height + ridge.relief * noise(seed, ridge.peaks * x / WIDTH));
      for (int y = (int) top; y < HEIGHT; y++) {
        int at = y * WIDTH + x;
        pixels[at] = y >= top ? colours[y] : Colours.mix(pixels[at], colours[y], y + 1 - top);
      }
    }
  }

  /** Fractal value noise, between -1 and 1. */
  private static double noise(int seed, double x) {
    double sum = 0;
    for (int octave = 0; octave < OCTAVES; octave++) {
      double place = x * (1 << octave) + 0.37 * octave;
      int cell = (int) place;
      double from = StageRandom.at(seed + octave, cell);
      double to = StageRandom.at(seed + octave, cell + 1L);
      sum += (from + (to - from) * (place - cell) - 0.5) / (1 << octave);
    }
    return sum;
  }
}
