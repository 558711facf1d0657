package acrecall.client.plugins;

import static acrecall.protocol.properties.Training.SPECIALIZED;
import static acrecall.protocol.properties.Training.TRAINED;
import static acrecall.protocol.properties.Training.UNTRAINED;

import acrecall.content.math.Quaternions;
import acrecall.plugin.Actions;
import acrecall.plugin.Details;
import acrecall.plugin.Entity;
import acrecall.plugin.Place;
import acrecall.plugin.View;
import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.friends.Friend;
import acrecall.protocol.inventory.ContainedItem;
import acrecall.protocol.inventory.ItemTypeNames;
import acrecall.protocol.objects.WeenieDescription;
import acrecall.protocol.properties.IntProperty;
import acrecall.protocol.properties.VitalId;
import acrecall.sim.InventoryQueries;
import acrecall.sim.World;
import acrecall.sim.appraisal.AppraisalLine;
import acrecall.sim.appraisal.AppraisalReport;
import acrecall.sim.event.Event;
import acrecall.sim.interaction.AppraisalResult;
import acrecall.sim.interaction.Book;
import acrecall.sim.interaction.OpenInteractions;
import acrecall.sim.interaction.Trade;
import acrecall.sim.math.CellTransformView;
import acrecall.sim.objects.GameObject;
import acrecall.sim.objects.ObjectKind;
import acrecall.sim.objects.ObjectNames;
import acrecall.sim.properties.CharacterStats;
import acrecall.sim.social.Fellowship.Member;
import acrecall.sim.teleport.PortalSpace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The plugins' read-only view of the world: copies the core's state into the API's records. */
record WorldView(Supplier<World> source) implements View {
  static long id(int id) {
    return Integer.toUnsignedLong(id);
  }

  static Place placeOf(@Nullable CellTransformView spot) {
    return spot == null
        ? Place.NOWHERE
        : new Place(
            id(spot.cell()),
            spot.origin().x(),
            spot.origin().y(),
            spot.origin().z(),
            (Math.toDegrees(Quaternions.heading(spot.rotation())) + 360) % 360);
  }

  private World world() {
    return source.get();
  }

  @Override
  public double seconds() {
    return (double) world().clock().tick() / Event.TICKS_PER_SECOND;
  }

  @Override
  public Self player() {
    World world = world();
    CharacterStats own = world.stats();
    Actions.Mode mode =
        switch (world.activity().combatMode()) {
          case CombatMode.MELEE -> Actions.Mode.MELEE;
          case CombatMode.MISSILE -> Actions.Mode.MISSILE;
          case CombatMode.MAGIC -> Actions.Mode.MAGIC;
          default -> Actions.Mode.PEACE;
        };
    return new Self(
        id(world.player()),
        world.possessions().nameOf(world.player()),
        own.level(),
        own.current(VitalId.HEALTH),
        own.maximum(VitalId.HEALTH),
        own.current(VitalId.STAMINA),
        own.maximum(VitalId.STAMINA),
        own.current(VitalId.MANA),
        own.maximum(VitalId.MANA),
        own.unspentExperience(),
        world.possessions().coins(),
        world.character().effectiveStats().burden(),
        mode,
        world.activity().isBusy(),
        world.teleport().stage() != PortalSpace.Stage.OFF,
        placeOf(world.positions().spotOf(world.player())));
  }

  @Override
  public Optional<Entity> object(long id) {
    return Optional.ofNullable(world().possessions().describe((int) id))
        .map(it -> entity((int) id, it, orZero(it.value())));
  }

  private Entity entity(int id, WeenieDescription it, int value) {
    return new Entity(
        id(id),
        it.name(),
        kindOf(it),
        it.classId(),
        Math.max(1, orZero(it.stackSize())),
        value,
        orZero(it.burden()),
        id(world().holderOf(id)),
        world().inventory().holdingOf(id).wielder() != 0,
        metresTo(id),
        placeOf(world().whereIs(id)),
        ObjectNames.fullName(it),
        ObjectNames.materialName(it.material()),
        ObjectKind.of(it).isCreature() && world().motion().isDead(id));
  }

  private double metresTo(int id) {
    CellTransformView there = world().whereIs(id);
    CellTransformView here = world().positions().spotOf(world().player());
    return there != null && here != null ? here.distance(there) : Double.POSITIVE_INFINITY;
  }

  private static int orZero(@Nullable Integer value) {
    return value == null ? 0 : value;
  }

  private static Entity.Kind kindOf(WeenieDescription it) {
    return Entity.Kind.valueOf(ObjectKind.of(it).name());
  }

  @Override
  public List<Entity> nearby(String name, Entity.Kind kind, double metres) {
    World world = world();
    List<Entity> found = new ArrayList<>();
    for (int i = 0; i < world.objects().presentCount(); i++) {
      GameObject gameObject = world.objects().presentAt(i);
      WeenieDescription it = gameObject.description();
      if (it != null
          && (kind == Entity.Kind.ANY || kind == kindOf(it))
          && gameObject.id() != world.player()
          && gameObject.isTargetable()
          && !gameObject.isAway()
          && (name.isEmpty()
              || it.name().equalsIgnoreCase(name)
              || ObjectNames.fullName(it).equalsIgnoreCase(name))
          && world.holderOf(gameObject.id()) == 0
          && metresTo(gameObject.id()) <= (metres > 0 ? metres : Double.MAX_VALUE)) {
        found.add(entity(gameObject.id(), it, orZero(it.value())));
      }
    }
    return found.stream().sorted(Comparator.comparingDouble(Entity::distance)).toList();
  }

  private List<Entity> all(Stream<Integer> ids) {
    return ids.flatMap(id -> object(id(id)).stream()).toList();
  }

  @Override
  public List<Entity> inventory() {
    return all(
        Stream.concat(
            world().possessions().equipment().stream(), world().possessions().packed().stream()));
  }

  @Override
  public List<Entity> contents(long container) {
    return all(world().inventory().contentsOf((int) container).stream().map(ContainedItem::item));
  }

  @Override
  public long selected() {
    return id(world().activity().selected());
  }

  @Override
  public Optional<Double> selectedHealth() {
    return Optional.ofNullable(world().activity().health()).map(Float::doubleValue);
  }

  @Override
  public long openContainer() {
    return id(world().dealings().container());
  }

  @Override
  public Optional<Details> details(long object) {
    return new DetailViews(world()).of((int) object);
  }

  @Override
  public Optional<Object> property(long object, String name) {
    return new DetailViews(world()).property((int) object, name);
  }

  @Override
  public int freeSlots(long pack) {
    InventoryQueries own = world().possessions();
    return pack != 0
        ? own.freeSlotsIn((int) pack)
        : own.packs().stream().mapToInt(own::freeSlotsIn).sum();
  }

  @Override
  public int trait(String name) {
    return StatNames.named(name).valueIn(world().stats());
  }

  @Override
  public Stat stat(String name) {
    return statOf(StatNames.named(name));
  }

  @Override
  public List<Stat> skills() {
    return world().stats().skills().stream()
        .map(id -> statOf(new StatNames.Stat(StatNames.Kind.SKILL, id)))
        .toList();
  }

  private Stat statOf(StatNames.Stat stat) {
    CharacterStats stats = world().stats();
    Training training =
        switch (stat.kind() == StatNames.Kind.SKILL ? stats.training(stat.id()) : 0) {
          case UNTRAINED -> Training.UNTRAINED;
          case TRAINED -> Training.TRAINED;
          case SPECIALIZED -> Training.SPECIALIZED;
          default -> Training.NONE;
        };
    return new Stat(
        stat.id(), stat.name(), stat.valueIn(stats.base()), stat.valueIn(stats), training);
  }

  @Override
  public List<Spell> spells() {
    return world().character().spells().stream().map(new SpellViews(world())::of).toList();
  }

  @Override
  public Optional<Spell> spell(String spell) {
    return new SpellViews(world()).find(spell);
  }

  @Override
  public List<Spell> spellFamily(int family) {
    return new SpellViews(world()).family(family);
  }

  @Override
  public List<Integer> spellIds() {
    return world().spellCatalog().ids();
  }

  @Override
  public List<Component> components(int spell) {
    return new SpellViews(world()).components(spell);
  }

  @Override
  public List<Spell> enchantments() {
    return new SpellViews(world()).enchantments();
  }

  @Override
  public Map<String, String> findings(long object) {
    Map<String, String> lines = new LinkedHashMap<>();
    AppraisalReport report = AppraisalReport.ofObject(world(), (int) object);
    AppraisalResult result = world().dealings().appraisalOf((int) object);
    if (report == null || result == null) {
      return lines;
    }
    for (AppraisalLine line : report.lines()) {
      lines.merge(
          line.label().isEmpty() ? "Description" : line.label(),
          line.value(),
          (a, b) -> a + "\n" + b);
    }
    // Macros also have these released labels, for figures that the panel words otherwise.
    if (lines.containsKey("Slashing")) {
      lines.put("Slash, pierce, bludgeon", valuesOf(lines, "Slashing", "Piercing", "Bludgeoning"));
      lines.put(
          "Fire, cold, acid, lightning", valuesOf(lines, "Fire", "Cold", "Acid", "Lightning"));
    }
    Optional.ofNullable(result.appraisal().ints())
        .map(ints -> ints.get(IntProperty.WIELD_DIFFICULTY))
        .ifPresent(difficulty -> lines.put("Wield difficulty", difficulty.toString()));
    return lines;
  }

  private static String valuesOf(Map<String, String> lines, String... labels) {
    return Stream.of(labels).map(lines::get).collect(Collectors.joining(", "));
  }

  @Override
  public List<Entity> wares() {
    var vendor = world().dealings().vendor();
    return vendor != null
        ? vendor.wares().stream()
            .map(ware -> entity(ware.id(), ware.description(), (int) vendor.asks(ware, 1)))
            .toList()
        : List.of();
  }

  @Override
  public Optional<Vendor> vendor() {
    return Optional.ofNullable(world().dealings().vendor())
        .map(
            it ->
                new Vendor(
                    id(it.id()),
                    world().possessions().nameOf(it.id()),
                    ItemTypeNames.NAMES.ofBits(it.typesBought()),
                    it.minValue(),
                    it.maxValue(),
                    it.buyRate(),
                    it.sellRate(),
                    it.currency() == 0 ? "" : it.currencyName()));
  }

  @Override
  public long vendorPays(long item) {
    var vendor = world().dealings().vendor();
    WeenieDescription it = world().possessions().describe((int) item);
    return vendor != null && it != null && vendor.buys(it) ? vendor.pays(it) : 0;
  }

  @Override
  public Optional<Trade> trade() {
    return Optional.ofNullable(world().dealings().trade())
        .filter(open -> open.partner() != 0)
        .map(
            open ->
                new Trade(
                    id(open.partner()),
                    all(open.offered().stream()),
                    all(open.asked().stream()),
                    open.accepted(),
                    open.partnerAccepted()));
  }

  @Override
  public List<String> fellows() {
    return Optional.ofNullable(world().society().fellowship()).stream()
        .flatMap(fellowship -> fellowship.members().stream())
        .map(member -> member.figures().name())
        .toList();
  }

  @Override
  public Optional<Fellowship> fellowship() {
    return Optional.ofNullable(world().society().fellowship())
        .map(
            it ->
                new Fellowship(
                    it.name(),
                    id(it.leader()),
                    it.open(),
                    it.members().stream().map(WorldView::fellow).toList()));
  }

  private static Fellow fellow(Member member) {
    var it = member.figures();
    return new Fellow(
        id(member.id()),
        it.name(),
        it.level(),
        it.health(),
        it.maxHealth(),
        it.stamina(),
        it.maxStamina(),
        it.mana(),
        it.maxMana());
  }

  @Override
  public List<String> friends() {
    return world().society().friends().stream().filter(Friend::online).map(Friend::name).toList();
  }

  @Override
  public Optional<String> question() {
    return world().dealings().questions().stream()
        .findFirst()
        .map(OpenInteractions.Question::wording);
  }

  @Override
  public List<String> pages() {
    Book book = world().dealings().book();
    return book != null
        ? book.pages().stream().map(page -> Objects.requireNonNullElse(page.text(), "")).toList()
        : List.of();
  }
}
