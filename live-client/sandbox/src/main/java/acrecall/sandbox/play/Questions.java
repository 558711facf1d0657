package acrecall.sandbox.play;

import acrecall.protocol.character.Confirmation;
import acrecall.sandbox.world.Hero;
import acrecall.sandbox.world.Realm;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Yes-or-no questions. One that is not answered in 30 s is withdrawn, and counts as no. */
final class Questions {
  private static final double PATIENCE_SECONDS = 30;

  private record Open(Hero hero, int type, Consumer<Boolean> outcome) {}

  private final Realm realm;
  private final Map<Integer, Open> open = new HashMap<>();
  private int lastContext;

  Questions(Realm realm) {
    this.realm = realm;
  }

  void ask(Hero hero, int type, String text, Consumer<Boolean> outcome) {
    int context = ++lastContext;
    open.put(context, new Open(hero, type, outcome));
    hero.send(new Confirmation.Question(type, context, text));
    realm.later(
        PATIENCE_SECONDS,
        () -> {
          if (open.remove(context) != null) {
            hero.send(new Confirmation.QuestionWithdrawn(type, context));
            outcome.accept(false);
          }
        });
  }

  void answer(Hero hero, Confirmation.Answer answer) {
    Open question = open.get(answer.context());
    if (question != null && question.hero.equals(hero) && question.type == answer.type()) {
      open.remove(answer.context());
      question.outcome.accept(answer.yes());
    }
  }
}
