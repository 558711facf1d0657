package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.magic.EnchantmentCodec;
import acrecall.protocol.magic.EnchantmentFlag;
import acrecall.protocol.magic.SpellLayer;
import acrecall.protocol.magic.SpellNotice;
import acrecall.protocol.options.OptionId;
import acrecall.sample.ids.SampleIds;
import org.junit.jupiter.api.Test;

class EnchantmentsPanelTest extends PanelTest {
  @Override
  void open() {
    enterWorld();
    receive(
        new SpellNotice.Enchanted(
            EnchantmentCodec.builder()
                .id(new SpellLayer(SampleIds.ARMOR_SELF, 1))
                .durationSeconds(90)
                .flags(EnchantmentFlag.BENEFICIAL | EnchantmentFlag.ADDITIVE)
                .build()));
    press("F6");
  }

  @Test
  void theTimeLeftCountsDown() {
    assertThat(rows("enchantments.rows")).containsExactly("Barkskin: 1:30");
    pass(60);
    assertThat(rows("enchantments.rows")).containsExactly("Barkskin: 1:28");
    setOption(OptionId.DISPLAY_SPELL_DURATIONS, false);
    assertThat(rows("enchantments.rows")).containsExactly("Barkskin");
  }
}
