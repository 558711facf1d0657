package acrecall.scrub;

import acrecall.codec.Bytes;
import acrecall.codec.MalformedException;
import acrecall.codec.TracingReader;
import acrecall.recording.CommandOrigin;
import acrecall.recording.IdentifiedContent;
import acrecall.recording.JournalEntry;
import acrecall.recording.RecordingHeader;
import acrecall.sim.SimOutputs;
import acrecall.sim.core.Sim;
import acrecall.sim.event.Command;
import acrecall.sim.event.Commands;
import acrecall.sim.event.Event;
import acrecall.stage.Hud;
import acrecall.stage.LoginScreenSync;
import acrecall.stage.Stage;
import acrecall.stage.WorldStage;
import acrecall.stage.input.ChatSettings;
import acrecall.stage.input.Input;
import acrecall.stage.input.InputActions;
import acrecall.stage.input.InputEncoding;
import acrecall.stage.input.KeyCodes;
import acrecall.stage.input.KeyFilter;
import acrecall.stage.widget.Widget;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites a recording's raw input so that it spells nothing and still operates the UI. It replays
 * the original beside the copy, to know which keys were typing. Typed characters become filler, and
 * just before a field's text is used it is set to what the {@link Redaction} makes of it.
 */
public final class InputRedactor {
  private static final int FILLER_KEY = Character.toUpperCase(FillerText.LETTER);

  private final Redaction redaction;
  private final Sim sim;
  private final Stage stage;
  private final @Nullable WorldStage copy;
  private final Consumer<Input> record;
  private final SimOutputs outputs = new SimOutputs();
  private final KeyFilter keys = new KeyFilter();
  private final StrayCommandKeys strayCommand = new StrayCommandKeys();
  private long micros;

  /**
   * @param copy the copy's stage; null without content
   * @param append appends an input to the copy, and gives it to that stage
   */
  public InputRedactor(
      Redaction redaction,
      RecordingHeader header,
      IdentifiedContent content,
      @Nullable WorldStage copy,
      Consumer<JournalEntry.RawInput> append) {
    this.redaction = redaction;
    this.copy = copy;
    record = input -> append.accept(new JournalEntry.RawInput(micros, InputEncoding.encode(input)));
    sim = header.newSim(content.content());
    stage = new Stage(sim);
  }

  /**
   * The event for the copy, which must be given it next. A command that the stage gave is taken
   * from the copy's stage, where that has put other filler into its texts.
   */
  public JournalEntry.Happened redact(JournalEntry.Happened happened) {
    JournalEntry.Happened redacted = happened.with(redaction.event(happened.event()));
    WorldStage original = stage.worldStage();
    if (original == null || copy == null) {
      return redacted;
    }
    boolean fromStage =
        happened.event() instanceof Event.Commanded && original.nextCommand() != null;
    if (!fromStage) {
      catchUp(original, copy);
    }
    micros = happened.event().micros();
    outputs.clear();
    sim.apply(happened.event(), outputs);
    stage.apply(happened.event(), outputs);
    if (!(redacted.event() instanceof Event.Commanded(_, Command recorded))) {
      return redacted;
    }
    Command given = fromStage ? copy.nextCommand() : null;
    Command command =
        given != null && withoutText(given).equals(withoutText(recorded)) ? given : recorded;
    return new JournalEntry.Happened(
        new Event.Commanded(micros, command),
        happened.record(),
        happened.clockOffsetMicros(),
        fromStage ? CommandOrigin.STAGE : CommandOrigin.HOST);
  }

  /**
   * Corrects differences that the filler caused. It must not come between an input and its
   * commands.
   */
  private void catchUp(WorldStage original, WorldStage copied) {
    if (original.hud().panels().login().hidesTyping(sim.world())) {
      LoginScreenSync.update(original.hud(), copied.hud(), sim.world(), record);
      return;
    }
    followFocus(original, copied.hud());
    if (original.controls().isAutoRunning() != copied.controls().isAutoRunning()) {
      // An earlier release let the letters of a password toggle it at the login screen.
      original.controls().preferences().bindings().stream()
          .filter(binding -> binding.action().equals(InputActions.AUTO_RUN))
          .limit(1)
          .forEach(binding -> press(binding.key(), binding.modifiers()));
    }
  }

  public void onInput(JournalEntry.RawInput raw) {
    Input input;
    try {
      input = InputEncoding.decode(raw.encoded());
    } catch (MalformedException _) {
      // What cannot be read cannot be judged harmless.
      return;
    }
    WorldStage original = stage.worldStage();
    if (original == null || copy == null) {
      // Without content there is no UI, and input does nothing.
      return;
    }
    catchUp(original, copy);
    Hud hud = original.hud();
    if (hud.panels().login().hidesTyping(sim.world())) {
      boolean hidden =
          InputEncoding.isKeyboard(input)
              && !(input instanceof Input.Key key && original.controls().isHostKeyWhileTyping(key));
      if (keys.passes(input, hidden) && !(input instanceof Input.FieldState)) {
        record.accept(withoutText(input, hud));
      }
      stage.handleInput(input);

      return;
    }
    Widget field = focusedWidget(original);
    if (field != null && mayUseText(input)) {
      Input.FieldState state = hud.focusedField();
      String text = isAmount(field, state.text()) ? state.text() : redaction.written(state.text());
      if (!copy.hud().focusedField().equals(state.withText(text))) {
        record.accept(state.withText(text));
      }
    }
    redact(input, field, original);
    stage.handleInput(input);
  }

  private void redact(Input input, @Nullable Widget field, WorldStage original) {
    boolean secret = strayCommand.isSecret(input);
    String text = InputEncoding.textOf(input);
    if (text != null) {
      String filler = filler(field, input instanceof Input.Typed ? text : text.strip());
      record.accept(
          input instanceof Input.Typed
              ? new Input.Typed(filler.charAt(0))
              : new Input.Pasted(filler));
    } else if (input instanceof Input.Key key) {
      boolean spells = KeyCodes.isPrintable(key) && !original.controls().isHostKeyWhileTyping(key);
      boolean unbound =
          original.controls().actionOf(key) == null && !original.hud().panels().isRebindingKey();
      if (keys.passes(key, spells && (field != null || unbound || secret))) {
        record.accept(key);
      } else if (field != null && key.down() && !KeyCodes.isModifier(key.key())) {
        press(FILLER_KEY, 0);
      }
    } else if (!(input instanceof Input.FieldState)) {
      record.accept(withoutText(input, original.hud()));
    }
  }

  /** Filler has other widths and no words, so a click or a key may put the caret elsewhere. */
  private void followFocus(WorldStage original, Hud hud) {
    Input.FieldState wanted = original.hud().focusedField();
    Input.FieldState actual = hud.focusedField();
    if (!wanted.withText("").equals(actual.withText(""))
        || wanted.text().length() != actual.text().length()) {
      Widget field = focusedWidget(original);
      // A field that has left the screen keeps the focus until the next input.
      if (field != null || hud.wantsText()) {
        record.accept(wanted.withText(filler(field, wanted.text())));
      }
    }
  }

  private static @Nullable Widget focusedWidget(WorldStage worldStage) {
    Hud hud = worldStage.hud();
    return hud.wantsText() ? hud.panelStack(worldStage).widget(hud.focusedField().field()) : null;
  }

  private static boolean mayUseText(Input input) {
    return input instanceof Input.Key key
        && key.down()
        && List.of(
                KeyCodes.ENTER,
                KeyCodes.PAD_ENTER,
                KeyCodes.TAB,
                KeyCodes.ESCAPE,
                KeyCodes.MOUSE_LEFT)
            .contains(key.key());
  }

  private static boolean isAmount(@Nullable Widget field, String text) {
    return field != null && field.digitsOnly && text.chars().allMatch(Character::isDigit);
  }

  private static String filler(@Nullable Widget field, String text) {
    return isAmount(field, text) ? text : String.valueOf(FillerText.LETTER).repeat(text.length());
  }

  private void press(int key, int modifiers) {
    record.accept(new Input.Key(key, modifiers, true));
    record.accept(new Input.Key(key, modifiers, false));
  }

  private Input withoutText(Input input, Hud hud) {
    return switch (input) {
      case Input.LoginPrompt offer -> {
        Input.LoginPrompt kept = hud.panels().login().forRecording(offer);
        yield new Input.LoginPrompt(
            redaction.text(kept.server()),
            redaction.text(kept.account()),
            redaction.text(kept.error()));
      }
      case Input.ServerEntry server ->
          new Input.ServerEntry(
              redaction.text(server.name()),
              redaction.text(server.kind()),
              redaction.text(server.address()),
              redaction.text(server.description()));
      case Input.ChatConfigured(ChatSettings chat) ->
          new Input.ChatConfigured(
              new ChatSettings(
                  chat.views().stream()
                      .map(view -> view.withTitle(redaction.written(view.title())))
                      .toList(),
                  chat.colours(),
                  chat.size()));
      case Input.RecordingList list ->
          new Input.RecordingList(
              list.recording(),
              list.entries().stream()
                  .map(entry -> new Input.RecordingEntry("A play", entry.seconds(), entry.marks()))
                  .toList());
      case Input.Panel panel ->
          new Input.Panel(
              redaction.text(panel.id()),
              redaction.written(panel.title()),
              panel.widgets().stream()
                  .map(
                      row ->
                          new Input.Widget(
                              row.kind(),
                              redaction.text(row.id()),
                              redaction.written(row.text()),
                              row.value()))
                  .toList());
      default -> input;
    };
  }

  private static Bytes withoutText(Command command) {
    Bytes bytes = Commands.encode(command);
    TracingReader read = new TracingReader(bytes);
    Commands.decode(read);
    return FillerText.replaceTexts(bytes, read, text -> filler(null, text));
  }
}
