package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.magic.EnchantmentCodec;
import acrecall.protocol.magic.EnchantmentFlag;
import acrecall.protocol.magic.SpellLayer;
import acrecall.protocol.magic.SpellNotice;
import acrecall.protocol.objects.PlaySound;
import acrecall.protocol.options.OptionId;
import acrecall.protocol.properties.IntProperty;
import acrecall.sample.ids.SampleIds;
import acrecall.sim.event.Event;
import acrecall.sim.event.SocialCommand;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class IndicatorsPanelTest extends PanelTest {
  @Override
  void open() {
    enterWorld();
    setProperty(IntProperty.ENCUMBRANCE_VAL, 9000);
    receive(
        enchanted(SampleIds.ARMOR_SELF, 1, 0, 1),
        enchanted(SampleIds.STRENGTH_SELF, 2, 0, 1),
        enchanted(SampleIds.HARM_OTHER, 3, 0, 1),
        enchanted(SampleIds.VITAE, 4, EnchantmentFlag.VITAE, 0.95f));
  }

  private static SpellNotice enchanted(int spell, int category, int flags, float value) {
    return new SpellNotice.Enchanted(
        EnchantmentCodec.builder()
            .id(new SpellLayer(spell, 1))
            .category(category)
            .durationSeconds(90)
            .flags(flags)
            .value(value)
            .build());
  }

  @Test
  void spellsAndVitaeAreCountedApartAndAClickListsThem() {
    assertThat(
            Stream.of("helpful", "harmful", "vitae")
                .map(part -> text("indicators." + part + "Text")))
        .containsExactly("+2", "-1", "Vitae 5%");
    assertThat(widget("indicators.helpful").tip).startsWith("Barkskin\n");

    receive(new SpellNotice.EnchantmentExpired(new SpellLayer(SampleIds.HARM_OTHER, 1)));
    assertThat(text("indicators.harmfulText")).isEqualTo("-0");
    click("indicators.helpful");
    assertThat(shows("enchantments")).isTrue();
  }

  @Test
  void theBurdenIsAShareOf150ForEachPointOfStrength() {
    assertThat(text("indicators.burdenText")).isEqualTo("Load 120%");
    assertThat(widget("indicators.burden").tip).endsWith("which slows you.");
    setProperty(IntProperty.ENCUMBRANCE_VAL, 7499);
    assertThat(widget("indicators.burden").tip)
        .isEqualTo("Your burden is 99% of what you can carry.");
    click("indicators.burden");
    assertThat(shows("inventory")).isTrue();
  }

  @Test
  void theConnectionWorsensWithSilenceAndAnyDatagramRestoresIt() {
    List<String> seen = new ArrayList<>();
    for (int seconds : new int[] {4, 1, 14, 1, 20}) {
      pass(seconds * Event.TICKS_PER_SECOND);
      seen.add(widget("indicators.link").tip.split("[ .]", -1)[3]);
    }
    assertThat(seen).containsExactly("good", "uncertain", "uncertain", "bad", "lost");

    receive(new PlaySound(BRAN, 1, 1));
    assertThat(widget("indicators.link").tip).contains("good");
    click("indicators.link");
    assertSent(new SocialCommand.Type("/ping"));
  }

  @Test
  void itStandsClearOfEitherKindOfVitals() {
    assertThat(window("indicators").x())
        .isGreaterThan(window("vitals").x() + window("vitals").widgets().root.width);
    setOption(OptionId.SIDE_BY_SIDE_VITALS, true);
    assertThat(window("indicators").x())
        .isGreaterThan(window("sidevitals").x() + window("sidevitals").widgets().root.width);
  }

  @Test
  void vitaeIsNamedOnlyWhileThereIsSome() {
    receive(enchanted(SampleIds.VITAE, 4, EnchantmentFlag.VITAE, 1));

    assertThat(text("indicators.vitaeText")).isEmpty();
  }

  @Test
  void theInventoryGivesTheSameBurden() {
    setProperty(IntProperty.ENCUMBRANCE_VAL, 7499);
    click("indicators.burden");

    assertThat(text("indicators.burdenText")).isEqualTo("Load 99%");
    assertThat(text("inventory.burdenText")).isEqualTo("99%");
  }
}
