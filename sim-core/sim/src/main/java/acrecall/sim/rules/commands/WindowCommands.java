package acrecall.sim.rules.commands;

import acrecall.sim.chat.Chat;
import java.util.regex.Pattern;

/** The typed commands that the game's window carries out. */
final class WindowCommands {
  /** A macro can type these commands too, so a name never leads to another folder. */
  private static final Pattern FILE_NAME = Pattern.compile("(\\w[\\w .-]{0,63})?");

  private WindowCommands() {}

  static void register(ChatCommandTable table) {
    table.topic("interface");
    table.add(
        "framerate",
        "show or hide the frame's figures",
        (_, _) -> new ChatAction.ForWindow(WindowAction.TOGGLE_STATISTICS, ""));
    table.add(
        "render fov DEGREES",
        "set the field of view",
        (_, number) -> withNumber(WindowAction.SET_FIELD_OF_VIEW, number));
    table.add(
        "render radius LANDBLOCKS",
        "set how far the land is drawn",
        (_, number) -> withNumber(WindowAction.SET_VIEW_DISTANCE, number));
    table.add(
        "saveui [NAME]",
        "save the panels' places",
        (_, name) -> withFile(WindowAction.SAVE_LAYOUT, name));
    table.add(
        "loadui [NAME]",
        "put the panels where they were saved",
        (_, name) -> withFile(WindowAction.LOAD_LAYOUT, name));
    table.add(
        "saveautoui",
        "save them for this character and size of window",
        (_, _) -> withFile(WindowAction.SAVE_LAYOUT, ""));
    table.add("loadautoui", "load those", (_, _) -> withFile(WindowAction.LOAD_LAYOUT, ""));
    table.add(
        "loadfile NAME",
        "type each line of a file in the folder 'chat-scripts' beside the settings",
        (_, name) -> withFile(WindowAction.RUN_FILE, name));
    table.add(
        "keys",
        "show the card of keys",
        (_, _) -> new ChatAction.ForWindow(WindowAction.SHOW_KEYS, ""));
    table.add(
        "mark",
        "mark this moment in the recording",
        (_, _) -> new ChatAction.ForWindow(WindowAction.MARK, ""));
    table.add(
        "replay",
        "watch the last minute again",
        (_, _) -> new ChatAction.ForWindow(WindowAction.REPLAY, ""));
    table.add(
        "recordings",
        "list your recordings and their marks",
        (_, _) -> new ChatAction.ForWindow(WindowAction.SHOW_RECORDINGS, ""));
    table.topic("text");
    table.add(
        "clear",
        "empty this chat tab or window",
        (_, _) -> new ChatAction.ForWindow(WindowAction.CLEAR_CHAT, ""));
    table.add(
        "clear all",
        "empty them all",
        (_, _) -> new ChatAction.ForWindow(WindowAction.CLEAR_CHAT, "all"));
    table.add(
        "title TEXT",
        "name this chat tab or window",
        (_, title) ->
            title.length() <= Chat.MAX_TITLE_CHARS
                ? new ChatAction.ForWindow(WindowAction.SET_CHAT_TITLE, title)
                : new ChatAction.Refuse(
                    "A title has up to " + Chat.MAX_TITLE_CHARS + " characters."));
    table.add(
        "log [NAME]",
        "add all chat from now on to a file in the folder 'chat-logs' beside the settings; alone, stop",
        (_, name) -> withFile(WindowAction.SET_CHAT_LOG, name));
  }

  private static ChatAction withNumber(WindowAction action, String number) {
    return number.matches("\\d{1,4}")
        ? new ChatAction.ForWindow(action, number)
        : new ChatAction.Refuse("That takes a whole number.");
  }

  private static ChatAction withFile(WindowAction action, String name) {
    return FILE_NAME.matcher(name).matches()
        ? new ChatAction.ForWindow(action, name)
        : new ChatAction.Refuse(
            "A name has up to 64 letters, digits, spaces, dots and hyphens, and no folder.");
  }
}
