package acrecall.cli.pictures;

import acrecall.codec.BadInputException;
import acrecall.vulkan.OffscreenRenderer;

/** A picture's width and height in pixels. */
public record Size(int width, int height) {
  public static final Size USUAL = new Size(1280, 720);

  public static Size parse(String text) {
    if (!text.matches("\\d{1,9}[xX×]\\d{1,9}")) {
      throw new BadInputException(
          "'" + text + "' is not a size. Give width and height in pixels, as in 1280x720.");
    }
    String[] sides = text.split("[xX×]", 2);
    Size size = new Size(Integer.parseInt(sides[0]), Integer.parseInt(sides[1]));
    OffscreenRenderer.checkSize(size.width, size.height);
    return size;
  }
}
