package acrecall.stage;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.content.Content;
import acrecall.content.layout.PanelLayout;
import acrecall.content.layout.PanelLayouts;
import org.junit.jupiter.api.Test;

class PanelPreviewTest {
  @Test
  void eachPanelIsDrawnInTheLayoutThatTheFilesGiveIt() {
    var sample = new PanelPreview(new SampleContent().content());
    for (PanelLayout panel : PanelLayouts.ALL) {
      Content without = new SampleContent().with(panel.builtIn().id(), null).content();

      // The radar's layout has no pictures to tell the two apart.
      assertThat(sample.draw(panel).digest() == new PanelPreview(without).draw(panel).digest())
          .as(panel.name())
          .isEqualTo(panel.name().equals("radar"));
      assertThat(PanelLayouts.usageIn(without))
          .filteredOn(usage -> usage.fallbackReason() != null)
          .extracting(PanelLayouts.Usage::panel)
          .contains(panel.name());
    }
  }
}
