package acrecall.sandbox.play;

import acrecall.protocol.chat.TextType;
import acrecall.protocol.login.AccountBooted;
import acrecall.sandbox.lobby.Gate;
import acrecall.sandbox.sample.SampleLayout;
import acrecall.sandbox.visitors.Visitor;
import acrecall.sandbox.world.Hero;
import acrecall.sandbox.world.Realm;
import java.util.Locale;
import java.util.stream.Collectors;

/** A player can have the server do to them what an administrator could, to see the client cope. */
final class Mischief {
  private Mischief() {}

  static void obey(
      Realm realm, Visitor visitor, Hero hero, String line, Journeys journeys, Uses uses) {
    String[] words = line.split(" ", 2);
    String reason = words.length > 1 ? words[1] : "you asked for it";
    switch (words[0]) {
      case "@boot" -> visitor.turnAway(new AccountBooted(" - " + reason, null), realm.micros());
      case "@ban" -> {
        visitor.account().banReason = reason;
        visitor.turnAway(Gate.ban(reason), realm.micros());
      }
      case "@goto" ->
          SampleLayout.TOUR.stream()
              .filter(stop -> stop.name().endsWith(reason.toLowerCase(Locale.ROOT)))
              .findFirst()
              .ifPresentOrElse(
                  stop -> journeys.teleport(hero, stop.position()),
                  () ->
                      hero.say(
                          "The places are "
                              + SampleLayout.TOUR.stream()
                                  .map(SampleLayout.Stop::name)
                                  .collect(Collectors.joining(", "))
                              + ".",
                          TextType.HELP));
      case "@vanish" -> uses.jinx(hero);
      default ->
          hero.say(
              "The sandbox knows @goto PLACE, @vanish, @boot [REASON] and @ban [REASON].",
              TextType.HELP);
    }
  }
}
