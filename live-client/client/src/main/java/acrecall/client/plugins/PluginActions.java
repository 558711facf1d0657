package acrecall.client.plugins;

import acrecall.client.walk.PathFollower;
import acrecall.content.math.Quaternions;
import acrecall.plugin.Action;
import acrecall.plugin.Actions;
import acrecall.plugin.Place;
import acrecall.protocol.combat.AttackHeight;
import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.options.OptionIdNames;
import acrecall.protocol.properties.Training;
import acrecall.protocol.space.Position;
import acrecall.sim.World;
import acrecall.sim.chat.Chat;
import acrecall.sim.event.CharacterCommand;
import acrecall.sim.event.CombatCommand;
import acrecall.sim.event.Command;
import acrecall.sim.event.CraftCommand;
import acrecall.sim.event.InteractionCommand;
import acrecall.sim.event.ItemCommand;
import acrecall.sim.event.SocialCommand;
import acrecall.sim.interaction.AppraisalResult;
import acrecall.sim.interaction.Book;
import acrecall.sim.math.CellTransform;
import acrecall.sim.math.CellTransformView;
import java.util.List;
import java.util.function.Supplier;
import org.joml.Vector3f;

/** Implements the plugin API's actions, each as the command that a player would give. */
record PluginActions(Supplier<World> world, ActionQueue actionQueue, PluginContext owner)
    implements Actions {
  private static final double USUAL_METRES = 2;

  /** The command must fit one record of a recording. */
  private static final int MAX_PAGE_CHARS = 10_000;

  private ActionQueue.Job immediate(Command command) {
    return actionQueue.immediate(owner, command);
  }

  private Action queued(Command command) {
    return actionQueue.queued(owner, command);
  }

  /** One character over the limit is enough for the core to refuse it. */
  private static String bounded(String text) {
    return text.substring(0, Math.min(text.length(), Chat.MAX_LINE_CHARS + 1));
  }

  @Override
  public Action say(String text) {
    return type("/say " + text);
  }

  @Override
  public Action tell(String name, String text) {
    return type("/tell " + name + ", " + text);
  }

  @Override
  public Action type(String line) {
    return immediate(new SocialCommand.Type(bounded(line)));
  }

  @Override
  public Action goTo(long object, double metres) {
    return actionQueue.walk(
        owner,
        now -> {
          CellTransformView goal = now.positions().spotOf((int) object);
          return goal == null || now.objects().isAsleep((int) object)
              ? null
              : new PathFollower(goal, (float) (metres > 0 ? metres : USUAL_METRES));
        });
  }

  @Override
  public Action goToPlace(Place place, double metres) {
    Position goal =
        new Position(
            (int) place.cell(),
            new Vector3f((float) place.x(), (float) place.y(), (float) place.z()),
            Quaternions.IDENTITY);
    PluginContext.require(CellTransform.isValid(goal), "that is no place");
    return actionQueue.walk(
        owner,
        _ ->
            new PathFollower(
                new CellTransform().set(goal), (float) (metres > 0 ? metres : USUAL_METRES)));
  }

  @Override
  public Action halt() {
    actionQueue.endWalks(owner);
    return immediate(
        world.get().activity().attackTarget() != 0
            ? new CombatCommand.StopAttacking()
            : Command.Steer.NONE);
  }

  @Override
  public Action steer(int forward, int sidestep, int turn) {
    return immediate(
        Command.Steer.running(
            Integer.signum(forward), Integer.signum(sidestep), Integer.signum(turn)));
  }

  @Override
  public Action face(double heading) {
    return immediate(new Command.Face((float) Math.toRadians(heading)));
  }

  @Override
  public Action jump(double power) {
    return immediate(new Command.Jump((float) power))
        .until(now -> now.positions().require(now.player()).isGrounded(), true);
  }

  @Override
  public Action select(long object) {
    return immediate(new ItemCommand.Select((int) object));
  }

  @Override
  public Action use(long object) {
    return queued(new ItemCommand.Use((int) object));
  }

  @Override
  public Action useOn(long item, long target) {
    return queued(new ItemCommand.UseOn((int) item, (int) target));
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // A new appraisal result can equal the old one.
  public Action examine(long object) {
    AppraisalResult old = world.get().dealings().appraisalOf((int) object);
    return immediate(new ItemCommand.Examine((int) object))
        .until(now -> now.dealings().appraisalOf((int) object) != old, true);
  }

  @Override
  public Action appraise(long object) {
    return immediate(new ItemCommand.Appraise((int) object))
        .until(now -> now.dealings().isAppraised((int) object), true);
  }

  @Override
  public Action pickUp(long item) {
    return queued(new ItemCommand.PickUp((int) item));
  }

  @Override
  public Action put(long item, long container, int amount) {
    return queued(new ItemCommand.Put((int) item, (int) container, 0, amount));
  }

  @Override
  public Action drop(long item, int amount) {
    return queued(new ItemCommand.Drop((int) item, amount));
  }

  @Override
  public Action give(long recipient, long item, int amount) {
    return queued(new ItemCommand.Give((int) recipient, (int) item, amount));
  }

  @Override
  public Action merge(long from, long into, int amount) {
    return queued(new ItemCommand.Merge((int) from, (int) into, amount));
  }

  @Override
  public Action wield(long item) {
    return queued(new ItemCommand.Wield((int) item, 0, 0));
  }

  @Override
  public Action inscribe(long item, String text) {
    return immediate(new ItemCommand.Inscribe((int) item, bounded(text)));
  }

  @Override
  public Action closeContainer() {
    return immediate(new ItemCommand.CloseContainer(world.get().dealings().container()));
  }

  @Override
  public Action buy(long ware, int amount) {
    return queued(
        new InteractionCommand.Buy(
            List.of(new InteractionCommand.Lot((int) ware, amount == 0 ? 1 : amount))));
  }

  @Override
  public Action sell(long item) {
    return queued(new InteractionCommand.Sell(List.of((int) item)));
  }

  @Override
  public Action openTrade(long partner) {
    return immediate(new InteractionCommand.OpenTrade((int) partner));
  }

  @Override
  public Action offer(long item) {
    return immediate(new InteractionCommand.Offer((int) item));
  }

  @Override
  public Action acceptTrade(boolean yes) {
    return immediate(new InteractionCommand.AcceptTrade(yes));
  }

  @Override
  public Action closeTrade() {
    return immediate(new InteractionCommand.CloseTrade());
  }

  @Override
  public Action turnTo(int page) {
    return immediate(new InteractionCommand.TurnTo(page))
        .until(
            now -> {
              Book book = now.dealings().book();
              return book == null || !book.has(page) || book.pages().get(page).text() != null;
            },
            true);
  }

  @Override
  public Action writePage(int page, String text) {
    PluginContext.require(text.length() <= MAX_PAGE_CHARS, "no page holds that much");
    return immediate(new InteractionCommand.WritePage(page, text));
  }

  @Override
  public Action salvage(long item) {
    return immediate(new CraftCommand.Salvage(0, List.of((int) item)));
  }

  @Override
  public Action payForHouse(long item) {
    return immediate(new InteractionCommand.PayForHouse(List.of((int) item)));
  }

  @Override
  public Action answer(boolean yes) {
    return immediate(new InteractionCommand.Answer(yes));
  }

  @Override
  public Action setMode(Mode mode) {
    return immediate(
        new CombatCommand.SetMode(
            switch (mode) {
              case PEACE -> CombatMode.PEACE;
              case MELEE -> CombatMode.MELEE;
              case MISSILE -> CombatMode.MISSILE;
              case MAGIC -> CombatMode.MAGIC;
            }));
  }

  @Override
  public Action attack(long target, double power, Height height) {
    int aim =
        height == Height.HIGH
            ? AttackHeight.HIGH
            : height == Height.LOW ? AttackHeight.LOW : AttackHeight.MEDIUM;
    return immediate(new CombatCommand.Attack((int) target, aim, (float) power))
        .until(now -> now.activity().attackTarget() == 0, false);
  }

  @Override
  public Action cast(String spell, long target) {
    World now = world.get();
    return now.character().spells().stream()
        .filter(
            id ->
                id.toString().equals(spell)
                    || now.spellCatalog().nameOf(id).equalsIgnoreCase(spell))
        .findFirst()
        .map(id -> queued(new CombatCommand.CastSpell(id, (int) target)))
        .orElseGet(
            () ->
                actionQueue.refuse(
                    owner, "You know no spell called " + PluginContext.truncate(spell) + "."));
  }

  @Override
  public Action raise(String name) {
    StatNames.Stat stat = StatNames.named(name);
    long before = world.get().stats().unspentExperience();
    return immediate(
            switch (stat.kind()) {
              case ATTRIBUTE -> new CharacterCommand.RaiseAttribute(stat.id(), 0);
              case VITAL -> new CharacterCommand.RaiseVital(stat.id(), 0);
              case SKILL -> new CharacterCommand.RaiseSkill(stat.id(), 0);
            })
        .until(now -> now.stats().unspentExperience() != before, true);
  }

  @Override
  public Action train(String skill) {
    StatNames.Stat stat = StatNames.named(skill);
    PluginContext.require(stat.kind() == StatNames.Kind.SKILL, skill + " is no skill");
    return immediate(new CharacterCommand.Train(stat.id()))
        .until(now -> now.stats().training(stat.id()) >= Training.TRAINED, true);
  }

  @Override
  public Action setOption(String option, boolean on) {
    return immediate(
        new CharacterCommand.SetOption(
            OptionIdNames.NAMES
                .valueOf(option)
                .orElseThrow(
                    () -> new IllegalArgumentException("there is no option '" + option + "'")),
            on));
  }

  @Override
  public Action setShortcut(int slot, long object) {
    return immediate(new CharacterCommand.SetShortcut(slot, (int) object));
  }

  @Override
  public Action showTitle(int title) {
    return immediate(new CharacterCommand.ShowTitle(title));
  }

  @Override
  public Action formFellowship(String name) {
    return immediate(new SocialCommand.FormFellowship(bounded(name), true))
        .until(now -> now.society().fellowship() != null, true);
  }

  @Override
  public Action recruit(long player) {
    return immediate(new SocialCommand.Recruit((int) player));
  }

  @Override
  public Action dismiss(long fellow) {
    return immediate(new SocialCommand.Dismiss((int) fellow));
  }

  @Override
  public Action leaveFellowship() {
    return immediate(new SocialCommand.LeaveFellowship(false));
  }

  @Override
  public Action swear(long patron) {
    return immediate(new SocialCommand.Swear((int) patron));
  }

  @Override
  public Action breakAllegiance(long other) {
    return immediate(new SocialCommand.BreakAllegiance((int) other));
  }

  @Override
  public Action logOff() {
    return immediate(new Command.Leave());
  }
}
