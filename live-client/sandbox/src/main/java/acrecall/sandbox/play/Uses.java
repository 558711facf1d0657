package acrecall.sandbox.play;

import static java.util.Objects.requireNonNull;

import acrecall.protocol.character.QuestionType;
import acrecall.protocol.chat.TextType;
import acrecall.protocol.errors.ErrorNoticeWithText;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.errors.WeenieErrorWithText;
import acrecall.protocol.inventory.ContainerClosed;
import acrecall.protocol.inventory.ContainerContents;
import acrecall.protocol.inventory.UseDone;
import acrecall.protocol.movement.MotionCommand;
import acrecall.protocol.objects.PlaySound;
import acrecall.protocol.objects.SoundType;
import acrecall.protocol.properties.PropertyTable;
import acrecall.protocol.properties.StringProperty;
import acrecall.protocol.properties.StringUpdate;
import acrecall.protocol.properties.VitalId;
import acrecall.sandbox.rules.Rule;
import acrecall.sandbox.world.Figure;
import acrecall.sandbox.world.Hero;
import acrecall.sandbox.world.Places;
import acrecall.sandbox.world.Realm;
import acrecall.sandbox.world.Task;
import acrecall.sandbox.world.Weenie;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Using things: doors, portals, people, chests, food and books. Each use ends with UseDone. */
final class Uses {
  private static final double DOOR_OPEN_SECONDS = 60;
  private static final double DOOR_SWING_SECONDS = 0.7;
  private static final double LID_REACH_METRES = 6;

  private final Realm realm;
  private final Belongings belongings;
  private final Journeys journeys;
  private final Books books;
  private final Housing housing;
  private final Set<Hero> jinxed = new HashSet<>();

  Uses(Realm realm, Belongings belongings, Journeys journeys, Books books, Housing housing) {
    this.realm = realm;
    this.belongings = belongings;
    this.journeys = journeys;
    this.books = books;
    this.housing = housing;
  }

  /** Begins a request that UseDone answers, or refuses it and gives null. */
  static @Nullable Task begin(Hero hero, String request, boolean possible) {
    boolean busy = hero.isTooBusy(Rule.R31, request);
    if (busy || !possible) {
      hero.send(new UseDone(busy ? WeenieError.YOURE_TOO_BUSY : WeenieError.NONE));
      return null;
    }
    return hero.begin(Task.Sort.AWAITED, () -> done(hero));
  }

  static void done(Hero hero) {
    hero.send(new UseDone(WeenieError.NONE));
  }

  void use(Hero hero, int id) {
    Figure thing = hero.find(id);
    Task task = begin(hero, "Use", thing != null);
    if (task != null && thing != null) {
      task.reach(
          thing,
          () ->
              task.after(
                  thing.equals(hero.find(id)) ? activate(hero, thing) : 0, () -> done(hero)));
    }
  }

  /** Gives the seconds that it takes. */
  private double activate(Hero hero, Figure thing) {
    switch (thing.weenie) {
      case DOOR -> {
        swing(thing, !thing.open);
        return DOOR_SWING_SECONDS;
      }
      case PORTAL -> journeys.teleport(hero, requireNonNull(thing.destination));
      case TOWNSFOLK ->
          Talk.tell(hero, thing, Objects.requireNonNullElse(thing.reply, "A fine day for a walk."));
      case VENDOR -> Shops.show(hero, thing);
      case CHEST, CORPSE -> open(hero, thing);
      case BOOK -> books.open(hero, thing);
      case CRYSTAL -> housing.offer(hero, thing.id);
      case LIFESTONE -> {
        hero.sanctuary = hero.figure.place();
        hero.show(new PlaySound(hero.id(), SoundType.LIFESTONE_ON, 1));
        hero.say("You will return to this lifestone.", TextType.MAGIC);
      }
      case APPLE, POTION -> {
        boolean potion = thing.weenie == Weenie.POTION;
        belongings.remove(hero, thing, 1);
        hero.show(new PlaySound(hero.id(), potion ? SoundType.DRINK1 : SoundType.EAT1, 1));
        int points = hero.sheet.change(potion ? VitalId.MAX_HEALTH : VitalId.MAX_STAMINA, 20);
        hero.say(
            "The "
                + thing.name
                + " restores "
                + points
                + " points of your "
                + (potion ? "health." : "stamina."),
            TextType.BROADCAST);
        return 0.5;
      }
      default -> {}
    }
    return 0;
  }

  /** Sea glass can be set into a sword, once the player has agreed. */
  void useOn(Hero hero, int itemId, int targetId, Questions questions) {
    Figure gem = hero.carried(itemId);
    Figure sword = hero.carried(targetId);
    Task task = begin(hero, "UseWithTarget", gem != null && sword != null);
    if (task == null || gem == null || sword == null) {
      return;
    }
    boolean fits = gem.weenie == Weenie.GEM && sword.weenie == Weenie.SWORD;
    task.after(
        0,
        () -> hero.send(new UseDone(fits ? WeenieError.NONE : WeenieError.INCORRECT_TARGET_TYPE)));
    if (fits) {
      questions.ask(
          hero,
          QuestionType.CRAFT,
          "Set the " + gem.name + " into the " + sword.name + "?",
          yes -> {
            if (yes && hero.carried(itemId) != null && hero.carried(targetId) != null) {
              belongings.remove(hero, gem, 1);
              sword.name = "Jewelled Sword";
              hero.send(
                  new StringUpdate.SetString(
                      sword.stamps().next(PropertyTable.STRING, StringProperty.NAME),
                      StringProperty.NAME,
                      sword.id,
                      sword.name));
              hero.say("You set the stone.", TextType.CRAFT);
            }
          });
    }
  }

  private void swing(Figure door, boolean open) {
    door.open = open;
    realm.tell(door, door.hold(open ? MotionCommand.ON : MotionCommand.OFF));
    realm.tell(door, door.state());
    int swing = door.stamps().serverControl();
    if (open && door.weenie == Weenie.DOOR) {
      realm.later(
          DOOR_OPEN_SECONDS,
          () -> {
            if (door.stamps().serverControl() == swing) {
              swing(door, false);
            }
          });
    }
  }

  /** The next container that this character opens is deleted as it opens. */
  void jinx(Hero hero) {
    jinxed.add(hero);
  }

  private void open(Hero hero, Figure container) {
    boolean closing = container.equals(hero.openContainer);
    close(hero);
    if (container.open) {
      hero.send(
          new ErrorNoticeWithText(WeenieErrorWithText.THE_IS_CURRENTLY_IN_USE, container.name));
    } else if (!closing) {
      hero.openContainer = container;
      lid(container, true);
      hero.send(new ContainerContents(container.id, container.listing()));
      container.contents.forEach(item -> hero.send(item.description()));
      if (jinxed.remove(hero)) {
        realm.destroy(container);
        hero.openContainer = null;
        // The worst case for a client: no UseDone follows.
        hero.task = null;
      }
    }
  }

  void close(Hero hero) {
    Figure container = hero.openContainer;
    if (container != null) {
      hero.openContainer = null;
      lid(container, false);
      hero.send(new ContainerClosed(container.id));
      container.contents.forEach(item -> hero.send(item.deletion()));
    }
  }

  void closeIfOutOfReach(Hero hero) {
    Figure container = hero.openContainer;
    if (container != null
        && (!realm.holds(container)
            || Places.metresApart(hero.figure.place(), container.place()) > LID_REACH_METRES)) {
      close(hero);
    }
  }

  private void lid(Figure container, boolean open) {
    container.open = open;
    if (container.weenie == Weenie.CHEST) {
      swing(container, open);
    }
  }
}
