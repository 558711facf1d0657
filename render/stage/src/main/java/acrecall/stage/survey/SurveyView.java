package acrecall.stage.survey;

import acrecall.stage.camera.Camera;
import acrecall.stage.camera.Projection;
import acrecall.stage.camera.Vec;
import acrecall.stage.draw.Sketch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns a survey into a draw list. The list depends on the arguments alone; a view only keeps its
 * fonts, so use one for many frames.
 */
public final class SurveyView {
  private @Nullable Theme lastTheme;

  public static Camera cameraFor(Survey survey) {
    return Framing.camera(survey);
  }

  /** Draws through the survey camera, which follows the player and frames what is near. */
  public Sketch draw(Survey survey, int width, int height) {
    return draw(survey, width, height, Framing.camera(survey));
  }

  public Sketch draw(Survey survey, int width, int height, Camera camera) {
    var projection = new Projection(camera, width, height);
    var sheet = new Sheet(theme(Theme.textPixels(width, height)), width, height);
    Vec focus = Framing.focus(survey);
    List<Figure> figures = Figure.all(survey, focus, camera);

    // In a small picture the panels that come first get the room.
    if (survey.markers().isEmpty()) StatusPanels.notice(sheet, survey);
    if (height >= 300) {
      if (survey.player() != null) StatusPanels.vitals(sheet, survey.player());
      StatusPanels.whereabouts(sheet, survey, camera);
      ChatPanel.draw(sheet, survey.chat());
      Legend.draw(sheet, figures, projection);
    }
    if (!survey.markers().isEmpty()) StatusPanels.notice(sheet, survey);
    Labels.draw(sheet, figures, projection);

    // Light from over the left shoulder shows every shape's form from any side.
    Vec sun =
        camera.up().times(0.45).minus(camera.right().times(0.7)).minus(camera.forward().times(0.8));
    return new Sketch(
        projection,
        Diorama.BACKGROUND,
        sun,
        Diorama.of(figures, projection, focus, sheet.theme.unit()),
        sheet.overlay());
  }

  private Theme theme(int textPixels) {
    if (lastTheme == null || lastTheme.textPixels() != textPixels) lastTheme = Theme.of(textPixels);
    return lastTheme;
  }
}
