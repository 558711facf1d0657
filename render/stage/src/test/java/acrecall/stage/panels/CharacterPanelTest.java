package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.magic.EnchantmentCodec;
import acrecall.protocol.magic.EnchantmentFlag;
import acrecall.protocol.magic.SpellLayer;
import acrecall.protocol.magic.SpellNotice;
import acrecall.protocol.properties.AttributeId;
import acrecall.protocol.properties.Int64Property;
import acrecall.protocol.properties.Int64Update;
import acrecall.sim.event.CharacterCommand;
import org.junit.jupiter.api.Test;

class CharacterPanelTest extends PanelTest {
  @Override
  void open() {
    enterWorld();
    receive(new Int64Update.SetOwnInt64(0, Int64Property.AVAILABLE_EXPERIENCE, 5000));
    press("F8");
    click("character.rows", "Focus");
  }

  @Test
  void theChosenAttributeIsRaised() {
    assertThat(rows("character.rows")).contains("Focus: 50", "Health: 25");
    click("character.raise");
    assertSent(new CharacterCommand.RaiseAttribute(AttributeId.FOCUS, 0));
  }

  @Test
  void aStatThatASpellHasChangedShowsItsBase() {
    receive(
        new SpellNotice.Enchanted(
            EnchantmentCodec.builder()
                .id(new SpellLayer(1, 1))
                .durationSeconds(60)
                .flags(
                    EnchantmentFlag.ATTRIBUTE
                        | EnchantmentFlag.SINGLE_STAT
                        | EnchantmentFlag.ADDITIVE)
                .key(AttributeId.ENDURANCE)
                .value(20)
                .build()));
    assertThat(rows("character.rows"))
        .contains("Endurance: 70 (base 50)", "Health: 35 (base 25)", "Focus: 50");
  }

  @Test
  void luminanceIsListedOnceTheCharacterCanEarnIt() {
    receive(new Int64Update.SetOwnInt64(0, Int64Property.TOTAL_EXPERIENCE, 12_000));
    assertThat(rows("character.rows")).endsWith("Total experience: 12,000");
    receive(
        new Int64Update.SetOwnInt64(0, Int64Property.MAXIMUM_LUMINANCE, 1_500_000),
        new Int64Update.SetOwnInt64(0, Int64Property.AVAILABLE_LUMINANCE, 250));
    assertThat(rows("character.rows")).endsWith("Luminance: 250 / 1,500,000");
  }
}
