package acrecall.client.play;

import acrecall.audio.AudioDevice;
import acrecall.audio.AudioMixer;
import acrecall.client.Client;
import acrecall.client.macros.PluginLibrary;
import acrecall.client.network.UdpSocket;
import acrecall.client.plugins.PluginCommandSource;
import acrecall.client.plugins.PluginHost;
import acrecall.client.plugins.PluginWatchdog;
import acrecall.client.settings.PlayerSetting;
import acrecall.client.settings.PlayerSettings;
import acrecall.client.window.Window;
import acrecall.content.Content;
import acrecall.content.records.RecordSource;
import acrecall.content.records.common.DatRecord;
import acrecall.files.UserFolder;
import acrecall.recording.GameData;
import acrecall.replay.Recorder;
import acrecall.sim.SimOutputs;
import acrecall.sim.core.Sim;
import acrecall.sim.event.Command.Connect;
import acrecall.stage.ui.HostRequest;
import acrecall.text.Diagnostics;
import acrecall.vulkan.WindowRenderer;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Wires up a windowed session (client, stage, plugins, audio and renderer) and runs the game loop.
 *
 * @param log makes what is told of each event of a session
 */
public record WindowedPlay(
    Diagnostics diagnostics,
    Function<Sim, Consumer<SimOutputs>> log,
    UserFolder home,
    PlayerSettings settings,
    GameData data,
    Window window,
    UdpSocket socket,
    String password,
    AutoLogin autoLogin,
    HostRequestHandler handler) {
  /** The records with the overlay that is in use. The mixer's reads are not logged. */
  private record CurrentRecords(Sim sim, Content base) implements RecordSource {
    @Override
    public <T extends DatRecord> @Nullable T record(int id, Class<T> layout) {
      return Objects.requireNonNullElse(base.withOverlay(sim.world().patch().overlay()), base)
          .record(id, layout);
    }
  }

  public void play(
      WindowRenderer renderer, Recorder recorder, RecordingBrowser recordings, GameLoop.Host host) {
    AudioDevice device = AudioDevice.usual();
    if (device == null) {
      diagnostics.warn("There is no sound device, so the game is silent.");
    }
    if (settings.isOn(PlayerSetting.FULL_SCREEN)) {
      window.toggleFullScreen();
    }
    try (AudioMixer mixer =
            device == null
                ? null
                : new AudioMixer(
                    device,
                    new CurrentRecords(recorder.sim(), data.content()),
                    settings.get(PlayerSetting.EFFECTS_VOLUME) / 100f,
                    settings.get(PlayerSetting.AMBIENCE_VOLUME) / 100f,
                    diagnostics::warn);
        PluginHost pluginHost = PluginLibrary.open(home.folder(), diagnostics::warn);
        LiveStage liveStage =
            new LiveStage(
                recorder,
                new PluginCommandSource(autoLogin, pluginHost),
                settings.bytes(PlayerSetting.CACHE_MEMORY),
                renderer::preload)) {
      Consumer<SimOutputs> logger = log.apply(recorder.sim());
      Client client =
          new Client(
                  recorder,
                  liveStage,
                  password,
                  socket::send,
                  (event, outputs) -> {
                    liveStage.onEvent(event, outputs);
                    logger.accept(outputs);
                  })
              .withPatching();
      pluginHost.showPanelsOn(liveStage::handleInput);
      pluginHost.watchPlugins(PluginWatchdog::realTimeTimer, diagnostics::warn);
      handler.initialise(liveStage);
      liveStage.handleInput(settings.guide());
      HostRequestHandler.Connector connector =
          (server, next) -> {
            socket.aimAt(server);
            client.usePassword(next.password());
            autoLogin.logIn(new Connect(server, next.account(), data.iterations()));
          };
      var hostRequests =
          new GameLoop.RequestHandler() {
            @Override
            public void handle(HostRequest request) {
              handler.handle(request, liveStage);
              if (mixer != null) {
                mixer.setVolumes(
                    settings.get(PlayerSetting.EFFECTS_VOLUME) / 100f,
                    settings.get(PlayerSetting.AMBIENCE_VOLUME) / 100f);
              }
            }

            @Override
            public @Nullable String poll() {
              return handler.pollLogin(liveStage, connector)
                  ? "Looking up the server's address."
                  : null;
            }
          };
      new GameLoop(window, renderer, mixer, liveStage, settings, hostRequests, recordings, host)
          .run(client, socket);
    }
  }
}
