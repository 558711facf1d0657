package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import acrecall.protocol.magic.EnchantmentCodec;
import acrecall.protocol.magic.EnchantmentFlag;
import acrecall.protocol.magic.SpellLayer;
import acrecall.protocol.magic.SpellNotice;
import acrecall.sample.ids.SampleIds;
import acrecall.sim.event.Event;
import org.junit.jupiter.api.Test;

class CooldownsPanelTest extends PanelTest {
  @Override
  void open() {
    enterWorld();
    put(OBJECT, PLAYER, item("Charm", SampleIds.WAND).cooldownId(7).cooldownSeconds(20.0));
    receive(cooldown(7, 20), cooldown(8, 600));
    pass(8 * Event.TICKS_PER_SECOND);
  }

  /** As ACE sends one. */
  private static SpellNotice cooldown(int shared, int seconds) {
    return new SpellNotice.Enchanted(
        EnchantmentCodec.builder()
            .id(new SpellLayer(0x8000 | shared, 1))
            .category(0x8000)
            .durationSeconds(seconds)
            .flags(EnchantmentFlag.COOLDOWN)
            .build());
  }

  @Test
  void itCountsDownAndGoesWithTheLastCooldown() {
    assertThat(rows("cooldowns.items")).containsExactly("Charm: 12", ": 9m");
    assertThat(text("indicators.harmfulText")).isEqualTo("-0");
    click("cooldowns.items", "Charm");
    assertThat(text("toolbar.name")).isEqualTo("Charm");

    pass(12 * Event.TICKS_PER_SECOND);
    assertThat(rows("cooldowns.items")).containsExactly(": 9m");
    receive(new SpellNotice.EnchantmentExpired(new SpellLayer(0x8008, 1)));
    assertThat(shows("cooldowns")).isFalse();
  }

  @Test
  void onlyTheItemThatWaitsIsDarkenedInThePack() {
    press("I");
    assertThat(widget("inventory.contents").items)
        .filteredOn(item -> item.progress > 0)
        .extracting(item -> item.text, item -> item.progress)
        .containsExactly(tuple("Charm", 0.6f));
  }
}
