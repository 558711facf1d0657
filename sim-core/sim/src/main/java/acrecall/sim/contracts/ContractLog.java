package acrecall.sim.contracts;

import acrecall.codec.state.State;
import acrecall.codec.state.Table;
import acrecall.codec.state.Tracked;
import acrecall.protocol.character.Contract;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The player's contracts. */
@State
public final class ContractLog extends Tracked {
  private static final int MAX_CONTRACTS = 1024;

  /** A contract, whose times count from the tick at which it came. */
  public record Entry(Contract contract, long tick) {}

  final Table<Entry> entries = new Table<>();

  /** In the order of their numbers. */
  public List<Entry> entries() {
    return entries.values();
  }

  public @Nullable Entry find(int id) {
    return entries.get(id);
  }

  public void put(Contract contract, long tick) {
    if (entries.size() < MAX_CONTRACTS || find(contract.id()) != null) {
      entries.put(contract.id(), new Entry(contract, tick));
    }
  }

  public void remove(int id) {
    entries.remove(id);
  }

  public void clear() {
    entries.clear();
  }
}
