package acrecall.sandbox.play;

import acrecall.codec.Pairs;
import acrecall.protocol.character.QuestionType;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.fellowship.Fellow;
import acrecall.protocol.fellowship.FellowChange;
import acrecall.protocol.fellowship.FellowshipNotice;
import acrecall.protocol.fellowship.FellowshipRequest;
import acrecall.protocol.message.Message;
import acrecall.protocol.options.OptionId;
import acrecall.protocol.properties.VitalId;
import acrecall.sandbox.world.Hero;
import acrecall.sandbox.world.Realm;
import acrecall.sandbox.world.Sheet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Fellowships, which share experience evenly. */
final class Fellowships {
  private static final int MAX_MEMBERS = 9;

  private static final class Band {
    final String name;
    final boolean shares;

    /** The leader is first. */
    final List<Hero> members = new ArrayList<>();

    boolean open;

    Band(String name, boolean shares) {
      this.name = name;
      this.shares = shares;
    }

    Optional<Hero> member(int id) {
      return members.stream().filter(fellow -> fellow.id() == id).findFirst();
    }
  }

  private final Realm realm;
  private final Questions questions;
  private final Map<Hero, Band> bands = new HashMap<>();

  Fellowships(Realm realm, Questions questions) {
    this.realm = realm;
    this.questions = questions;
  }

  List<Hero> fellowsOf(Hero hero) {
    Band band = bands.get(hero);
    return band != null ? band.members : List.of();
  }

  void share(Hero hero, int experience) {
    Band band = bands.get(hero);
    List<Hero> sharers = band != null && band.shares ? band.members : List.of(hero);
    sharers.forEach(fellow -> fellow.sheet.earn(experience / sharers.size()));
  }

  void handle(Hero hero, FellowshipRequest request) {
    Band band = bands.get(hero);
    if (band == null) {
      if (request instanceof FellowshipRequest.CreateFellowship(String name, boolean shares)) {
        join(new Band(name, shares), hero);
      } else if (!(request instanceof FellowshipRequest.WatchFellowship)) {
        hero.error(WeenieError.YOU_DO_NOT_BELONG_TO_A_FELLOWSHIP);
      }
      return;
    }
    boolean leads = band.members.getFirst().equals(hero);
    switch (request) {
      case FellowshipRequest.CreateFellowship _ -> hero.error(WeenieError.FELLOWSHIP_MEMBER);
      case FellowshipRequest.WatchFellowship _ -> list(band);
      case FellowshipRequest.LeaveFellowship(boolean disband) -> leave(hero, disband && leads);
      case FellowshipRequest.RecruitFellow(int id) when leads || band.open ->
          recruit(hero, band, realm.hero(id));
      case FellowshipRequest.DismissFellow(int id) when leads ->
          band.member(id)
              .ifPresent(fellow -> remove(band, fellow, new FellowshipNotice.FellowDismissed(id)));
      case FellowshipRequest.AppointLeader(int id) when leads ->
          band.member(id)
              .ifPresent(
                  fellow -> {
                    band.members.remove(fellow);
                    band.members.addFirst(fellow);
                    list(band);
                  });
      case FellowshipRequest.SetFellowshipOpen(boolean open) when leads -> {
        band.open = open;
        list(band);
      }
      default -> hero.error(WeenieError.YOU_MUST_BE_LEADER_OF_FELLOWSHIP);
    }
  }

  private void recruit(Hero hero, Band band, @Nullable Hero recruit) {
    if (recruit == null
        || !recruit.isOnline()
        || recruit.has(OptionId.IGNORE_FELLOWSHIP_REQUESTS)) {
      hero.error(WeenieError.FELLOWSHIP_IGNORING_REQUESTS);
      return;
    }
    Consumer<Boolean> outcome =
        yes -> {
          if (!yes || !recruit.isOnline() || band.members.isEmpty()) {
            hero.error(WeenieError.FELLOWSHIP_DECLINED);
          } else if (bands.containsKey(recruit) || band.members.size() == MAX_MEMBERS) {
            hero.error(
                bands.containsKey(recruit)
                    ? WeenieError.FELLOWSHIP_MEMBER
                    : WeenieError.YOUR_FELLOWSHIP_IS_FULL);
          } else {
            join(band, recruit);
          }
        };
    if (recruit.has(OptionId.AUTOMATICALLY_ACCEPT_FELLOWSHIP_REQUESTS)) {
      outcome.accept(true);
    } else {
      questions.ask(recruit, QuestionType.FELLOWSHIP, hero.name(), outcome);
    }
  }

  private void join(Band band, Hero hero) {
    band.members.add(hero);
    bands.put(hero, band);
    list(band);
  }

  void leave(Hero hero, boolean disband) {
    Band band = bands.get(hero);
    if (band != null && disband) {
      for (Hero fellow : band.members) {
        bands.remove(fellow);
        fellow.send(new FellowshipNotice.FellowshipDisbanded());
      }
      band.members.clear();
    } else if (band != null) {
      remove(band, hero, new FellowshipNotice.FellowLeft(hero.id()));
    }
  }

  private void remove(Band band, Hero hero, Message notice) {
    band.members.forEach(fellow -> fellow.send(notice));
    band.members.remove(hero);
    bands.remove(hero);
    list(band);
  }

  /** Tells the others how a member fares. */
  void report(Hero hero) {
    fellowsOf(hero)
        .forEach(
            fellow ->
                fellow.send(
                    new FellowshipNotice.FellowUpdate(
                        hero.id(), figures(hero), FellowChange.VITALS)));
  }

  private static void list(Band band) {
    var members =
        new Pairs<>(
            16,
            band.members.stream()
                .map(fellow -> new Pairs.Pair<>(fellow.id(), figures(fellow)))
                .toList());
    band.members.forEach(
        fellow ->
            fellow.send(
                new FellowshipNotice.Fellowship(
                    members,
                    band.name,
                    band.members.getFirst().id(),
                    band.shares,
                    true,
                    band.open,
                    false,
                    new Pairs<>(32, List.of()),
                    new Pairs<>(32, List.of()))));
  }

  private static Fellow figures(Hero hero) {
    Sheet sheet = hero.sheet;
    return new Fellow(
        0,
        0,
        sheet.level(),
        sheet.maximum(VitalId.MAX_HEALTH),
        sheet.maximum(VitalId.MAX_STAMINA),
        sheet.maximum(VitalId.MAX_MANA),
        sheet.current(VitalId.MAX_HEALTH),
        sheet.current(VitalId.MAX_STAMINA),
        sheet.current(VitalId.MAX_MANA),
        0,
        hero.name());
  }
}
