package acrecall.sandbox.world;

import acrecall.protocol.login.CreationAppearance;
import acrecall.protocol.space.Position;
import acrecall.sample.ids.SampleIds;
import acrecall.sample.places.SampleLocations;
import acrecall.sample.scale.PaddedClothing;
import acrecall.sample.scale.PaddedLocations;
import acrecall.sample.scale.RetailScale;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Spawns the island's NPCs, monsters and objects. */
public final class Spawner {
  public static final String WARDEN = "Warden";
  public static final String QUEEN = "Crawler Queen";
  public static final String YOUNG_BOAR = "Young Boar";

  private static final List<String> TOWNSFOLK_NAMES =
      List.of(
          "Town Crier",
          "Lamplighter",
          "Fisher",
          "Weaver",
          "Miller",
          "Shepherd",
          "Courier",
          "Potter");
  private static final int ROADS = 4;

  /** The first rings are left to a crowd, so that the crossroads stay free. */
  private static final int FIRST_QUIET_RING = 28;

  private final ServerWorld world;
  private final List<PatrolAi> patrols = new ArrayList<>();

  private Spawner(ServerWorld world) {
    this.world = world;
  }

  /** Returns the patrolling creatures. */
  public static List<PatrolAi> spawnAll(
      ServerWorld world,
      int crowd,
      boolean tour,
      @Nullable RetailScale padding,
      int reportsASecond) {
    Spawner all = new Spawner(world);
    all.townsfolk();
    all.objects();
    all.crowd(crowd, reportsASecond);
    SampleLocations.DUNGEON_ROOMS.stream()
        .skip(1)
        .filter(
            hall -> (hall.cell() & 1) == 0 && !hall.equals(SampleLocations.DUNGEON_ROOMS.getLast()))
        .forEach(hall -> world.place(all.monster(Weenie.CRAWLER), hall));
    SampleLocations.PORTALS.forEach(all::portal);
    if (tour && padding == null) {
      SampleLocations.tourPortals().forEach(all::portal);
    }
    // Made last, since every id before it decides an appearance.
    world.placedObjects().stream()
        .filter(vendor -> vendor.name.equals("Provisioner"))
        .forEach(vendor -> vendor.addItem(world.create(Weenie.HEALING_KIT), Integer.MAX_VALUE, 0));
    if (padding != null) {
      PaddedLocations.tourPortals().forEach(all::portal);
      all.marketCrowd(padding, reportsASecond);
    }
    return all.patrols;
  }

  /** What only the quest needs. Any new character can beat its monsters. */
  public static void spawnForQuest(ServerWorld world) {
    Spawner all = new Spawner(world);
    SampleLocations.QUEST_BOARS.forEach(
        place -> all.questMonster(Weenie.BOAR, YOUNG_BOAR, 16, 0.8f, place));
    all.questMonster(Weenie.CRAWLER, QUEEN, 36, 1.4f, SampleLocations.QUEST_QUEEN);
    all.portal(SampleLocations.QUEST_PORTAL);
  }

  private void questMonster(Weenie weenie, String name, int health, float scale, Position place) {
    ServerObject monster = world.create(weenie);
    monster.name = name;
    monster.maxHealth = health;
    monster.health = health;
    monster.scale = scale;
    monster.nonLethal = true;
    world.place(monster, place);
  }

  private void townsfolk() {
    Iterator<Position> posts = SampleLocations.NPCS.iterator();
    world.place(
        person(Weenie.TOWNSFOLK, WARDEN, "Well met. Whatever you do here can be done again."),
        posts.next());
    vendor(
        "Provisioner",
        posts.next(),
        Weenie.APPLE,
        Weenie.POTION,
        Weenie.LANTERN,
        Weenie.PACK,
        Weenie.BOOK);
    vendor("Smith", posts.next(), Weenie.SWORD, Weenie.BOW, Weenie.ARROW, Weenie.WAND, Weenie.GEM)
            .unloadedWares =
        List.of(Weenie.UST, Weenie.BUCKLE, Weenie.SCARAB, Weenie.HERB, Weenie.TAPER);
    vendor("Tailor", posts.next(), Weenie.SHIRT, Weenie.BREECHES, Weenie.BOOTS, Weenie.CAP);
    world.place(
        person(Weenie.TOWNSFOLK, "Innkeeper", "The Warden is fond of apples, and pays for them."),
        posts.next());
    world.place(
        person(
            Weenie.TOWNSFOLK, "Scholar", "The old mine goes down two levels. Mind the crawlers."),
        posts.next());
  }

  private ServerObject vendor(String name, Position post, Weenie... wares) {
    ServerObject vendor =
        world.place(person(Weenie.VENDOR, name, "Have a look at what I have."), post);
    Stream.of(wares)
        .forEach(ware -> vendor.addItem(dyed(world.create(ware)), Integer.MAX_VALUE, 0));
    return vendor;
  }

  private void objects() {
    world.place(world.create(Weenie.LIFESTONE), SampleLocations.LIFESTONE);
    world.place(world.create(Weenie.CRYSTAL), SampleLocations.CRYSTAL).scale = 0.5f;
    SampleLocations.BUILDINGS.forEach(
        house -> world.place(world.create(Weenie.DOOR), house.door()));
    for (Position place : SampleLocations.CHESTS) {
      ServerObject chest = world.place(world.create(Weenie.CHEST), place);
      Stream.of(
              world.create(Weenie.COINS, 40),
              world.create(Weenie.GEM),
              world.create(Weenie.POTION, 2))
          .forEach(item -> chest.addItem(item, 0, 0));
    }
    world.place(world.create(Weenie.APPLE), SampleLocations.green(5, -4, 0));
    world.place(world.create(Weenie.LANTERN), SampleLocations.green(5.5, -1, 0));
  }

  /** Every third is a monster. Creatures share patrol routes if they outnumber them. */
  private void crowd(int count, int reportsASecond) {
    List<List<Position>> routes = SampleLocations.routes();
    int rings = routes.size() - ROADS;
    int skipped = count + FIRST_QUIET_RING <= rings ? FIRST_QUIET_RING : 0;
    for (int i = 0; i < count; i++) {
      List<Position> route = routes.get((skipped + i) % routes.size());
      int start = 3 * (i / routes.size()) % route.size();
      ServerObject entity =
          i % 3 == 2
              ? monster(i % 9 == 8 ? Weenie.CRAWLER : Weenie.BOAR)
              : person(
                  Weenie.TOWNSFOLK,
                  TOWNSFOLK_NAMES.get((i - i / 3) % TOWNSFOLK_NAMES.size()),
                  null);
      patrols.add(
          new PatrolAi(
              world.place(entity, route.get(start)),
              route,
              start,
              (entity.weenie.isMonster() ? 0.9f : 0.55f) + 0.05f * (i % 4),
              reportsASecond));
    }
  }

  /** Each is in another outfit. */
  private void marketCrowd(RetailScale padding, int reportsASecond) {
    PaddedClothing clothing = new PaddedClothing(padding);
    List<List<Position>> routes = PaddedLocations.marketRoutes();
    for (int i = 0; i < padding.crowd(); i++) {
      List<Position> route = routes.get(i % routes.size());
      int start = 3 * (i / routes.size()) % route.size();
      ServerObject person = person(Weenie.TOWNSFOLK, "Visitor " + (i + 1), null);
      person.outfit = clothing.outfit(person.setup, i);
      patrols.add(
          new PatrolAi(
              world.place(person, route.get(start)),
              route,
              start,
              0.55f + 0.05f * (i % 4),
              reportsASecond));
    }
  }

  private void portal(SampleLocations.Portal portal) {
    ServerObject entity = world.place(world.create(Weenie.PORTAL), portal.position());
    entity.name = portal.name();
    entity.destination = portal.destination();
  }

  private ServerObject monster(Weenie weenie) {
    return dyed(world.create(weenie));
  }

  /** Appearance comes from the id, so that it is the same under every seed. */
  private ServerObject dyed(ServerObject entity) {
    entity.dye = entity.weenie.clothing() == 0 ? 0 : dye(new SplittableRandom(entity.id));
    entity.shade = entity.weenie.isMonster() ? 1 : 0.3;
    return entity;
  }

  private static int dye(SplittableRandom random) {
    List<Integer> dyes = AppearanceBuilder.choices(SampleIds.MAN).clothingColours();
    return dyes.get(random.nextInt(dyes.size()));
  }

  private ServerObject person(Weenie weenie, String name, @Nullable String reply) {
    ServerObject person = world.create(weenie);
    SplittableRandom random = new SplittableRandom(person.id);
    person.name = name;
    person.reply = reply;
    person.setup = random.nextBoolean() ? SampleIds.WOMAN : SampleIds.MAN;
    AppearanceBuilder.dress(
        world,
        person,
        new CreationAppearance(
            random.nextInt(3),
            random.nextInt(3),
            random.nextInt(3),
            random.nextInt(4),
            random.nextInt(3),
            random.nextInt(5) / 4,
            random.nextInt(4) == 0 ? 0 : -1,
            dye(random),
            0,
            dye(random),
            0,
            dye(random),
            0,
            0,
            random.nextDouble(),
            random.nextDouble(),
            random.nextDouble(),
            random.nextDouble(),
            1,
            0));
    return person;
  }
}
