package acrecall.protocol.admin;

import acrecall.protocol.message.GameAction;
import acrecall.protocol.message.GameEvent;
import acrecall.protocol.message.Message;

/** An administrator's questions about a client's plugins. */
public sealed interface PluginAudit extends Message {

  /** The server asks which plugins the client runs. */
  @GameEvent(0x02AE)
  record AskPlugins(int context) implements PluginAudit {}

  /** The client lists its plugins. */
  @GameAction(0x02AF)
  record Plugins(int context, String names) implements PluginAudit {}

  /** The server asks about one plugin. */
  @GameEvent(0x02B1)
  record AskPlugin(int context, String name) implements PluginAudit {}

  /** The client describes one plugin. */
  @GameAction(0x02B2)
  record PluginDetails(
      int context, boolean found, String name, String author, String email, String website)
      implements PluginAudit {}

  /** A plugin's details, passed on to the administrator. */
  @GameEvent(0x02B3)
  record PluginReport(String name, String author, String email, String website, String remark)
      implements PluginAudit {}
}
