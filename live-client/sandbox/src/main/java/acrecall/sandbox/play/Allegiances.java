package acrecall.sandbox.play;

import acrecall.codec.Pairs;
import acrecall.protocol.allegiance.Allegiance;
import acrecall.protocol.allegiance.AllegianceMember;
import acrecall.protocol.allegiance.AllegianceNotice;
import acrecall.protocol.allegiance.AllegianceRequest;
import acrecall.protocol.allegiance.Broadcasts;
import acrecall.protocol.allegiance.MemberFlag;
import acrecall.protocol.allegiance.Vassal;
import acrecall.protocol.character.QuestionType;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.options.OptionId;
import acrecall.protocol.properties.SkillId;
import acrecall.protocol.space.Position;
import acrecall.protocol.space.Quaternion;
import acrecall.protocol.space.Vec3;
import acrecall.sandbox.world.Hero;
import acrecall.sandbox.world.Realm;
import acrecall.sandbox.world.Sheet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Patrons and vassals. No experience is passed up, and there are no officers. */
final class Allegiances {
  private static final int VERSION = 11;

  private final Realm realm;
  private final Questions questions;
  private final Map<Hero, Hero> patrons = new LinkedHashMap<>();

  Allegiances(Realm realm, Questions questions) {
    this.realm = realm;
    this.questions = questions;
  }

  List<Hero> patronOf(Hero hero) {
    return Optional.ofNullable(patrons.get(hero)).stream().toList();
  }

  Hero monarchOf(Hero hero) {
    Hero patron = patrons.get(hero);
    return patron != null ? monarchOf(patron) : hero;
  }

  List<Hero> vassalsOf(Hero hero) {
    return patrons.keySet().stream().filter(vassal -> hero.equals(patrons.get(vassal))).toList();
  }

  /** Empty for one who has neither patron nor vassal. */
  List<Hero> membersWith(Hero hero) {
    List<Hero> members = tree(monarchOf(hero)).toList();
    return members.size() > 1 ? members : List.of();
  }

  private Stream<Hero> tree(Hero hero) {
    return Stream.concat(Stream.of(hero), vassalsOf(hero).stream().flatMap(this::tree));
  }

  void announce(Hero hero) {
    membersWith(hero).stream()
        .filter(member -> !member.equals(hero))
        .forEach(
            member -> member.send(new AllegianceNotice.MemberPresence(hero.id(), hero.isOnline())));
  }

  void handle(Hero hero, AllegianceRequest request) {
    switch (request) {
      case AllegianceRequest.WatchAllegiance _ -> describe(hero);
      case AllegianceRequest.Swear _ when patrons.containsKey(hero) ->
          hero.error(WeenieError.YOUVE_ALREADY_SWORN_ALLEGIANCE);
      case AllegianceRequest.Swear(int id) -> swear(hero, realm.hero(id));
      case AllegianceRequest.BreakAllegiance(int id) -> {
        List<Hero> members = membersWith(hero);
        patrons
            .entrySet()
            .removeIf(
                oath ->
                    (oath.getKey().equals(hero) && oath.getValue().id() == id)
                        || (oath.getValue().equals(hero) && oath.getKey().id() == id));
        members.forEach(this::describe);
      }
      default -> hero.error(WeenieError.YOU_DO_NOT_HAVE_AUTHORITY_IN_ALLEGIANCE);
    }
  }

  private void swear(Hero hero, @Nullable Hero patron) {
    if (patron == null || patron.has(OptionId.IGNORE_ALLEGIANCE_REQUESTS)) {
      hero.error(WeenieError.ALLEGIANCE_IGNORING_REQUESTS);
      return;
    }
    questions.ask(
        patron,
        QuestionType.SWEAR_ALLEGIANCE,
        hero.name(),
        yes -> {
          if (yes && !patrons.containsKey(hero) && !monarchOf(patron).equals(hero)) {
            patrons.put(hero, patron);
            membersWith(hero).forEach(this::describe);
          } else {
            hero.error(WeenieError.YOUR_OFFER_OF_ALLEGIANCE_WAS_IGNORED);
          }
        });
  }

  /** Lists the monarch, the patron, the character and its vassals. */
  private void describe(Hero hero) {
    List<Hero> members = membersWith(hero);
    Hero monarch = monarchOf(hero);
    List<Vassal> near =
        Stream.of(patronOf(hero), List.of(hero), vassalsOf(hero))
            .flatMap(List::stream)
            .filter(patrons::containsKey)
            .map(
                member ->
                    new Vassal(
                        patronOf(hero).contains(member)
                            ? monarch.id()
                            : patronOf(member).getFirst().id(),
                        member(member)))
            .toList();
    hero.send(
        new AllegianceNotice.AllegianceUpdate(
            members.isEmpty() ? 0 : 1,
            new Allegiance(
                members.size(),
                (int) tree(hero).count() - 1,
                members.isEmpty() ? 0 : near.size() + 1,
                VERSION,
                new Pairs<>(256, List.of()),
                null,
                List.of(),
                new Broadcasts(0, 0, 0, 0),
                "",
                "",
                members.isEmpty() ? 0 : monarch.id(),
                new Position(0, Vec3.ZERO, Quaternion.IDENTITY),
                members.isEmpty() ? "" : monarch.name(),
                0,
                false,
                0,
                members.isEmpty() ? null : member(monarch),
                near)));
    hero.send(new AllegianceNotice.AllegianceUpdateDone(WeenieError.NONE));
    hero.send(Talk.rooms(members.isEmpty() ? 0 : monarch.id()));
  }

  private static AllegianceMember member(Hero hero) {
    Sheet sheet = hero.sheet;
    return new AllegianceMember(
        hero.id(),
        0,
        0,
        MemberFlag.HAS_LEVEL
            | MemberFlag.HAS_SWORN_TIME
            | (hero.isOnline() ? MemberFlag.ONLINE : 0),
        sheet.wish.gender(),
        sheet.wish.heritage(),
        1,
        sheet.level(),
        sheet.skill(SkillId.LOYALTY),
        sheet.skill(SkillId.LEADERSHIP),
        null,
        0,
        0,
        hero.name());
  }
}
