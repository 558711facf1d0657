package acrecall.content.layout;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.codec.Pairs;
import acrecall.content.records.RecordSource;
import acrecall.content.records.common.DatRecord;
import acrecall.content.records.ui.LayoutDesc;
import acrecall.content.records.ui.LayoutDesc.Element;
import acrecall.content.records.ui.LayoutDescElementCodec;
import acrecall.content.records.ui.Property;
import acrecall.content.records.ui.UiPropertyValue;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PanelLayoutTest {
  private static final PanelLayout VITALS = PanelLayouts.named("vitals");
  private static final Element WINDOW = VITALS.builtIn().elements().entries().getFirst().value();
  private static final int HEALTH = VITALS.own().parts().get("health");
  private static final int OTHER_LAYOUT = 0x21000001;

  private static LayoutDesc layout(int id, Element root) {
    return new LayoutDesc(id, 800, 600, new Pairs<>(1, List.of(new Pairs.Pair<>(root.id(), root))));
  }

  private static PanelLayout.Bound bind(LayoutDesc... stored) {
    return VITALS.bind(
        new RecordSource() {
          @Override
          public <T extends DatRecord> T record(int id, Class<T> kind) {
            return Stream.of(stored)
                .filter(each -> each.id() == id)
                .map(kind::cast)
                .findFirst()
                .orElse(null);
          }
        });
  }

  private static Element heirOf(int layout, int element, List<Element> children) {
    return LayoutDescElementCodec.builder(WINDOW)
        .id(element)
        .type(0)
        .baseLayout(layout)
        .baseElement(element)
        .width(null)
        .children(
            new Pairs<>(
                1, children.stream().map(child -> new Pairs.Pair<>(child.id(), child)).toList()))
        .build();
  }

  @Test
  void anElementTakesWhatItLeavesOutFromItsBaseInAnotherLayout() {
    Element narrower =
        LayoutDescElementCodec.builder(WINDOW.children().get(HEALTH)).width(50).build();

    PanelLayout.Bound bound =
        bind(
            layout(OTHER_LAYOUT, WINDOW),
            layout(VITALS.builtIn().id(), heirOf(OTHER_LAYOUT, WINDOW.id(), List.of(narrower))));

    assertThat(bound.fallbackReason()).isNull();
    assertThat(bound.root().width()).isEqualTo(WINDOW.width());
    assertThat(bound.root().find(HEALTH).width()).isEqualTo(50);
    assertThat(bound.root().find(VITALS.own().parts().get("mana")).width()).isEqualTo(192);
  }

  @Test
  void aLayoutThatIsMissingIncompleteOrCircularGivesWayToTheBuiltInOne() {
    int id = VITALS.builtIn().id();
    List<PanelLayout.Bound> all =
        List.of(
            bind(),
            bind(layout(id, heirOf(0, WINDOW.id(), List.of()))),
            bind(layout(id, heirOf(id, WINDOW.id(), List.of()))));

    assertThat(all).extracting(PanelLayout.Bound::root).containsOnly(VITALS.fallback().root());
    assertThat(all)
        .extracting(PanelLayout.Bound::fallbackReason)
        .containsExactly(
            "layout 0x2100006C is missing",
            "layout 0x2100006C has no element 0x100000E6",
            "layout 0x2100006C is damaged: its elements nest or inherit without end");
  }

  private static String faultWith(Element changed) {
    return bind(
            layout(OTHER_LAYOUT, WINDOW),
            layout(VITALS.builtIn().id(), heirOf(OTHER_LAYOUT, WINDOW.id(), List.of(changed))))
        .fallbackReason();
  }

  @Test
  void aLayoutInWhichANeededPartCannotBeSeenGivesWayToTheBuiltInOne() {
    Element health = WINDOW.children().get(HEALTH);
    Element cover =
        LayoutDescElementCodec.builder(health)
            .id(7)
            .readOrder(99)
            .look(LayoutSkin.look(0, 0, 0x06000001, List.of()))
            .build();
    assertThat(faultWith(health)).isNull();
    assertThat(faultWith(LayoutDescElementCodec.builder(health).height(0).build()))
        .isEqualTo("layout 0x2100006C gives element 0x100000E6 no size");
    assertThat(faultWith(LayoutDescElementCodec.builder(health).x(-150).build()))
        .isEqualTo("layout 0x2100006C puts element 0x100000E6 outside the panel");
    assertThat(faultWith(cover))
        .isEqualTo("layout 0x2100006C covers element 0x100000E6 with 0x00000007");
    assertThat(
            bind(layout(
                    VITALS.builtIn().id(),
                    LayoutDescElementCodec.builder(WINDOW).width(861).build()))
                .fallbackReason())
        .endsWith("which is larger than the screen");
  }

  private static LayoutNode resolve(Element base, Element heir) {
    return new LayoutInheritance(_ -> layout(OTHER_LAYOUT, base))
        .of(layout(VITALS.builtIn().id(), heir))
        .getFirst();
  }

  private static LayoutDescElementCodec.Builder child(int id, int readOrder) {
    return LayoutDescElementCodec.builder(WINDOW.children().get(HEALTH))
        .id(id)
        .readOrder(readOrder)
        .baseLayout(0)
        .children(Pairs.empty());
  }

  private static Element baseWith(Element... children) {
    return heirOf(0, WINDOW.id(), List.of(children));
  }

  private static Element heirWith(Element... children) {
    return heirOf(OTHER_LAYOUT, WINDOW.id(), List.of(children));
  }

  @Test
  void anAddedChildIsDrawnOverTheInheritedOnes() {
    LayoutNode root =
        resolve(
            baseWith(child(11, 1).build(), child(12, 2).build(), child(13, 3).build()),
            heirWith(child(14, 1).build()));

    assertThat(root.children()).extracting(LayoutNode::id).containsExactly(11, 12, 13, 14);
  }

  @Test
  void aChildThatGivesNoZKeepsItsBases() {
    LayoutNode root =
        resolve(
            baseWith(child(11, 1).build(), child(12, 2).z(100).build()),
            heirWith(child(12, 2).build()));

    assertThat(root.children()).extracting(LayoutNode::id).containsExactly(12, 11);
  }

  @Test
  void aStateStillPassesToChildrenUnlessTheHeirSaysOtherwise() {
    Element base = withOpenState(baseWith(), true, 1);

    assertThat(Stream.of(0, 1))
        .map(flags -> resolve(base, withOpenState(heirWith(), false, flags)))
        .map(root -> root.look(LayoutConstants.OPEN).passToChildren())
        .containsExactly(true, false);
  }

  private static Element withOpenState(Element element, boolean passToChildren, int flags) {
    var open =
        new LayoutDesc.Look(LayoutConstants.OPEN, passToChildren, flags, Pairs.empty(), List.of());
    return LayoutDescElementCodec.builder(element)
        .states(new Pairs<>(0, List.of(new Pairs.Pair<>(open.id(), open))))
        .build();
  }

  @Test
  void everyBuiltInLayoutPassesTheCheck() {
    assertThat(PanelLayouts.ALL)
        .isNotEmpty()
        .allSatisfy(
            panel ->
                assertThat(
                        LayoutCheck.faultOf(
                            panel.fallback().root(), panel.own(), panel.fallback().root()))
                    .isNull());
  }

  @Test
  void tabsPagesAndControlsThatHoldNoPartAreLeftOut() {
    Element health = WINDOW.children().get(HEALTH);
    Property tab =
        new Property(
            0x2F,
            Property.Type.STRUCT,
            new UiPropertyValue.Struct(
                new Pairs<>(
                    0,
                    List.of(
                        new Pairs.Pair<>(0x30, LayoutSkin.word(0x30, 11)),
                        new Pairs.Pair<>(0x31, LayoutSkin.word(0x31, 12))))));
    List<Element> added =
        Stream.of(11, 12, 13, 14)
            .map(
                id ->
                    LayoutDescElementCodec.builder(health)
                        .id(id)
                        .type(id == 13 ? LayoutConstants.BUTTON : LayoutConstants.PLAIN)
                        .build())
            .toList();
    Element tabbed =
        LayoutDescElementCodec.builder(heirOf(OTHER_LAYOUT, WINDOW.id(), added))
            .look(
                LayoutSkin.look(
                    0,
                    0,
                    0,
                    List.of(
                        new Property(
                            0x2E, Property.Type.ARRAY, new UiPropertyValue.Array(List.of(tab))))))
            .build();

    LayoutNode root =
        bind(layout(OTHER_LAYOUT, WINDOW), layout(VITALS.builtIn().id(), tabbed)).root();

    assertThat(Stream.of(11, 12, 13, 14).filter(id -> root.find(id) != null)).containsExactly(14);
  }
}
