package acrecall.client.play;

import static java.util.Objects.requireNonNull;

import acrecall.client.CommandSource;
import acrecall.client.stream.LandblockStreamer;
import acrecall.codec.Bytes;
import acrecall.content.Content;
import acrecall.protocol.options.OptionId;
import acrecall.recording.JournalEntry;
import acrecall.replay.Recorder;
import acrecall.sim.SimOutputs;
import acrecall.sim.World;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.sim.event.PluginCommand;
import acrecall.sim.session.Phase;
import acrecall.stage.FrameRequest;
import acrecall.stage.Hud;
import acrecall.stage.LoginScreenSync;
import acrecall.stage.Stage;
import acrecall.stage.WorldStage;
import acrecall.stage.camera.Viewpoint;
import acrecall.stage.draw.DrawList;
import acrecall.stage.draw.SubMesh;
import acrecall.stage.input.Input;
import acrecall.stage.input.InputEncoding;
import acrecall.stage.input.KeyCodes;
import acrecall.stage.input.KeyFilter;
import acrecall.stage.sound.OneShotSound;
import acrecall.stage.ui.HostRequest;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Connects a {@code Stage} to a live session: journals input, forwards the stage's commands,
 * streams landblocks and samples frame digests. It needs no window.
 */
public final class LiveStage implements CommandSource, AutoCloseable {
  private static final int MAX_CLOCK_DRIFT_SECONDS = 2;
  private static final int CHAT_LOG_CLOSE_SECONDS = 2;
  private static final int SAMPLE_EVERY_TICKS = 5 * Event.TICKS_PER_SECOND;

  private final Recorder recorder;
  private final CommandSource source;
  private final Stage stage;
  private final WorldStage worldStage;
  private final LandblockStreamer streamer;
  private final DrawList list = new DrawList();
  private final LoginForm login;
  private final ChatInputMask chat = new ChatInputMask();
  private final KeyFilter keys = new KeyFilter();
  private final ExecutorService chatLogThread =
      Executors.newSingleThreadExecutor(Thread.ofPlatform().name("chat-log").daemon().factory());
  private final ChatLogger chatLogger = new ChatLogger(chatLogThread);
  private Consumer<OneShotSound> ear = _ -> {};
  private final List<Command> queued = new ArrayList<>();
  private boolean watching;
  private @Nullable FrameRequest request;
  private long nextSampleTick;
  private long micros;

  /**
   * The session must have content.
   *
   * @param source gives whatever commands the stage does not, such as those for logging in
   * @param upload as {@link LandblockStreamer} takes it
   */
  public LiveStage(
      Recorder recorder, CommandSource source, long cacheBytes, ToLongFunction<SubMesh> upload) {
    this.recorder = recorder;
    this.source = source;
    stage = recorder.newStage(cacheBytes);
    worldStage = requireNonNull(stage.worldStage());
    streamer = new LandblockStreamer(worldStage, upload);
    login = new LoginForm(worldStage);
  }

  public WorldStage worldStage() {
    return worldStage;
  }

  /** See {@link Recorder#unrecordedContent}. */
  public Content unrecordedContent() {
    return requireNonNull(recorder.unrecordedContent());
  }

  public LandblockStreamer streamer() {
    return streamer;
  }

  public void soundsGoTo(Consumer<OneShotSound> listener) {
    ear = listener;
  }

  /** Call with each event, just after the core. */
  public void onEvent(Event event, SimOutputs outputs) {
    micros = event.micros();
    stage.apply(event, outputs);
    sound();
    login.follow(event, outputs);
    chatLogger.onEvent(worldStage.world());
  }

  /**
   * Records an input and passes it to the stage, except for anything that could reveal a password.
   */
  public void handleInput(Input raw) {
    Hud hud = worldStage.hud();
    boolean loggingIn = hud.panels().login().hidesTyping(worldStage.world());
    boolean withheld =
        raw instanceof Input.Key key
            ? !worldStage.controls().isHostKeyWhileTyping(key)
                && (loggingIn
                    ? InputEncoding.isKeyboard(key)
                    : KeyCodes.isPrintable(key) && chat.hidesKeys(hud))
            : loggingIn && InputEncoding.isKeyboard(raw);
    Input input = keys.passes(raw, withheld) ? chat.mask(raw, hud) : null;
    if (input != null) {
      record(
          input instanceof Input.LoginPrompt offer
              ? hud.panels().login().forRecording(offer)
              : input);
    }
    login.handleInput(raw);
  }

  private void record(Input input) {
    Bytes encoded = InputEncoding.encode(input);
    recorder.note(new JournalEntry.RawInput(micros, encoded));
    stage.handleInput(InputEncoding.decode(encoded));
    sound();
  }

  /** The UI that the player sees, which at the login screen is not the recorded one. */
  public Hud visibleHud() {
    return login.isShown() ? login.hud() : worldStage.hud();
  }

  /** The UI's next request to the host, or null. */
  public @Nullable HostRequest nextHostRequest() {
    HostRequest hostRequest = worldStage.nextHostRequest();
    while (hostRequest instanceof HostRequest.LogIn) {
      // The recorded login screen does not know what was typed.
      hostRequest = worldStage.nextHostRequest();
    }
    return hostRequest != null ? hostRequest : login.nextHostRequest();
  }

  ChatLogger chatLogger() {
    return chatLogger;
  }

  /** Gives a command of the host's own at the next tick. */
  public void queueCommand(Command command) {
    queued.add(command);
  }

  /** What has been typed into the login screen's password field. */
  public String password() {
    return login.password();
  }

  @Override
  public String reveal(String line) {
    return chat.reveal(line);
  }

  private void sound() {
    recorder.noteSounds(worldStage);
    for (int i = 0; i < worldStage.sounds().size(); i++) {
      ear.accept(worldStage.sounds().get(i));
    }
  }

  /** Records a "this is the bug" marker, and samples the next frame. */
  public void mark() {
    recorder.mark(micros);
    nextSampleTick = 0;
  }

  /**
   * Updates streaming, and then builds the player's view. The draw list is reused for the next
   * frame.
   */
  public DrawList frame(int width, int height, float fraction) {
    streamer.update();
    syncTimeOfDay();
    if (request == null || request.width() != width || request.height() != height) {
      request = new FrameRequest(Viewpoint.PLAYER, width, height, 1, streamer, null).asPlayed();
    }
    stage.compose(request, fraction, list);
    long tick = worldStage.world().clock().tick();
    if (tick >= nextSampleTick) {
      nextSampleTick = tick + SAMPLE_EVERY_TICKS;
      recorder.sample(
          new JournalEntry.Frame(
              fraction,
              width,
              height,
              Viewpoint.PLAYER.toString(),
              streamer.keys(),
              list.digest(),
              null));
    }
    if (login.isShown()) {
      login.compose(list, width, height);
    }
    return list;
  }

  /** The player's clock tells their time zone, so it is recorded only while chat shows it. */
  private void syncTimeOfDay() {
    World world = worldStage.world();
    if (world.character().has(OptionId.DISPLAY_TIMESTAMPS)) {
      int now = LocalTime.now(ZoneId.systemDefault()).toSecondOfDay();
      if (Math.abs(now - worldStage.hud().panels().secondOfDayAt(world.clock().tick()))
          > MAX_CLOCK_DRIFT_SECONDS) {
        record(new Input.TimeOfDay(now));
      }
    }
  }

  @Override
  public List<Command> act(World world) {
    List<Command> commands = source.act(world);
    String logMessage = world.session().phase() == Phase.IN_WORLD ? chatLogger.pollMessage() : null;
    if (logMessage != null) {
      queueCommand(new PluginCommand.Print(logMessage));
    }
    if (!queued.isEmpty()) {
      commands = Stream.concat(commands.stream(), queued.stream()).toList();
      queued.clear();
    }
    if (!watching || (world.teleport().isAwaitingView() && streamer.isReady())) {
      Command own =
          watching ? new Command.ViewReady(world.teleport().destination()) : new Command.Watch();
      watching = true;
      return Stream.concat(Stream.of(own), commands.stream()).toList();
    }
    return commands;
  }

  @Override
  public @Nullable Command pollCommand() {
    Command command = worldStage.nextCommand();
    if (command == null) {
      updateTextFields();
    }
    return command;
  }

  /**
   * A replay attributes the commands that follow an input to that input, so this runs after them.
   */
  private void updateTextFields() {
    LoginScreenSync.update(login.hud(), worldStage.hud(), worldStage.world(), this::record);
    Input hidden = worldStage.hud().wantsText() ? chat.maskRest(worldStage.hud()) : null;
    if (hidden != null) {
      record(hidden);
    }
  }

  @Override
  public void onEvent(World world, Event event, SimOutputs outputs) {
    source.onEvent(world, event, outputs);
  }

  @Override
  public boolean isFinished() {
    return source.isFinished();
  }

  @Override
  public void close() {
    streamer.close();
    chatLogThread.shutdown();
    try {
      chatLogThread.awaitTermination(CHAT_LOG_CLOSE_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }
}
