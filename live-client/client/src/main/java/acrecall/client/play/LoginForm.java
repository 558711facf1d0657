package acrecall.client.play;

import acrecall.content.Content;
import acrecall.sim.SimOutputs;
import acrecall.sim.World;
import acrecall.sim.event.Command;
import acrecall.sim.event.Event;
import acrecall.stage.Hud;
import acrecall.stage.WorldStage;
import acrecall.stage.draw.DrawList;
import acrecall.stage.effects.EffectActors;
import acrecall.stage.input.Input;
import acrecall.stage.input.InputEncoding;
import acrecall.stage.input.InputState;
import acrecall.stage.panels.LoginScreen;
import acrecall.stage.ui.HostRequest;
import acrecall.stage.ui.UiHost;
import acrecall.stage.widget.UiAssets;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * The login screen that the player sees and types into: a second UI instance, which is not
 * recorded. The recorded UI gets the mouse, and learns only which field has the focus and which are
 * empty. This reads the stage and never changes it; sounds and commands come from the recorded UI.
 */
final class LoginForm implements UiHost {
  private final WorldStage worldStage;
  private final Hud hud = new Hud();
  private final Deque<HostRequest> hostRequests = new ArrayDeque<>();

  /** The field shows asterisks, and can only grow and shrink at its end. */
  private final StringBuilder password = new StringBuilder();

  /** Empty until the screen has been filled in, and again from one login to the next. */
  private String lastFocused = "";

  LoginForm(WorldStage worldStage) {
    this.worldStage = worldStage;
  }

  boolean isShown() {
    return hud.panels().login().isShown(world());
  }

  Hud hud() {
    return hud;
  }

  String password() {
    return password.substring(
        0, Math.min(password.length(), hud.panels().textOf(LoginScreen.PASSWORD).length()));
  }

  @Nullable HostRequest nextHostRequest() {
    return hostRequests.poll();
  }

  /** Call with every input, just after the stage. */
  void handleInput(Input input) {
    String text = InputEncoding.textOf(input);
    if (isShown() && text != null && hud.wantsSecret()) {
      String line = text.replaceAll("\\R", "");
      password.setLength(password().length());
      password.append(line);
      hud.handleInput(new Input.Pasted("*".repeat(line.length())), this);
    } else if (isShown()
        || input instanceof Input.LoginPrompt
        || input instanceof Input.ServerEntry
        || input instanceof Input.Panel) {
      hud.handleInput(input, this);
    }
    keepFocus();
  }

  /** Call with every event, just after the stage. */
  void follow(Event event, SimOutputs outputs) {
    if (isShown() && controls().window() != null) {
      hud.onEvent(event, outputs, this);
      lastFocused = lastFocused.isEmpty() ? firstEmptyField() : lastFocused;
      keepFocus();
    } else if (!lastFocused.isEmpty()) {
      // A password that is typed after a refusal must not be added to the wrong one.
      password.setLength(0);
      hud.panels().login().clearPassword();
      hud.handleInput(Input.FieldState.of("", ""), this);
      hud.handleInput(new Input.Unfocused(), this);
      lastFocused = "";
    }
  }

  private String firstEmptyField() {
    return LoginScreen.FIELDS.stream()
        .filter(field -> hud.panels().textOf(field).isEmpty())
        .findFirst()
        .orElse(LoginScreen.PASSWORD);
  }

  private void keepFocus() {
    if (hud.wantsText()) {
      lastFocused = hud.focusedField().field();
    } else if (isShown() && !lastFocused.isEmpty()) {
      hud.handleInput(Input.FieldState.of(lastFocused, hud.panels().textOf(lastFocused)), this);
    }
  }

  void compose(DrawList list, int width, int height) {
    list.begin(width, height);
    worldStage.composeInterface(list, hud, this);
    list.finish();
  }

  @Override
  public World world() {
    return worldStage.world();
  }

  @Override
  public Content content() {
    return worldStage.content();
  }

  @Override
  public UiAssets uiAssets() {
    return worldStage.uiAssets();
  }

  @Override
  public EffectActors actors() {
    return worldStage.actors();
  }

  @Override
  public InputState controls() {
    return worldStage.controls();
  }

  @Override
  public int objectAtPointer() {
    return 0;
  }

  @Override
  public float screenXOf(int object) {
    return Float.NaN;
  }

  @Override
  public void requestHost(HostRequest hostRequest) {
    if (!(hostRequest instanceof HostRequest.Change)) {
      hostRequests.add(hostRequest);
    }
  }

  @Override
  public void sendCommand(Command command) {}

  @Override
  public void hostAction(String action) {}

  @Override
  public void play(int sound) {}
}
