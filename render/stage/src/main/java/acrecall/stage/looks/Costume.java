package acrecall.stage.looks;

import acrecall.content.shape.Model;
import acrecall.stage.draw.Affine;
import acrecall.stage.draw.Piece;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A model as one object wears it.
 *
 * @param model null for the placeholder, which has one part
 * @param radius about its origin, around all its parts at rest
 */
public record Costume(@Nullable Model model, List<Form> parts, float radius) {
  static Costume of(@Nullable Model model, List<Form> parts) {
    float radius = 0;
    for (int part = 0; part < parts.size(); part++) {
      float own = parts.get(part).bounds().origin().length() + parts.get(part).bounds().radius();
      if (model != null) {
        own =
            model.restFrame(part).origin().length()
                + own
                    * new Affine()
                        .scaled(model.scale(part).x(), model.scale(part).y(), model.scale(part).z())
                        .stretch();
      }
      radius = Math.max(radius, own);
    }
    return new Costume(model, parts, radius);
  }

  public Stream<Piece> pieces() {
    return parts.stream().flatMap(Form::pieces);
  }
}
