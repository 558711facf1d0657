package acrecall.sim.rules.commands;

/** What a typed command can ask of the game's window. */
public enum WindowAction {
  TOGGLE_STATISTICS,
  SET_FIELD_OF_VIEW,
  SET_VIEW_DISTANCE,

  /** With an empty name, the layout is this character's for this size of window. */
  SAVE_LAYOUT,
  LOAD_LAYOUT,
  RUN_FILE,
  /** Empties the chat tab or window that it was typed in, or with an argument all of them. */
  CLEAR_CHAT,
  SET_CHAT_TITLE,
  /** With an empty name, the log ends. */
  SET_CHAT_LOG,
  MARK,
  REPLAY,
  SHOW_RECORDINGS,
  SHOW_KEYS
}
