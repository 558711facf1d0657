package acrecall.stage.ui;

import acrecall.sim.event.Event;
import acrecall.sim.event.SocialCommand;
import acrecall.sim.rules.commands.ChatAction;
import acrecall.sim.rules.commands.ChatCommandParser;
import acrecall.stage.input.InputActions;
import acrecall.stage.input.InputState;
import acrecall.stage.input.Preferences;
import java.util.List;

/**
 * Carries out the typed commands that are for the window, whether the player or a macro typed them.
 */
final class WindowCommandExecutor {
  private WindowCommandExecutor() {}

  static void onEvent(Event event, PanelContext ui) {
    if (event instanceof Event.Commanded commanded) {
      List<UiPanel> panels = ui.panels().builtIn();
      for (int i = 0; i < panels.size(); i++) {
        panels.get(i).onCommand(commanded.command(), ui);
      }
    }
    if (event instanceof Event.Commanded commanded
        && commanded.command() instanceof SocialCommand.Type typed
        && ui.world().session().phase().hasCharacter()) {
      ChatAction.ForWindow command = ChatCommandParser.forWindow(ui.world(), typed.line());
      if (command != null) {
        execute(command, ui);
      }
    }
  }

  private static void execute(ChatAction.ForWindow command, PanelContext ui) {
    UiHost host = ui.host();
    String argument = command.argument();
    switch (command.action()) {
      case TOGGLE_STATISTICS -> host.hostAction(InputActions.STATISTICS);
      case SET_FIELD_OF_VIEW ->
          host.requestHost(
              new HostRequest.Change(
                  "field-of-view",
                  clamped(argument, Preferences.MIN_FIELD_OF_VIEW, Preferences.MAX_FIELD_OF_VIEW)));
      case SET_VIEW_DISTANCE ->
          host.requestHost(
              new HostRequest.Change(
                  "view-distance", clamped(argument, 1, Preferences.MOST_RINGS)));
      case SAVE_LAYOUT -> host.requestHost(new HostRequest.SaveLayout(layoutName(argument, ui)));
      case LOAD_LAYOUT -> {
        // Each move is in the settings too, which from now on decide.
        ui.state().moved = List.of();
        host.requestHost(new HostRequest.LoadLayout(layoutName(argument, ui)));
      }
      case RUN_FILE -> host.requestHost(new HostRequest.RunChatScript(argument));
      case SET_CHAT_LOG -> host.requestHost(new HostRequest.SetChatLog(argument));
      case MARK -> host.hostAction(InputActions.MARK);
      case SHOW_RECORDINGS -> ui.open("recordings");
      case CLEAR_CHAT, SET_CHAT_TITLE, REPLAY, SHOW_KEYS ->
          ui.panels().builtIn().forEach(panel -> panel.onWindowCommand(command, ui));
    }
  }

  private static String clamped(String number, int least, int most) {
    return Integer.toString(Math.clamp(Integer.parseInt(number), least, most));
  }

  private static String layoutName(String typed, PanelContext ui) {
    String character = ui.world().possessions().nameOf(ui.world().player()).replaceAll("\\W", "");
    InputState controls = ui.host().controls();
    return typed.isEmpty()
        ? character + "-" + (int) controls.uiWidth() + "x" + (int) controls.uiHeight()
        : typed;
  }
}
