package acrecall.sandbox;

import acrecall.codec.Bytes;
import acrecall.protocol.catalogue.Messages;
import acrecall.protocol.character.Confirmation;
import acrecall.protocol.chat.ChatRequest;
import acrecall.protocol.chat.Say;
import acrecall.protocol.combat.CombatNotice;
import acrecall.protocol.combat.CombatRequest;
import acrecall.protocol.errors.WeenieError;
import acrecall.protocol.inventory.ItemRequest;
import acrecall.protocol.inventory.UseDone;
import acrecall.protocol.login.CharacterEntry;
import acrecall.protocol.login.CharacterList;
import acrecall.protocol.login.CreateCharacter;
import acrecall.protocol.login.CreationResult;
import acrecall.protocol.login.EnterWorld;
import acrecall.protocol.login.LogOff;
import acrecall.protocol.login.LoginComplete;
import acrecall.protocol.magic.SpellRequest;
import acrecall.protocol.message.Direction;
import acrecall.protocol.message.Message;
import acrecall.protocol.message.Queue;
import acrecall.protocol.movement.AutonomousPosition;
import acrecall.protocol.movement.MoveToState;
import acrecall.protocol.movement.MovementUpdate;
import acrecall.protocol.movement.PositionUpdate;
import acrecall.protocol.objects.CreatePlayer;
import acrecall.protocol.objects.SoundType;
import acrecall.protocol.patching.DataFilesDone;
import acrecall.protocol.patching.DataFilesQuery;
import acrecall.protocol.patching.DataFilesReport;
import acrecall.protocol.patching.FileIterations;
import acrecall.protocol.properties.VitalId;
import acrecall.sandbox.save.SavedCharacter;
import acrecall.sandbox.world.ActionChain;
import acrecall.sandbox.world.ServerObject;
import acrecall.sandbox.world.ServerPlayer;
import acrecall.sandbox.world.ServerWorld;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives one sandbox the requests of recordings that were made side by side, one at a time. */
final class AceReplay {
  private static final double STEP_SECONDS = 0.1;
  private static final int QUIET_STEPS = 13;
  private static final int LOG_OFF_STEPS = 62;
  private static final long LONGEST_ANSWER_MICROS = 20_000_000;
  private static final long WALK_LIMIT_MICROS = 15_000_000;
  private static final long ECHO_MICROS = 400_000;
  private static final int LOOK_AHEAD = 6;
  private static final Pattern QUERY = Pattern.compile("@t (where|inv|skills|obj).*");

  private final class Seat {
    final AceRecording recording;
    final ScriptedClient client;
    final AceScene scene;
    final AnswerFilter aceFilter = new AnswerFilter(names);
    final AnswerFilter sandboxFilter = new AnswerFilter(names);
    int answersRead;
    int character;
    long teleportedByCommandMicros;

    Seat(AceRecording recording) {
      this.recording = recording;
      client = join(recording.all(CharacterList.class).findFirst().orElseThrow().account());
      scene = new AceScene(world, recording);
    }

    @Nullable ServerPlayer player() {
      ServerPlayer player = world.player(character);
      return player != null && player.isOnline() ? player : null;
    }
  }

  private final SandboxServer server = new SandboxServer(SandboxSettings.open(1).withCrowd(0));
  private final ServerWorld world = server.world();
  private final List<ScriptedClient> clients = new ArrayList<>();
  private final Map<String, Seat> seats = new LinkedHashMap<>();
  private final Map<Integer, String> namesByAceId = new HashMap<>();
  private final Set<String> names = new HashSet<>();
  private final List<AceExchange> exchanges = new ArrayList<>();
  private final List<AceExchange> reports = new ArrayList<>();

  private AceReplay(List<AceRecording> recordings) {
    List.copyOf(world.placedObjects()).forEach(world::destroy);
    for (AceRecording recording : recordings) {
      CharacterList list = recording.all(CharacterList.class).findFirst().orElseThrow();
      list.characters()
          .forEach(entry -> server.restore(List.of(saved(list.account(), remember(entry)))));
      recording
          .all(CreationResult.class)
          .map(CreationResult::character)
          .filter(Objects::nonNull)
          .forEach(this::remember);
      if (recording.all(CreationResult.class).anyMatch(result -> result.character() == null)) {
        recording
            .all(CreateCharacter.class)
            .forEach(taken -> server.restore(List.of(saved("another", taken.name()))));
      }
      seats.put(recording.name(), new Seat(recording));
    }
    recordings.stream()
        .map(
            recording ->
                recording.name().equals(recordings.getFirst().name())
                    ? recording
                    : recording.withClockOf(recordings.getFirst()))
        .flatMap(recording -> recording.entries().stream())
        .sorted(Comparator.comparingLong(AceRecording.Entry::micros))
        .forEach(this::addToExchanges);
  }

  static List<AceExchange> run(List<AceRecording> recordings) {
    AceReplay replay = new AceReplay(recordings);
    List<AceExchange> all = replay.exchanges;
    for (int i = 0; i < all.size(); i++) {
      replay.play(all.get(i), all.subList(i + 1, Math.min(all.size(), i + 1 + LOOK_AHEAD)));
    }
    for (int i = 0; i < all.size(); i++) {
      all.get(i).takeLateAnswers(all.subList(i + 1, Math.min(all.size(), i + 1 + LOOK_AHEAD)));
    }
    return Stream.concat(all.stream(), replay.reports.stream())
        .filter(exchange -> exchange.label != null)
        .toList();
  }

  private String remember(CharacterEntry entry) {
    String name = entry.name().replace("+", "");
    namesByAceId.put(entry.id(), name);
    names.add(name);
    return name;
  }

  private static SavedCharacter saved(String account, String name) {
    return new SavedCharacter(
        ScriptedClient.newCharacter().account(account).name(name).build(), false, false, null);
  }

  private ScriptedClient join(String name) {
    ScriptedClient client =
        (clients.isEmpty() ? new ScriptedClient(server) : clients.getFirst())
            .another(name, 50_000 + clients.size());
    clients.add(client);
    return client;
  }

  /** A login and a death begin exchanges too, though no message asks for them. */
  private void addToExchanges(AceRecording.Entry entry) {
    Message message = entry.message();
    if (message instanceof DataFilesQuery || message instanceof CombatNotice.Killed) {
      exchanges.add(new AceExchange(entry, message instanceof DataFilesQuery ? "login" : "death"));
    } else if (entry.fromClient()
        && !isReport(message)
        && !(message instanceof Say(String line) && QUERY.matcher(line).matches())) {
      boolean setsScene = message instanceof Say(String line) && line.startsWith("@t ");
      exchanges.add(
          new AceExchange(
              entry, setsScene ? null : Messages.kindOf(Direction.OUT, message).name()));
    }
    exchanges.getLast().following.add(entry);
  }

  static boolean isReport(Message message) {
    return message instanceof AutonomousPosition || message instanceof MoveToState;
  }

  private void play(AceExchange exchange, List<AceExchange> later) {
    Seat seat = seats.get(exchange.request.recording());
    Message request =
        switch (exchange.request.message()) {
          case DataFilesQuery _ -> new DataFilesDone();
          case CombatNotice.Killed _ -> new Say("@slay");
          default -> exchange.request.message();
        };
    seats.values().forEach(each -> each.aceFilter.onRequest(request));
    if (request instanceof Say(String line) && line.startsWith("@t teleloc")) {
      seat.teleportedByCommandMicros = exchange.request.micros();
    }
    for (AceRecording.Entry entry : exchange.following) {
      if (!entry.fromClient()) {
        Seat its = seats.get(entry.recording());
        String name = its.aceFilter.nameOf(entry.message());
        boolean setsScene =
            entry.micros() - its.teleportedByCommandMicros < ECHO_MICROS
                && Messages.kindOf(Direction.IN, entry.message()).queue() == Queue.WORLD;
        if (!setsScene && entry.micros() - exchange.request.micros() < LONGEST_ANSWER_MICROS) {
          AceExchange.add(exchange.ace, entry.recording(), entry.message(), name);
        }
      }
    }
    // ACE threw on the three-part formulas of that day's sample world, and never answered.
    if (request instanceof SpellRequest.CastAt && exchange.ace.isEmpty()) {
      exchange.label = null;
    }
    if (exchange.label != null) {
      ask(seat, exchange, request, later);
    }
    for (AceRecording.Entry entry : exchange.following) {
      Seat its = seats.get(entry.recording());
      its.scene.observe(entry.message());
      if (isReport(entry.message())) {
        report(its, entry, exchange);
      }
    }
  }

  private void ask(Seat seat, AceExchange exchange, Message recorded, List<AceExchange> later) {
    ServerPlayer player = seat.player();
    Map<Integer, Integer> ids = new HashMap<>();
    if (player != null) {
      ids.putAll(seat.scene.setUp(player, recorded));
      setUpOutcome(player, exchange, recorded, ids, later);
    }
    namesByAceId.forEach(
        (id, name) ->
            seats
                .values()
                .forEach(
                    each ->
                        entriesOf(each.client)
                            .filter(entry -> entry.name().equals(name))
                            .forEach(entry -> ids.put(id, entry.id()))));
    Message request = translate(seat, recorded, ids);
    if (recorded instanceof ItemRequest.Use(int object)) {
      exchange.label += " " + seat.scene.weenieOf(object).name().toLowerCase(Locale.ROOT);
    }
    clients.stream()
        .filter(client -> client.terms != null)
        .forEach(client -> client.echo(client.micros / 1e6f));
    pass(null);
    seats.values().forEach(each -> each.sandboxFilter.onRequest(request));
    if (exchange.request.message() instanceof DataFilesQuery) {
      seat.client.connect();
    } else {
      seat.client.send(request);
    }
    if (request instanceof EnterWorld enter) {
      seat.character = enter.character();
    }
    awaitAnswers(seat, exchange);
  }

  private static Stream<CharacterEntry> entriesOf(ScriptedClient client) {
    return Stream.concat(
        client.received(CharacterList.class).stream().flatMap(list -> list.characters().stream()),
        client.received(CreationResult.class).stream()
            .map(CreationResult::character)
            .filter(Objects::nonNull));
  }

  /**
   * Gives the sandbox the luck that ACE had, and the state that came from outside the recording.
   */
  private void setUpOutcome(
      ServerPlayer player,
      AceExchange exchange,
      Message request,
      Map<Integer, Integer> ids,
      List<AceExchange> later) {
    List<Message> answers =
        Stream.concat(Stream.of(exchange), later.stream().limit(1))
            .flatMap(each -> each.following.stream())
            .map(AceRecording.Entry::message)
            .toList();
    Message blow =
        answers.stream()
            .filter(
                each ->
                    each instanceof CombatNotice.AttackMissed
                        || each instanceof CombatNotice.HitDealt
                        || each instanceof CombatNotice.KillMade)
            .findFirst()
            .orElse(null);
    List<String> own = exchange.ace.values().stream().flatMap(List::stream).toList();
    world.dice =
        (what, _) ->
            switch (what) {
              case ASSESS -> false;
              case EVADE -> blow instanceof CombatNotice.AttackMissed;
              case FIZZLE -> own.contains("ErrorNotice " + WeenieError.YOUR_SPELL_FIZZLED);
              case RESIST -> own.contains("PlaySound self " + SoundType.RESIST_SPELL);
            };
    ids.values().stream()
        .map(world::find)
        .filter(Objects::nonNull)
        .forEach(
            target ->
                target.health =
                    own.contains("KillMade") && blow instanceof CombatNotice.KillMade
                        ? 1
                        : target.maxHealth);
    if (!(request instanceof CombatRequest.CancelAttack)) {
      player.task = null;
    }
    if (own.contains("UseDone " + WeenieError.YOURE_TOO_BUSY)
        || own.contains("ErrorNotice " + WeenieError.YOURE_TOO_BUSY)) {
      player.begin(ActionChain.Kind.UNINTERRUPTIBLE, () -> {}).after(1, () -> {});
    }
    if (request instanceof ItemRequest.PutInContainer put && own.contains("TransientText")) {
      world.destroy(world.find(ids.get(put.item())));
    }
    player.entity.hidden = request instanceof LoginComplete;
    player.arrivingSinceMicros = player.entity.hidden ? world.micros() : null;
    if (request instanceof ChatRequest.Tell(String _, String name)
        && world.player(name) == null
        && own.contains("SystemText")) {
      join(name).play();
    }
  }

  private static Message translate(Seat seat, Message recorded, Map<Integer, Integer> ids) {
    Message request =
        switch (recorded) {
          case DataFilesReport _ -> DataFilesReport.of(1, FileIterations.LAST_RETAIL);
          case Confirmation.Answer answer ->
              new Confirmation.Answer(
                  answer.type(),
                  seat.client.received(Confirmation.Question.class).getLast().context(),
                  answer.yes());
          case ItemRequest.Equip equip ->
              new ItemRequest.Equip(equip.item(), seat.scene.weenieOf(equip.item()).slots);
          default -> recorded;
        };
    ByteBuffer bytes = AceRecording.bytesOf(request);
    for (int at = 0; at + Integer.BYTES <= bytes.limit(); at += Integer.BYTES) {
      bytes.putInt(at, ids.getOrDefault(bytes.getInt(at), bytes.getInt(at)));
    }
    byte[] translated = new byte[bytes.limit()];
    bytes.get(0, translated);
    return Messages.decode(Direction.OUT, Bytes.wrap(translated)).body();
  }

  private void awaitAnswers(Seat seat, AceExchange exchange) {
    boolean arrives =
        exchange.following.stream()
            .filter(entry -> entry.message() instanceof UseDone)
            .noneMatch(done -> done.micros() - exchange.request.micros() > WALK_LIMIT_MICROS);
    int quietSteps = exchange.request.message() instanceof LogOff ? LOG_OFF_STEPS : QUIET_STEPS;
    for (int quiet = 0; quiet < quietSteps && !seat.sandboxFilter.isAttackOver(); quiet++) {
      ServerPlayer player = seat.player();
      if (player != null && player.task != null) {
        quiet = 0;
        ServerObject goal = player.task.goal();
        if (goal != null && arrives) {
          player.entity.position = goal.place();
        }
      }
      pass(exchange);
    }
  }

  /** Compares the echo of a movement report, where nothing else was under way. */
  private void report(Seat seat, AceRecording.Entry entry, AceExchange during) {
    ServerPlayer player = seat.player();
    List<AceRecording.Entry> near =
        during.following.stream()
            .filter(other -> Math.abs(other.micros() - entry.micros()) < ECHO_MICROS)
            .toList();
    boolean alone =
        near.stream().filter(AceRecording.Entry::fromClient).count() == 1
            && during.following.getLast().micros() - entry.micros() > ECHO_MICROS;
    if (player == null
        || player.task != null
        || player.arrivingSinceMicros != null
        || !alone
        || during.label == null) {
      return;
    }
    AceExchange exchange =
        new AceExchange(entry, Messages.kindOf(Direction.OUT, entry.message()).name());
    int self = seat.recording.all(CreatePlayer.class).findFirst().orElseThrow().player();
    near.stream()
        .filter(
            other ->
                other.micros() >= entry.micros() && other.recording().equals(entry.recording()))
        .forEach(other -> addEcho(exchange.ace, entry, other.message(), self));
    seat.scene.setUp(player, entry.message());
    pass(null);
    int before = seat.client.heard.size();
    seat.client.send(entry.message()).heard.stream()
        .skip(before)
        .forEach(message -> addEcho(exchange.sandbox, entry, message, player.id()));
    reports.add(exchange);
  }

  private static void addEcho(
      Map<AceExchange.Channel, List<String>> answers,
      AceRecording.Entry report,
      Message message,
      int self) {
    if ((message instanceof PositionUpdate position && position.object() == self)
        || (message instanceof MovementUpdate movement
            && movement.object() == self
            && movement.movement().autonomous())) {
      AceExchange.add(
          answers, report.recording(), message, Messages.kindOf(Direction.IN, message).name());
    }
  }

  /** Lets a step pass, and adds the sandbox's answers to the exchange, if there is one. */
  private void pass(@Nullable AceExchange exchange) {
    world.online().stream()
        .filter(player -> player.sheet.current(VitalId.MAX_HEALTH) > 0)
        .forEach(player -> player.sheet.change(VitalId.MAX_HEALTH, 100));
    clients.forEach(client -> client.pass(STEP_SECONDS));
    for (Seat seat : seats.values()) {
      for (; seat.answersRead < seat.client.heard.size(); seat.answersRead++) {
        Message message = seat.client.heard.get(seat.answersRead);
        String name = seat.sandboxFilter.nameOf(message);
        if (exchange != null) {
          AceExchange.add(exchange.sandbox, seat.recording.name(), message, name);
        }
      }
    }
  }
}
