package acrecall.sandbox.sample.looks;

import acrecall.content.layout.Blueprints;
import acrecall.content.layout.Skin;
import acrecall.content.records.look.PixelFormat;
import acrecall.content.records.ui.MasterProperty;
import acrecall.sandbox.sample.craft.Colours;
import acrecall.sandbox.sample.craft.Folio;
import acrecall.sandbox.sample.craft.Noise;
import acrecall.sandbox.sample.craft.Picture;

/** The interface: every panel's layout, dressed in leather, wood and brass. */
public final class Layouts {
  private static final int SIZE = 64;

  private Layouts() {}

  public static void write(Folio folio) {
    folio.add(MasterProperty.ID, Skin.properties());
    folio.add(
        Skin.ID,
        Skin.layout(
            (kind, colour) ->
                switch (kind) {
                  case WINDOW -> grain(folio, colour, 6, 6, 0.5);
                  case TITLE, BUTTON -> grain(folio, colour, 2, 16, 0.45);
                  default -> 0;
                }));
    Blueprints.ALL.forEach(panel -> folio.add(panel.builtIn().id(), panel.builtIn()));
  }

  private static int grain(Folio folio, int colour, int across, int down, double depth) {
    return folio.icon(
        Picture.of(
            SIZE,
            PixelFormat.A8R8G8B8,
            (u, v) ->
                (colour & 0xFF000000)
                    | (Colours.shade(
                            colour, 1 + depth * (Noise.cloud(u, v, across, down, 3, 7) - 0.4))
                        & 0xFFFFFF)));
  }
}
