package acrecall.stage.ui;

import acrecall.stage.draw.Bitmap;
import acrecall.stage.draw.Colours;
import acrecall.stage.draw.Rect;
import acrecall.stage.text.ScalableFont;
import acrecall.stage.widget.FontMetrics;
import acrecall.stage.widget.UiCanvas;
import acrecall.stage.widget.UiColours;

/** What fills the screen while there is no character: a generated landscape, and the title. */
final class LobbyBackdrop {
  private static final String TITLE = "AC Recall";
  private static final String FOOTER = "An Asheron's Call client in which every run is a recording";
  private static final float TITLE_SIZE = 36;

  private final ScalableFont titleFont = ScalableFont.semibold(TITLE_SIZE);
  private final Rect screen = new Rect();
  private final Rect part = new Rect();

  /** The title stands above the given top of the screen's panel. */
  void draw(UiCanvas canvas, FontMetrics font, float panelTop) {
    Bitmap picture = LandscapePicture.BITMAP;
    float texels = Math.min(picture.width() / canvas.width(), picture.height() / canvas.height());
    float across = Math.min(picture.width(), canvas.width() * texels);
    float down = Math.min(picture.height(), canvas.height() * texels);
    canvas.quad(
        screen.sized(0, 0, canvas.width(), canvas.height()),
        Colours.WHITE,
        picture,
        part.sized((picture.width() - across) / 2, (picture.height() - down) / 2, across, down));
    float width = 0;
    for (int i = 0; i < TITLE.length(); i++) {
      width += titleFont.advance(TITLE.charAt(i));
    }
    float baseline = panelTop - Math.min(TITLE_SIZE, (panelTop - 0.73f * TITLE_SIZE) / 2);
    canvas.text(titleFont, TITLE, (canvas.width() - width) / 2, baseline, UiColours.GOLD);
    canvas.text(
        font,
        FOOTER,
        (canvas.width() - font.width(FOOTER)) / 2,
        canvas.height() - font.height() - 10,
        UiColours.DIM);
  }
}
