package acrecall.sample.textures;

import acrecall.codec.Pairs;
import acrecall.content.layout.LayoutConstants;
import acrecall.content.layout.LayoutParser;
import acrecall.content.layout.LayoutSkin;
import acrecall.content.layout.PanelLayouts;
import acrecall.content.records.look.PixelFormat;
import acrecall.content.records.ui.LayoutDesc;
import acrecall.content.records.ui.LayoutDescElementCodec;
import acrecall.content.records.ui.MasterProperty;
import acrecall.content.records.ui.Property;
import acrecall.content.records.ui.StringTable;
import acrecall.content.records.ui.UiMedia;
import acrecall.content.records.ui.UiPropertyValue;
import acrecall.sample.modelling.ColourMath;
import acrecall.sample.modelling.Noise;
import acrecall.sample.modelling.PixelBuffer;
import acrecall.sample.modelling.RecordSink;
import java.util.List;
import java.util.SequencedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Generates every UI panel's layout, with a faint texture on windows and buttons. */
public final class SampleUiLayouts {
  private static final int SIZE = 64;
  private static final int LAMP = 0x1000E0F0;
  private static final int LAMP_SIZE = 13;
  private static final int DRAW_BLENDED = 3;

  private static final int CAPTIONS = 0x2300E000;

  private final SequencedMap<Integer, StringTable.Line> captions = new TreeMap<>();

  private SampleUiLayouts() {}

  public static void write(RecordSink sink) {
    sink.add(MasterProperty.ID, LayoutSkin.properties());
    LayoutDesc skin =
        LayoutSkin.layout(
            (kind, colour) ->
                switch (kind) {
                  case WINDOW -> grain(sink, colour, 6, 6, 0.16);
                  case TITLE, BUTTON -> grain(sink, colour, 2, 16, 0.12);
                  default -> 0;
                });
    sink.add(
        skin.id(),
        new LayoutDesc(
            skin.id(),
            skin.width(),
            skin.height(),
            map(
                skin.elements(),
                each -> each.id() == LayoutSkin.Kind.CHECK.id() ? withLamp(each, sink) : each)));
    SequencedMap<Integer, LayoutDesc> byId = new TreeMap<>();
    Stream.concat(
            PanelLayouts.ALL.stream(),
            LayoutParser.read(SampleUiLayouts.class, "retail-sized-panels.txt").stream())
        .forEach(panel -> byId.put(panel.builtIn().id(), panel.builtIn()));
    var layouts = new SampleUiLayouts();
    for (LayoutDesc layout : byId.values()) {
      sink.add(
          layout.id(),
          new LayoutDesc(
              layout.id(),
              layout.width(),
              layout.height(),
              map(layout.elements(), layouts::element)));
    }
    sink.add(CAPTIONS, new StringTable(CAPTIONS, 1, Pairs.of(0, layouts.captions)));
  }

  /**
   * Like retail's, a check box has no picture of its own, and passes its state to a lamp inside it.
   */
  private static LayoutDesc.Element withLamp(LayoutDesc.Element box, RecordSink sink) {
    int placed =
        LayoutDesc.Look.HAS_X
            | LayoutDesc.Look.HAS_Y
            | LayoutDesc.Look.HAS_WIDTH
            | LayoutDesc.Look.HAS_HEIGHT;
    LayoutDesc.Element lamp =
        LayoutDescElementCodec.builder()
            .look(new LayoutDesc.Look(0, false, placed, Pairs.empty(), List.of()))
            .id(LAMP)
            .type(LayoutConstants.PLAIN)
            .x(0)
            .y(4)
            .width(LAMP_SIZE)
            .height(LAMP_SIZE)
            .states(offAndOn(false, lamp(sink, 0xFF201C18), lamp(sink, 0xFFFFD870)))
            .children(Pairs.empty())
            .build();
    return LayoutDescElementCodec.builder(box)
        .states(offAndOn(true, List.of(), List.of()))
        .children(new Pairs<>(0, List.of(new Pairs.Pair<>(LAMP, lamp))))
        .build();
  }

  private static Pairs<Integer, LayoutDesc.Look> offAndOn(
      boolean passToChildren, List<UiMedia> off, List<UiMedia> on) {
    return new Pairs<>(
        0,
        Stream.of(
                new LayoutDesc.Look(LayoutConstants.NORMAL, passToChildren, 0, Pairs.empty(), off),
                new LayoutDesc.Look(
                    LayoutConstants.HIGHLIGHT, passToChildren, 0, Pairs.empty(), on))
            .map(look -> new Pairs.Pair<>(look.id(), look))
            .toList());
  }

  private static List<UiMedia> lamp(RecordSink sink, int colour) {
    int picture =
        sink.icon(
            PixelBuffer.of(
                LAMP_SIZE,
                PixelFormat.A8R8G8B8,
                (u, v) -> {
                  double out = StrictMath.hypot(u - 0.5, v - 0.5);
                  return ColourMath.alpha(
                      out > 0.34 ? 0xFF8A7444 : colour, Math.clamp((0.52 - out) * LAMP_SIZE, 0, 1));
                }));
    return List.of(
        new UiMedia(UiMedia.IMAGE, UiMedia.IMAGE, new UiMedia.Image(picture, DRAW_BLENDED)));
  }

  private LayoutDesc.Element element(LayoutDesc.Element e) {
    return new LayoutDesc.Element(
        look(e.look()),
        e.readOrder(),
        e.id(),
        e.type(),
        e.baseElement(),
        e.baseLayout(),
        e.defaultState(),
        e.x(),
        e.y(),
        e.width(),
        e.height(),
        e.z(),
        e.leftEdge(),
        e.topEdge(),
        e.rightEdge(),
        e.bottomEdge(),
        map(e.states(), this::look),
        map(e.children(), this::element));
  }

  private LayoutDesc.Look look(LayoutDesc.Look look) {
    return new LayoutDesc.Look(
        look.id(),
        look.passToChildren(),
        look.flags(),
        map(look.properties(), this::inStringTable),
        look.media());
  }

  /** Retail keeps every caption in a string table, and ACE's reader knows no other form. */
  private Property inStringTable(Property property) {
    if (!(property.value() instanceof UiPropertyValue.Phrase phrase) || phrase.literal() == null) {
      return property;
    }
    int key = captions.size() + 1;
    captions.put(key, new StringTable.Line(0, List.of(phrase.literal()), List.of(), false));
    return new Property(
        property.id(),
        property.type(),
        new UiPropertyValue.Phrase(0, null, key, CAPTIONS, 0, 0, 0));
  }

  private static <V> Pairs<Integer, V> map(Pairs<Integer, V> pairs, UnaryOperator<V> change) {
    return new Pairs<>(
        pairs.buckets(),
        pairs.entries().stream()
            .map(pair -> new Pairs.Pair<>(pair.key(), change.apply(pair.value())))
            .toList());
  }

  private static int grain(RecordSink sink, int colour, int across, int down, double depth) {
    return sink.icon(
        PixelBuffer.of(
            SIZE,
            PixelFormat.A8R8G8B8,
            (u, v) ->
                (colour & 0xFF000000)
                    | (ColourMath.shade(
                            colour, 1 + depth * (Noise.cloud(u, v, across, down, 3, 7) - 0.4))
                        & 0xFFFFFF)));
  }
}
