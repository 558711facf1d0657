package acrecall.plugin;

import java.util.List;
import java.util.Map;

/** Something that has happened. */
public sealed interface GameEvent {
  /** A thirtieth of a second has passed. */
  record Tick(double seconds) implements GameEvent {}

  /**
   * Any line of chat, as the chat window words it and as it was said. What plugins print is left
   * out.
   *
   * @param kind the type of text, such as {@code Speech}, {@code Magic} or {@code CombatEnemy}
   * @param channel such as {@code Fellow} or {@code Trade}; empty where it came by none
   */
  record Chat(String line, String text, long speaker, String name, String kind, String channel)
      implements GameEvent {}

  /** Another player has spoken to this one alone. */
  record Tell(String text, long speaker, String name) implements GameEvent {}

  record Created(Entity object) implements GameEvent {}

  record Deleted(long id) implements GameEvent {}

  /** An object has other properties, another holder or a new appraisal, or it has died. */
  record Changed(Entity object) implements GameEvent {}

  record Selected(long id) implements GameEvent {}

  /** An enchantment has landed on the player, or has been renewed. */
  record Enchanted(View.Spell spell) implements GameEvent {}

  /** An enchantment has run out, or has been taken away. */
  record Disenchanted(View.Spell spell) implements GameEvent {}

  /** A chest or a corpse is open, and its items have been described. */
  record Opened(long container, List<Entity> items) implements GameEvent {}

  record Closed(long container) implements GameEvent {}

  /** A trade has begun, or its offers or acceptances have changed. */
  record TradeChanged(View.Trade trade) implements GameEvent {}

  record TradeClosed(long partner) implements GameEvent {}

  /** The character has entered the world, also after a lost connection. */
  record LoggedIn(String name) implements GameEvent {}

  /** The character has left the world. No tick comes, and every action fails, until one enters. */
  record LoggedOff(String name) implements GameEvent {}

  /** The player has come out of portal space. */
  record Arrived(Place place) implements GameEvent {}

  record Died(String text) implements GameEvent {}

  record Asked(String question) implements GameEvent {}

  /** A button or a checkbox of one of this plugin's panels. */
  record Clicked(String panel, String widget) implements GameEvent {}

  /** The player has pressed Enter in a text box of one of this plugin's panels. */
  record Entered(String panel, String widget, String text) implements GameEvent {}

  /** The player has clicked an item of a list. They count from 1. */
  record Chosen(String panel, String widget, int item, String text) implements GameEvent {}

  /**
   * A message under the name and with the fields of {@code docs/messages.md}: maps, lists, strings,
   * longs, doubles and booleans.
   */
  record Message(String name, boolean incoming, Map<String, Object> fields) implements GameEvent {}
}
