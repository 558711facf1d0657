package acrecall.sample.tables;

/**
 * The steps of the Warden's quest, in order. Each is a contract of its own, so that the contracts
 * panel describes it. No text names a key, since a server does not know the bindings.
 */
public enum QuestStep {
  MOVE(
      0,
      "Walk to the Warden",
      "Walk over to the Warden, who stands by the lamp at the crossroads."),
  TALK(1, "Talk to the Warden", "Select the Warden and use the selection, which starts a talk."),
  FIGHT(
      2,
      "Slay a Young Boar",
      "Young Boars stand on the road north of the crossroads. Select one, enter combat and attack it."),
  LOOT(
      3,
      "Loot its corpse",
      "Use the boar's corpse to open it, and take something out. If it has gone, slay another."),
  WIELD(4, "Wield the Wand", "Open your inventory and wield the Wand."),
  CAST(
      5,
      "Cast a spell",
      "With the Wand in hand, enter combat and cast any spell. Barkskin needs no target, and will guard you in the mine."),
  SHOP(
      6,
      "Buy a Red Draught",
      "Leave combat, use the Provisioner at the fruit stall, and buy a Red Draught. It heals you."),
  PORTAL(
      7,
      "Take the portal to the mine",
      "Walk into the violet Portal to the Old Mine, behind the stalls."),
  MINE(
      8,
      "Slay the Crawler Queen",
      "The Crawler Queen is at the top of the stairs, north of where you arrive in the mine. Slay her with your Sword, or with the spell Ember.");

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
