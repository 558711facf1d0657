package acrecall.sim.properties;

import static java.lang.Integer.divideUnsigned;
import static java.lang.Integer.remainderUnsigned;

import acrecall.codec.StringHash;
import acrecall.content.records.rules.SpellTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** What follows from a spell's stored components. All arithmetic is unsigned, in 32 bits. */
public record SpellFormula(SpellTable.Spell spell) {
  private static final int FIRST_TAPER = 63;
  private static final int TAPERS = 12;
  private static final int PRISMATIC_TAPER = 188;
  private static final int CHORIZITE = 111;
  private static final int SLOTS = 8;

  /** A formula has at least a scarab, a herb, a powder, a potion and a talisman. */
  private static final int MIN_COMPONENTS = 5;

  /** From the weakest. */
  private static final List<Integer> SCARABS = List.of(1, 2, 3, 4, 5, 6, 110, 112, 192, 193);

  /** Both by power. */
  private static final List<Integer> LEVELS = List.of(0, 1, 2, 3, 4, 5, 6, 6, 7, 7, 8);

  private static final List<Integer> PRISMATIC_TAPERS = List.of(0, 1, 2, 3, 3, 4, 4, 3, 4, 4, 4);

  /** That of its first scarab, from 1 to 10; 0 if it starts with none. */
  public int power() {
    return SCARABS.indexOf(at(0)) + 1;
  }

  /** As players count it, from 1 to 8. */
  public int level() {
    return LEVELS.get(power());
  }

  /**
   * Its talisman decides. A formula that is too short to have one, as custom content may have, goes
   * by the record's target type.
   */
  public boolean needsTarget() {
    int count = (int) spell.components().stream().takeWhile(id -> id != 0).count();
    if (count < MIN_COMPONENTS) {
      return spell.targetType() != 0;
    }
    int talisman = at(count - 1);
    return (talisman >= 0x31 && talisman <= 0x3E && talisman != 0x3A) || talisman == 0xBE;
  }

  /** For a caster who has the focus of its school. */
  public List<Integer> withFocus() {
    return Stream.concat(
            spell.components().stream().filter(id -> SCARABS.contains(id) || id == CHORIZITE),
            Collections.nCopies(PRISMATIC_TAPERS.get(power()), PRISMATIC_TAPER).stream())
        .toList();
  }

  /** Without a focus, the tapers depend on the account's name. */
  public List<Integer> forAccount(String account) {
    List<Integer> slots = new ArrayList<>(SLOTS);
    for (int slot = 0; slot < SLOTS; slot++) {
      slots.add(at(slot));
    }
    int hash = StringHash.of(account);
    switch (spell.formulaVersion()) {
      case 1 -> setVersion1Tapers(slots, hash % 0x13D573);
      case 2 -> setVersion2Tapers(slots, hash % 0x13D573);
      case 3 -> setVersion3Tapers(slots, hash);
      default -> {}
    }
    return slots.stream().filter(id -> id != 0).toList();
  }

  /** Each component past the fifth is a taper, which moves the later ones up a slot. */
  private void setVersion1Tapers(List<Integer> slots, int seed) {
    int tapers = (int) slots.stream().filter(id -> id != 0).count() - MIN_COMPONENTS;
    if (tapers < 1) {
      return;
    }
    int powderSlot = tapers > 1 ? 4 : 3;
    int powder = at(powderSlot);
    int potion = at(powderSlot + 1);
    int talisman = at(powderSlot + (tapers > 2 ? 3 : 2));
    int sum = at(0) + at(2) + powder + potion + talisman;
    slots.set(1, taper(sum + at(2)));
    if (tapers > 1) {
      slots.set(3, taper((sum + powder + potion) * quotient(seed, at(0) + powder + potion)));
    }
    if (tapers > 2) {
      slots.set(6, taper((sum + talisman) * quotient(seed, at(0) + talisman)));
    }
  }

  private void setVersion2Tapers(List<Integer> slots, int seed) {
    slots.set(3, taper(3 * at(0) + at(1) + at(2) + 2 * at(4) * at(5) + at(7)));
    slots.set(
        6,
        taper(
            (3 * at(0) * at(2) + at(4) + 2 * at(5) + at(7))
                * quotient(seed, at(1) * at(7) + 2 * at(4))));
  }

  private void setVersion3Tapers(List<Integer> slots, int hash) {
    int scarab = mixed(0, hash % 0x13D573);
    int first = mixed(1, hash % 0x4AEFD);
    int herb = mixed(2, hash % 0x96A7F);
    int powder = mixed(4, hash % 0x100A03);
    int potion = mixed(5, hash % 0xEB2EF);
    int talisman = mixed(7, hash % 0x121E7D);
    int sum = scarab + first + herb + powder + potion + talisman;
    int front = scarab * first;
    int back = herb * potion;
    slots.set(3, taper(sum + front + back + talisman * powder));
    slots.set(
        6,
        taper(
            sum + 5 * front + 11 * back + talisman * powder * (front * back + 7) + hash % 0x65039));
  }

  private int mixed(int slot, int seed) {
    return remainderUnsigned(at(slot) + seed, TAPERS);
  }

  private int at(int slot) {
    return slot < spell.components().size() ? spell.components().get(slot) : 0;
  }

  /** No sound formula has a divisor of 0. */
  private static int quotient(int seed, int divisor) {
    return divisor == 0 ? seed : divideUnsigned(seed, divisor);
  }

  private static int taper(int number) {
    return FIRST_TAPER + remainderUnsigned(number, TAPERS);
  }
}
