package acrecall.vtank.loot;

import static acrecall.vtank.loot.LootFixtures.profile;
import static acrecall.vtank.loot.LootFixtures.read;
import static acrecall.vtank.loot.LootFixtures.rule;
import static acrecall.vtank.loot.LootFixtures.sword;
import static acrecall.vtank.loot.LootFixtures.swordDescription;
import static acrecall.vtank.loot.LootFixtures.unappraised;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.plugin.LootVerdict;
import acrecall.plugin.LootVerdict.LootAction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The answers were worked out from Match and EarlyMatch in VTClassic's LootRules.cs, and from its
 * ComputedItemInfo.cs.
 */
class RequirementTest {
  private static LootVerdict judge(String requirement, LootCandidate item) {
    LootRules rules = read(profile(rule("It", 1, requirement)));
    assertThat(rules.warnings()).isEmpty();
    return rules.judge(item);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
      SpellNameMatch ~ 0;Heart Th ~ 0;heart ~ true
      StringValueMatch of the name ~ 1;^Long S;1 ~ 1;Iron;1 ~ false
      StringValueMatch of a description ~ 1;fine;16 ~ 1;coarse;16 ~ true
      StringValueMatch of what is absent ~ 1;^$;7 ~ 1;.;7 ~ true
      LongValKeyLE ~ 2;5000;19 ~ 2;4999;19 ~ false
      LongValKeyLE of what is absent ~ 2;0;28 ~ 2;-1;28 ~ true
      LongValKeyGE ~ 3;40;218103842 ~ 3;41;218103842 ~ true
      DoubleValKeyLE compares floats ~ 4;7.1;167772169 ~ 4;7.09;167772169 ~ false
      DoubleValKeyGE compares floats ~ 5;7,1;167772169 ~ 5;7,11;167772169 ~ false
      DoubleValKeyGE of a weapon ~ 5;1.1;167772172 ~ 5;1.11;167772172 ~ true
      DamagePercentGE is never met ~ 7;1 ~ 6;0 ~ false
      ObjectClass ~ 7;1 ~ 7;9 ~ false
      SpellCountGE ~ 8;5 ~ 8;6 ~ true
      SpellMatch ~ 9;Major;Thirst;2 ~ 9;Major;Thirst;3 ~ true
      SpellMatch with a blank exclusion ~ 9;Major; ;4 ~ 9;Epic; ;0 ~ true
      MinDamageGE has no cantrips ~ 10;20 ~ 10;20.1 ~ true
      LongValKeyFlagExists takes any bit ~ 11;1048577;218103822 ~ 11;1;218103822 ~ false
      LongValKeyE ~ 12;23308;218103850 ~ 12;100686604;218103850 ~ false
      LongValKeyNE ~ 13;350;218103808 ~ 13;351;218103808 ~ false
      AnySimilarColor by value ~ 14;0;0;255;0;0.22 ~ 14;0;0;255;0;0.21 ~ false
      AnySimilarColor does not wrap hue ~ 14;255;17;0;5;0 ~ 14;255;0;17;5;0 ~ false
      SimilarColorArmorType ~ 15;0;0;200;1;0.01;Celdon (Veins) ~ 15;0;0;200;1;0.01;Celdon (Base) ~ false
      SlotSimilarColor ~ 16;255;0;0;1;0.01;0 ~ 16;255;0;0;1;0.01;2 ~ false
      SlotExactPalette ~ 17;1;1110 ~ 17;0;1110 ~ false
      CharacterSkillGE ~ 1000;240;34 ~ 1000;241;34 ~ false
      CharacterMainPackEmptySlotsGE ~ 1001;7 ~ 1001;8 ~ false
      CharacterLevelGE ~ 1002;50 ~ 1002;51 ~ false
      CharacterLevelLE ~ 1003;50 ~ 1003;49 ~ false
      CharacterBaseSkill ~ 1004;34;200;200 ~ 1004;34;201;240 ~ false
      BuffedMedianDamageGE is (22 + 44) / 2 ~ 2000;33 ~ 2000;33.1 ~ true
      BuffedMissileDamageGE is 44 + 30 / 3 + 2 ~ 2001;55.99 ~ 2001;56.01 ~ false
      BuffedLongValKeyGE adds only cantrips ~ 2003;44;218103842 ~ 2003;45;218103842 ~ true
      BuffedLongValKeyGE of what is absent ~ 2003;0;28 ~ 2003;1;28 ~ true
      BuffedDoubleValKeyGE adds ~ 2005;1.15;167772172 ~ 2005;1.151;167772172 ~ true
      BuffedDoubleValKeyGE multiplies mana conversion ~ 2005;0.12;144 ~ 2005;0.121;144 ~ true
      CalcdBuffedTinkedDamageGE is 68 * 0.956 after two granite ~ 2006;65.007 ~ 2006;65.009 ~ true
      TotalRatingsGE ~ 2007;7 ~ 2007;8 ~ true
      CalcedBuffedTinkedTargetMeleeGE by damage ~ 2008;62.55;1.105;1.14 ~ 2008;62.57;1.105;1.14 ~ true
      CalcedBuffedTinkedTargetMeleeGE by attack ~ 2008;0;1.105;1.155 ~ 2008;0;1.105;1.165 ~ true
      DisabledRule ~ 9999;false ~ 9999;true ~ false
      """)
  void aSwordMeetsOneAndNotTheOther(String name, String met, String unmet, boolean needsAppraisal) {
    assertThat(judge(met, sword()).action()).as(name).isEqualTo(LootAction.KEEP);
    assertThat(judge(unmet, sword()).action()).as(name).isEqualTo(LootAction.LEAVE);
    assertThat(judge(met, unappraised(swordDescription())).needsAppraisal())
        .as(name)
        .isEqualTo(needsAppraisal);
  }

  @ParameterizedTest
  @CsvSource({
    "0x1,0,1",
    "0x2,0,2",
    "0x6,0,2",
    "0x100,0,9",
    "0x400,0,32",
    "0x800,0,11",
    "0x8000,0,31",
    "0x40000,0,15",
    "0x40000000,0,39",
    "0x20000000,0,40",
    "0x80,0x10000,29",
    "0x80,0x20000,30",
    "0x80,0x8000,6",
    "0x80,0x800000,38",
    "0x10,0x10,5",
    "0x10,0,37",
    "0x10,0x200,25",
    "0x2000,0x100,33",
    "0x2000,0x102,34"
  })
  void anObjectsClassComesFromItsTypeAndItsFlags(int type, int flags, int number) {
    assertThat(ObjectClass.of(swordDescription().type(type).objectFlags(flags).build()))
        .isEqualTo(ObjectClass.BY_NUMBER.get(number));
    assertThat(ObjectClass.of(swordDescription().type(0x2000).spell(1).build()))
        .isEqualTo(ObjectClass.BY_NUMBER.get(42));
  }
}
