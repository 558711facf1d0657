package acrecall.content.layout;

import acrecall.codec.Pairs;
import acrecall.content.records.ui.LayoutDesc;
import acrecall.content.records.ui.LayoutDesc.Element;
import acrecall.content.records.ui.LayoutDesc.Look;
import acrecall.content.records.ui.MasterProperty;
import acrecall.content.records.ui.MasterPropertyDescriptionCodec;
import acrecall.content.records.ui.Property;
import acrecall.content.records.ui.UiMedia;
import acrecall.content.records.ui.UiPropertyValue;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The layout from which every element of the built-in layouts inherits its style. */
public final class LayoutSkin {
  public static final int ID = 0x2100E000;

  private static final int BRASS = 0xFF8A7444;
  private static final int DULL = 0xFF3C3D45;
  private static final int BUTTON_EDGE = 0xFF625A48;
  private static final int GOLD = 0xFFFFD870;
  private static final int PALE = 0xFFECE6D6;
  private static final int INSET = 0xB00A0A0E;

  /** The kinds of element. */
  public enum Kind {
    WINDOW(LayoutConstants.PLAIN, 0xF61A1C22, BRASS, PALE, 0),
    CLEAR(LayoutConstants.PLAIN, 0, 0, PALE, 0),
    TITLE(LayoutConstants.DRAG_BAR, 0xFF2E2A24, BRASS, GOLD, LayoutConstants.CENTRED),
    LABEL(LayoutConstants.TEXT, 0, 0, PALE, 0),
    MIDDLE(LayoutConstants.TEXT, 0, 0, PALE, LayoutConstants.CENTRED),
    RIGHT(LayoutConstants.TEXT, 0, 0, PALE, LayoutConstants.RIGHT_ALIGNED),
    BUTTON(LayoutConstants.BUTTON, 0xFF33343C, BUTTON_EDGE, PALE, LayoutConstants.CENTRED),
    CHECK(LayoutConstants.CHECK_BOX, 0, 0, PALE, 0),
    FIELD(LayoutConstants.TEXT, INSET, BRASS, PALE, 0),
    LIST(LayoutConstants.LIST, INSET, DULL, PALE, 0),
    SLOTS(LayoutConstants.ITEM_LIST, INSET, 0, PALE, 0),
    METER(LayoutConstants.METER, INSET, DULL, PALE, LayoutConstants.CENTRED),
    SLIDER(LayoutConstants.SLIDER, INSET, DULL, PALE, LayoutConstants.CENTRED),
    VIEW(LayoutConstants.VIEWPORT, 0, DULL, PALE, 0),
    /** The button that Enter presses. */
    PRIMARY(LayoutConstants.BUTTON, 0xFF6E5A2C, GOLD, 0xFFFFFFFF, LayoutConstants.CENTRED);

    final int type;
    final int fill;
    final int edge;
    final int textColour;
    final int alignment;

    Kind(int type, int fill, int edge, int textColour, int alignment) {
      this.type = type;
      this.fill = fill;
      this.edge = edge;
      this.textColour = textColour;
      this.alignment = alignment;
    }

    public int id() {
      return 0x1000E000 + List.of(values()).indexOf(this);
    }
  }

  /**
   * Gives the picture that stands in for a flat colour on a kind of element, or 0 to keep the
   * colour.
   */
  public interface Pictures {
    int of(Kind kind, int colour);
  }

  private LayoutSkin() {}

  public static LayoutDesc layout(Pictures pictures) {
    return new LayoutDesc(
        ID,
        800,
        600,
        byId(Arrays.stream(Kind.values()).map(kind -> prototype(kind, pictures)).toList()));
  }

  /** The types of the properties that these layouts use, without which no reader can take them. */
  public static MasterProperty properties() {
    List<Pairs.Pair<Integer, MasterProperty.Description>> types =
        Stream.of(
                word(LayoutConstants.ALIGNMENT, 0),
                caption(""),
                hidden(),
                rowHeight(0),
                word(LayoutConstants.TEXT_COLOUR, 0),
                word(LayoutConstants.FILL_COLOUR, 0),
                word(LayoutConstants.EDGE_COLOUR, 0))
            .map(
                sample ->
                    new Pairs.Pair<>(
                        sample.id(),
                        MasterPropertyDescriptionCodec.builder()
                            .name(sample.id())
                            .type(sample.type())
                            .members(Pairs.empty())
                            .build()))
            .toList();
    return new MasterProperty(MasterProperty.ID, 0, 0, Pairs.empty(), new Pairs<>(0, types));
  }

  static Property word(int id, int value) {
    return new Property(
        id,
        id == LayoutConstants.ALIGNMENT ? Property.Type.ENUM : Property.Type.COLOUR,
        new UiPropertyValue.Word(value));
  }

  static Property rowHeight(int height) {
    return new Property(
        LayoutConstants.ROW_HEIGHT, Property.Type.INTEGER, new UiPropertyValue.Int(height));
  }

  static Property hidden() {
    return new Property(
        LayoutConstants.INVISIBLE, Property.Type.BOOL, new UiPropertyValue.Bool(true));
  }

  static Property caption(String text) {
    return new Property(
        LayoutConstants.CAPTION,
        Property.Type.STRING_INFO,
        new UiPropertyValue.Phrase(1, text, null, null, 0, 0, 0));
  }

  static Look look(int state, int flags, int picture, List<Property> properties) {
    return new Look(
        state,
        false,
        flags,
        new Pairs<>(0, properties.stream().map(each -> new Pairs.Pair<>(each.id(), each)).toList()),
        picture == 0
            ? List.of()
            : List.of(new UiMedia(UiMedia.IMAGE, UiMedia.IMAGE, new UiMedia.Image(picture, 1))));
  }

  static Pairs<Integer, Element> byId(List<Element> elements) {
    return new Pairs<>(
        0, elements.stream().map(each -> new Pairs.Pair<>(each.id(), each)).toList());
  }

  private static Element prototype(Kind kind, Pictures pictures) {
    List<Look> states =
        kind.type != LayoutConstants.BUTTON
            ? List.of()
            : List.of(
                painted(
                    kind,
                    LayoutConstants.ROLLOVER,
                    kind == Kind.PRIMARY ? BRASS : 0xFF484A55,
                    PALE,
                    pictures),
                painted(kind, LayoutConstants.PRESSED, 0xFF1E1F25, GOLD, pictures),
                painted(kind, LayoutConstants.HIGHLIGHT, 0xFF6E5A2C, 0xFFFFFFFF, pictures),
                painted(kind, LayoutConstants.GHOSTED, 0xFF23242A, 0xFF7E7A72, pictures));
    return new Element(
        painted(kind, 0, kind.fill, kind.textColour, pictures),
        0,
        kind.id(),
        kind.type,
        0,
        0,
        0,
        null,
        null,
        null,
        null,
        null,
        0,
        0,
        0,
        0,
        new Pairs<>(0, states.stream().map(state -> new Pairs.Pair<>(state.id(), state)).toList()),
        Pairs.empty());
  }

  private static Look painted(Kind kind, int state, int fill, int textColour, Pictures pictures) {
    int picture = fill == 0 ? 0 : pictures.of(kind, fill);
    return look(
        state,
        0,
        picture,
        List.of(
            word(LayoutConstants.ALIGNMENT, kind.alignment),
            word(LayoutConstants.TEXT_COLOUR, textColour),
            word(LayoutConstants.FILL_COLOUR, picture == 0 ? fill : 0),
            word(
                LayoutConstants.EDGE_COLOUR, state == LayoutConstants.GHOSTED ? DULL : kind.edge)));
  }
}
