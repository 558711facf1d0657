package acrecall.stage;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.content.Content;
import acrecall.content.layout.PanelLayout;
import acrecall.content.layout.PanelLayouts;
import org.junit.jupiter.api.Test;

class PanelPreviewTest {
  @Test
  void eachPanelIsDrawnInTheLayoutThatTheFilesGiveIt() {
    Content files = new SampleContent().content();
    var sample = new PanelPreview(files);
    for (PanelLayout panel : PanelLayouts.ALL) {
      Content without =
          new SampleContent()
              .with(panel.builtIn().id(), null)
              .with(panel.bind(files).layoutId(), null)
              .content();

      assertThat(sample.draw(panel).digest())
          .as(panel.name())
          .isNotEqualTo(new PanelPreview(without).draw(panel).digest());
      assertThat(PanelLayouts.usageIn(without))
          .filteredOn(usage -> usage.fallbackReason() != null)
          .extracting(PanelLayouts.Usage::panel)
          .contains(panel.name());
    }
  }
}
