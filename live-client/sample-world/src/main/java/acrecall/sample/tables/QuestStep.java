package acrecall.sample.tables;

/**
 * The steps of the Warden's quest, in order. Each is a contract of its own, so that the contracts
 * panel describes it. No text names a key, since a server does not know the bindings.
 */
public enum QuestStep {
  MOVE(0, "Walk to the Warden", "Walk over to me, in red by the lamp."),
  TALK(1, "Talk to the Warden", "Now double-click me to talk to me."),
  FIGHT(2, "Slay a Young Boar", "Select a Young Boar on the north road, enter combat and attack."),
  LOOT(
      3,
      "Loot its corpse",
      "Double-click the boar's corpse to open it, and take something out. If it has gone, slay another."),
  WIELD(
      4,
      "Wield the Wand",
      "Open your pack and wield the Wand: double-click it, or select it and click Use."),
  CAST(
      5,
      "Cast a spell",
      "With the Wand in hand, enter combat and cast a spell. Try Barkskin, the shield: it needs no target."),
  SHOP(
      6,
      "Buy a Red Draught",
      "Leave combat, double-click the Provisioner at the red stall, and buy a Red Draught."),
  PORTAL(7, "Take the portal to the mine", "Walk into the violet portal behind the stalls."),
  MINE(
      8,
      "Slay the Crawler Queen",
      "Wield your Sword again, and slay the Crawler Queen up the mine's stairs.");

  /** The contract that counts the steps. */
  public static final int QUEST_CONTRACT = 10;

  public final int contract;

  /** Saved characters hold it. */
  public final int bit;

  public final String title;
  public final String instruction;

  QuestStep(int number, String title, String instruction) {
    contract = QUEST_CONTRACT + 1 + number;
    bit = 1 << number;
    this.title = title;
    this.instruction = instruction;
  }
}
