package acrecall.sim.contracts;

import acrecall.content.records.RecordSource;
import acrecall.content.records.rules.ContractTable;
import acrecall.protocol.character.Contract;
import acrecall.protocol.character.ContractStage;
import acrecall.sim.event.Event;
import org.jspecify.annotations.Nullable;

/** Looks up contracts in the data files. Without them a contract is only a number. */
public record ContractCatalog(@Nullable RecordSource records) {
  public ContractTable.@Nullable Contract find(int id) {
    ContractTable table =
        records == null ? null : records.record(ContractTable.ID, ContractTable.class);
    return table == null ? null : table.contracts().get(id);
  }

  public String nameOf(int id) {
    ContractTable.Contract facts = find(id);
    return facts != null ? facts.name() : "Contract " + id;
  }

  /** How far it has got at a tick, with the time that is left to finish it or until it repeats. */
  public String statusOf(ContractLog.Entry entry, long tick) {
    Contract contract = entry.contract();
    long elapsed = (tick - entry.tick()) / Event.TICKS_PER_SECOND;
    long untilRepeat = (long) contract.secondsUntilRepeat() - elapsed;
    long untilDone = (long) contract.secondsUntilDone() - elapsed;
    if (contract.stage() == ContractStage.DONE) {
      return untilRepeat > 0
          ? "Again in " + duration(untilRepeat)
          : contract.secondsUntilRepeat() > 0 ? "Available" : "Done";
    }
    if (contract.stage() <= ContractStage.AVAILABLE) {
      return "Available";
    }
    ContractTable.Contract facts = find(contract.id());
    String count = Integer.toString(Math.max(0, contract.stage() - ContractStage.COUNTING));
    String progress =
        facts != null && !facts.progress().isEmpty()
            ? facts.progress().replace("%d", count)
            : "In progress";
    return untilDone > 0 ? progress + ", " + duration(untilDone) + " left" : progress;
  }

  private static String duration(long seconds) {
    long minutes = seconds / 60;
    long hours = minutes / 60;
    return hours >= 24
        ? hours / 24 + "d " + hours % 24 + "h"
        : hours > 0 ? hours + "h " + minutes % 60 + "m" : minutes + "m " + seconds % 60 + "s";
  }
}
