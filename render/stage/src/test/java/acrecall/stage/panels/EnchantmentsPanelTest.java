package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.magic.EnchantmentCodec;
import acrecall.protocol.magic.EnchantmentFlag;
import acrecall.protocol.magic.SpellLayer;
import acrecall.protocol.magic.SpellNotice;
import acrecall.protocol.options.OptionId;
import acrecall.sample.ids.SampleIds;
import java.util.List;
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
  void harmfulOnesAreApartAndAnOverriddenOneShowsOnlyWhenTheStrongerEnds() {
    receive(
        enchanted(SampleIds.STRENGTH_SELF, 1, 1, 1, 60),
        enchanted(SampleIds.STRENGTH_SELF, 2, 1, 50, 30),
        enchanted(SampleIds.HARM_OTHER, 1, 2, 1, 120));
    assertThat(values()).containsExactly("Harmful 1", "2:00", "Helpful 2", "0:30", "1:30");

    receive(new SpellNotice.EnchantmentExpired(new SpellLayer(SampleIds.STRENGTH_SELF, 2)));
    assertThat(values()).containsExactly("Harmful 1", "2:00", "Helpful 2", "1:00", "1:30");
  }

  private List<String> values() {
    return widget("enchantments.rows").items.stream()
        .map(row -> row.hasIcon() ? row.value : row.text + " " + row.value)
        .toList();
  }

  private static SpellNotice enchanted(int spell, int layer, int category, int power, int seconds) {
    return new SpellNotice.Enchanted(
        EnchantmentCodec.builder()
            .id(new SpellLayer(spell, layer))
            .category(category)
            .power(power)
            .durationSeconds(seconds)
            .build());
  }

  @Test
  void theTimeLeftCountsDown() {
    assertThat(rows("enchantments.rows")).containsExactly("Helpful: 1", "Barkskin: 1:30");
    pass(60);
    assertThat(rows("enchantments.rows")).containsExactly("Helpful: 1", "Barkskin: 1:28");
    setOption(OptionId.DISPLAY_SPELL_DURATIONS, false);
    assertThat(rows("enchantments.rows")).containsExactly("Helpful: 1", "Barkskin");
  }
}
