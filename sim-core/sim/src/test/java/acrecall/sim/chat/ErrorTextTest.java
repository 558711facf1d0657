package acrecall.sim.chat;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.protocol.errors.ErrorNotice;
import acrecall.protocol.errors.ErrorNoticeWithText;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.errors.WeenieErrorNames;
import acrecall.protocol.errors.WeenieErrorWithText;
import acrecall.protocol.errors.WeenieErrorWithTextNames;
import acrecall.sim.Scene;
import org.junit.jupiter.api.Test;

class ErrorTextTest {
  @Test
  void everyErrorHasASentence() {
    assertThat(WeenieErrorNames.NAMES.values().mapToObj(ErrorText::of))
        .allMatch(words -> words.matches("[A-Z].*\\."));
    assertThat(
            WeenieErrorWithTextNames.NAMES.values().mapToObj(error -> ErrorText.of(error, "Bran")))
        .allMatch(words -> words.contains("Bran"));
  }

  @Test
  void theServersTextStandsWhereTheSentenceNeedsIt() {
    Scene scene =
        Scene.outdoors()
            .receive(
                new ErrorNoticeWithText(
                    WeenieErrorWithText.YOUR_IS_TOO_LOW_TO_USE_ITEM_MAGIC, "Arcane Lore"),
                new ErrorNoticeWithText(
                    WeenieErrorWithText.YOU_FAIL_TO_AFFECT_THEY_ARE_NOT_PK, "Bran"),
                new ErrorNoticeWithText(
                    WeenieErrorWithText.CANNOT_LOWER_SKILL_WHILE_WIELDING_ITEM, "Run"),
                new ErrorNotice(WeenieError.EXIT_TRAINING_ACADEMY_TO_USE_COMMAND));

    assertThat(scene.chat())
        .containsExactly(
            "Your Arcane Lore is too low for the item's magic.",
            "You cannot affect Bran, who is not a player killer.",
            "Run cannot be lowered while you wield an item that needs it.",
            "That command works only after you have left the Training Academy.");
  }

  @Test
  void theNoticeThatAceSendsAtEachPortalIsNotShown() {
    assertThat(Scene.outdoors().receive(new ErrorNotice(WeenieError.I_TELEPORTED)).chat())
        .isEmpty();
  }
}
