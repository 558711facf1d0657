package acrecall.stage.panels;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.combat.AttackHeight;
import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.options.OptionId;
import acrecall.protocol.properties.IntProperty;
import acrecall.sim.event.CombatCommand;
import org.junit.jupiter.api.Test;

class CombatBarTest extends PanelTest {
  @Override
  void open() {
    enterWorld();
    setProperty(IntProperty.COMBAT_MODE, CombatMode.MELEE);
  }

  @Test
  void anAttackIsSentWhenTheBarReachesTheChosenPower() {
    press("PageUp", "PageUp");
    click("combat.high");
    assertSent();
    pass(7);
    assertSent(new CombatCommand.Attack(0, AttackHeight.HIGH, 0.7f));
  }

  @Test
  void holdingAKeyChargesPastTheChosenPower() {
    hold("End", true);
    pass(24);
    assertSent();
    hold("End", false);
    pass(1);
    assertSent(new CombatCommand.Attack(0, AttackHeight.MEDIUM, 0.8f));
  }

  @Test
  void theAdvancedInterfaceHasOnlyAPowerBarAndAttacksAtTheRelease() {
    setOption(OptionId.ADVANCED_COMBAT_INTERFACE, true);
    assertThat(shows("combat")).isFalse();
    long idle = draw().digest();
    hold("End", true);
    pass(6);
    assertThat(draw().digest()).isNotEqualTo(idle);
    hold("End", false);
    pass(1);
    assertSent(new CombatCommand.Attack(0, AttackHeight.MEDIUM, 0.2f));
  }

  @Test
  void aLayoutThatIsStoredHiddenIsShownJustAboveTheChat() {
    assertThat(window("combat").widgets().root.width).isEqualTo(610);
    assertThat(window("combat").widgets().root.shown).isTrue();
    assertThat(window("combat").y() + 90).isEqualTo(HEIGHT - 100 - 2);
  }

  @Test
  void aCheckBoxPassesItsStateToTheLampInsideIt() {
    long[] frames = new long[3];
    for (int i = 0; i < frames.length; i++) {
      click("combat.repeat");
      point(new Point(WIDTH / 2f, 0));
      frames[i] = draw().digest();
    }
    assertThat(frames[0]).isEqualTo(frames[2]).isNotEqualTo(frames[1]);
  }
}
