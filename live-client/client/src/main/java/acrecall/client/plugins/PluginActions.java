package acrecall.client.plugins;

import acrecall.client.actions.CommandWatchers;
import acrecall.client.actions.FailureClassifier;
import acrecall.client.actions.FollowWatcher;
import acrecall.client.actions.WalkWatcher;
import acrecall.content.math.Quaternions;
import acrecall.plugin.Action;
import acrecall.plugin.Actions;
import acrecall.plugin.Place;
import acrecall.protocol.chess.ChessSquare;
import acrecall.protocol.combat.AttackHeight;
import acrecall.protocol.combat.CombatMode;
import acrecall.protocol.friends.Friend;
import acrecall.protocol.inventory.EquipSlotNames;
import acrecall.protocol.options.OptionIdNames;
import acrecall.protocol.space.Position;
import acrecall.sim.World;
import acrecall.sim.chat.Chat;
import acrecall.sim.event.BarberCommand;
import acrecall.sim.event.CharacterCommand;
import acrecall.sim.event.ChessCommand;
import acrecall.sim.event.CombatCommand;
import acrecall.sim.event.Command;
import acrecall.sim.event.ContractCommand;
import acrecall.sim.event.CraftCommand;
import acrecall.sim.event.InteractionCommand;
import acrecall.sim.event.ItemBatchCommand;
import acrecall.sim.event.ItemCommand;
import acrecall.sim.event.SocialCommand;
import acrecall.sim.math.CellTransform;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.joml.Vector3f;

/** Implements the plugin API's actions, each as the command that a player would give. */
record PluginActions(Supplier<World> world, ActionQueue actionQueue, PluginContext owner)
    implements Actions {
  private static final double USUAL_METRES = 2;
  private static final double MAX_FOLLOW_SECONDS = 3600;

  /** The command must fit one record of a recording. */
  private static final int MAX_PAGE_CHARS = 10_000;

  private static final int MAX_LIST_ITEMS = 1024;

  private Action immediate(Command command) {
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
    return actionQueue.walk(owner, now -> WalkWatcher.toObject(now, (int) object, reach(metres)));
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
        owner, now -> WalkWatcher.toPlace(now, new CellTransform().set(goal), reach(metres)));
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
  public Action steerWalking(int forward, int sidestep, int turn) {
    return immediate(
        new Command.Steer(
            Integer.signum(forward),
            Integer.signum(sidestep),
            Integer.signum(turn),
            true,
            false,
            false));
  }

  @Override
  public Action face(double heading) {
    PluginContext.require(Double.isFinite(heading), "that is no heading");
    return immediate(new Command.Face((float) Math.toRadians(heading)));
  }

  @Override
  public Action jump(double power) {
    return immediate(new Command.Jump((float) power));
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
    return queued(
        new ItemCommand.UseOn(
            (int) item, target != 0 ? (int) target : world.get().activity().selected()));
  }

  @Override
  public Action examine(long object) {
    return immediate(new ItemCommand.Examine((int) object));
  }

  @Override
  public Action appraise(long object) {
    return immediate(new ItemCommand.Appraise((int) object));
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
    return buyAll(List.of(new Lot(ware, amount)));
  }

  @Override
  public Action sell(long item) {
    return sellAll(List.of(item));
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
    return immediate(new InteractionCommand.TurnTo(page));
  }

  @Override
  public Action writePage(int page, String text) {
    PluginContext.require(text.length() <= MAX_PAGE_CHARS, "no page holds that much");
    return immediate(new InteractionCommand.WritePage(page, text));
  }

  @Override
  public Action salvage(long item) {
    return salvageAll(List.of(item));
  }

  @Override
  public Action payForHouse(long item) {
    return payForHouseWith(List.of(item));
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
    return immediate(new CombatCommand.Attack((int) target, aim, (float) power));
  }

  @Override
  public Action cast(String spell, long target) {
    return withSpell(spell, id -> queued(new CombatCommand.CastSpell(id, (int) target)));
  }

  @Override
  public Action raise(String name) {
    StatNames.Stat stat = StatNames.named(name);
    return immediate(
        switch (stat.kind()) {
          case ATTRIBUTE -> new CharacterCommand.RaiseAttribute(stat.id(), 0);
          case VITAL -> new CharacterCommand.RaiseVital(stat.id(), 0);
          case SKILL -> new CharacterCommand.RaiseSkill(stat.id(), 0);
        });
  }

  @Override
  public Action train(String skill) {
    StatNames.Stat stat = StatNames.named(skill);
    PluginContext.require(stat.kind() == StatNames.Kind.SKILL, skill + " is no skill");
    return immediate(new CharacterCommand.Train(stat.id()));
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
    return immediate(new SocialCommand.FormFellowship(bounded(name), true));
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

  @Override
  public Action follow(long leader, double metres, double seconds) {
    return actionQueue.walk(
        owner,
        _ ->
            new FollowWatcher(
                (int) leader,
                reach(metres),
                seconds > 0 ? Math.min(seconds, MAX_FOLLOW_SECONDS) : MAX_FOLLOW_SECONDS));
  }

  @Override
  public Action recall(Destination destination) {
    return actionQueue.queued(
        owner,
        new SocialCommand.Type(
            switch (destination) {
              case LIFESTONE -> "/lifestone";
              case HOUSE -> "/house recall";
              case MANSION -> "/house mansion_recall";
              case HOMETOWN -> "/allegiance hometown";
              case MARKETPLACE -> "/marketplace";
              case PK_ARENA -> "/pkarena";
              case PKL_ARENA -> "/pklarena";
            }),
        CommandWatchers::recall);
  }

  @Override
  public Action activate(long object) {
    return queued(new ItemCommand.Activate((int) object));
  }

  @Override
  public Action tinker(long salvage, long item) {
    return actionQueue.queued(
        owner, new ItemCommand.UseOn((int) salvage, (int) item), CommandWatchers::tinker);
  }

  @Override
  public Action takeAll() {
    return queued(new ItemBatchCommand.TakeAll());
  }

  @Override
  public Action sortPack(long pack) {
    return queued(new ItemBatchCommand.SortPack(pack != 0 ? (int) pack : world.get().player()));
  }

  @Override
  public Action wieldIn(long item, String slot) {
    return queued(
        new ItemCommand.Wield(
            (int) item,
            EquipSlotNames.NAMES
                .valueOf(slot)
                .orElseThrow(() -> new IllegalArgumentException("there is no slot '" + slot + "'")),
            0));
  }

  @Override
  public Action buyAll(List<Lot> lots) {
    return queued(
        new InteractionCommand.Buy(
            limited(lots)
                .map(
                    lot ->
                        new InteractionCommand.Lot(
                            (int) lot.ware(), lot.amount() == 0 ? 1 : lot.amount()))
                .toList()));
  }

  @Override
  public Action sellAll(List<Long> items) {
    return queued(new InteractionCommand.Sell(ids(items)));
  }

  @Override
  public Action leaveVendor() {
    return immediate(new InteractionCommand.LeaveVendor());
  }

  @Override
  public Action resetTrade() {
    return immediate(new InteractionCommand.ResetTrade());
  }

  @Override
  public Action tearOut(int page) {
    return immediate(new InteractionCommand.TearOut(page));
  }

  @Override
  public Action closeBook() {
    return immediate(new InteractionCommand.CloseBook());
  }

  @Override
  public Action payForHouseWith(List<Long> items) {
    return immediate(new InteractionCommand.PayForHouse(ids(items)));
  }

  @Override
  public Action closeHouseOffer() {
    return immediate(new InteractionCommand.CloseHouseOffer());
  }

  @Override
  public Action salvageAll(List<Long> items) {
    return immediate(new CraftCommand.Salvage(0, ids(items)));
  }

  @Override
  public Action dismissPopUp() {
    return immediate(new InteractionCommand.DismissPopUp());
  }

  @Override
  public Action abandonContract(int contract) {
    return immediate(new ContractCommand.AbandonContract(contract));
  }

  @Override
  public Action leaveBarber() {
    return immediate(new BarberCommand.LeaveBarber());
  }

  @Override
  public Action castWand(long target) {
    return queued(new CombatCommand.CastWandSpell((int) target));
  }

  @Override
  public Action forgetSpell(String spell) {
    return withSpell(spell, id -> immediate(new CharacterCommand.ForgetSpell(id)));
  }

  @Override
  public Action setSpellBar(int bar, int slot, String spell) {
    return withSpell(spell, id -> immediate(new CharacterCommand.SetSpellBar(bar, slot, id)));
  }

  @Override
  public Action wantComponents(int classId, int amount) {
    return immediate(new CharacterCommand.WantComponents(classId, amount));
  }

  @Override
  public Action disbandFellowship() {
    return immediate(new SocialCommand.LeaveFellowship(true));
  }

  @Override
  public Action appointLeader(long fellow) {
    return immediate(new SocialCommand.AppointLeader((int) fellow));
  }

  @Override
  public Action openFellowship(boolean open) {
    return immediate(new SocialCommand.OpenFellowship(open));
  }

  @Override
  public Action befriend(String name) {
    return immediate(new SocialCommand.Befriend(bounded(name)));
  }

  @Override
  public Action unfriend(String name) {
    return immediate(
        new SocialCommand.Unfriend(
            world.get().society().friends().stream()
                .filter(friend -> friend.name().equalsIgnoreCase(name))
                .mapToInt(Friend::id)
                .findFirst()
                .orElse(0)));
  }

  @Override
  public Action joinChess(long board) {
    return immediate(new ChessCommand.JoinChess((int) board));
  }

  @Override
  public Action movePiece(String from, String to) {
    return immediate(new ChessCommand.MovePiece(square(from), square(to)));
  }

  @Override
  public Action offerDraw(boolean on) {
    return immediate(new ChessCommand.OfferDraw(on));
  }

  @Override
  public Action resignChess() {
    return immediate(new ChessCommand.Resign());
  }

  private Action withSpell(String spell, Function<Integer, Action> action) {
    World now = world.get();
    return now.character().spells().stream()
        .filter(
            id ->
                id.toString().equals(spell)
                    || now.spellCatalog().nameOf(id).equalsIgnoreCase(spell))
        .findFirst()
        .map(action)
        .orElseGet(
            () ->
                actionQueue.refuse(
                    owner,
                    FailureClassifier.ofRefusal(
                        "You know no spell called " + PluginContext.truncate(spell) + ".")));
  }

  private static float reach(double metres) {
    return (float) (metres > 0 ? metres : USUAL_METRES);
  }

  private static List<Integer> ids(List<Long> objects) {
    return limited(objects).map(Long::intValue).toList();
  }

  private static <T> Stream<T> limited(List<T> items) {
    PluginContext.require(
        items.size() <= MAX_LIST_ITEMS, "a list has at most " + MAX_LIST_ITEMS + " items");
    return items.stream();
  }

  private static ChessSquare square(String name) {
    PluginContext.require(name.matches("[a-h][1-8]"), "a square is written as a1 to h8");
    return new ChessSquare(name.charAt(0) - 'a', name.charAt(1) - '1');
  }
}
