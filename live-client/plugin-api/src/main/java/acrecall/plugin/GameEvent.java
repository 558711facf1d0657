package acrecall.plugin;

import java.util.Map;

/** Something that has happened. */
public sealed interface GameEvent {
  /** A thirtieth of a second has passed. */
  record Tick(double seconds) implements GameEvent {}

  /** Any line of chat, as the chat window words it and as it was said. */
  record Chat(String line, String text, long speaker, String name) implements GameEvent {}

  /** Another player has spoken to this one alone. */
  record Tell(String text, long speaker, String name) implements GameEvent {}

  record Created(Entity object) implements GameEvent {}

  record Deleted(long id) implements GameEvent {}

  record Selected(long id) implements GameEvent {}

  /** The player has come out of portal space. */
  record Arrived(Place place) implements GameEvent {}

  record Died(String text) implements GameEvent {}

  record Asked(String question) implements GameEvent {}

  /** A button or a checkbox of one of this plugin's panels. */
  record Clicked(String panel, String widget) implements GameEvent {}

  /**
   * A message under the name and with the fields of {@code docs/messages.md}: maps, lists, strings,
   * longs, doubles and booleans.
   */
  record Message(String name, boolean incoming, Map<String, Object> fields) implements GameEvent {}
}
