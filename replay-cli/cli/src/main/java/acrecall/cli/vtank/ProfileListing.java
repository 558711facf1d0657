package acrecall.cli.vtank;

import static java.util.Objects.requireNonNull;

import acrecall.cli.terminal.Terminal;
import acrecall.cli.terminal.TextStyle;
import acrecall.cli.terminal.TextTable;
import acrecall.codec.Hex;
import acrecall.plugin.LootVerdict;
import acrecall.plugin.LootVerdict.LootAction;
import acrecall.plugin.LootVerdict.Protection;
import acrecall.sim.World;
import acrecall.sim.objects.ObjectNames;
import acrecall.text.NumberText;
import acrecall.vtank.loot.LootRules;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Prints a loot profile and, given a world, its verdict on each item there. */
record ProfileListing(String file, LootRules rules, @Nullable World world) {
  private record Item(int id, String name, LootVerdict verdict) {}

  void print(Terminal terminal, boolean json) {
    FileSummary summary = new FileSummary(file, rules.size(), rules.warnings());
    if (json) {
      terminal.json(
          out -> {
            summary.write(out, "profile");
            out.writeNumberField("version", rules.version());
            out.writeNumberField("disabled", rules.disabled());
            if (world != null) {
              writeItems(out, world);
            }
          });
      return;
    }
    summary.print(terminal, describe());
    if (world != null) {
      printItems(terminal, world);
    }
  }

  private String describe() {
    String counts =
        Stream.concat(
                Stream.of(LootAction.values())
                    .filter(action -> rules.count(action) > 0)
                    .map(action -> FileSummary.word(action) + " " + rules.count(action)),
                rules.disabled() == 0 ? Stream.empty() : Stream.of("disabled " + rules.disabled()))
            .collect(Collectors.joining(", "));
    return "a loot profile of "
        + NumberText.count(rules.size(), "rule")
        + (counts.isEmpty() ? "" : " (" + counts + ")")
        + ", with salvage ranges for "
        + NumberText.count(rules.combining().materials(), "material");
  }

  private List<Item> judgeAll(World in) {
    return LootRules.itemsIn(in).stream()
        .map(
            id ->
                new Item(
                    id,
                    ObjectNames.fullName(requireNonNull(in.possessions().describe(id))),
                    requireNonNull(rules.judge(in, id))))
        .toList();
  }

  private void writeItems(JsonGenerator out, World in) throws IOException {
    out.writeArrayFieldStart("items");
    for (Item item : judgeAll(in)) {
      LootVerdict verdict = item.verdict;
      out.writeStartObject();
      out.writeStringField("id", Hex.of(item.id));
      out.writeStringField("name", item.name);
      out.writeStringField("action", FileSummary.word(verdict.action()));
      out.writeStringField("rule", verdict.rule());
      out.writeBooleanField("needsAppraisal", verdict.needsAppraisal());
      out.writeNumberField("keepUpTo", verdict.keepUpTo());
      out.writeStringField("protection", FileSummary.word(verdict.protection()));
      out.writeStringField("warning", verdict.warning());
      out.writeEndObject();
    }
    out.writeEndArray();
    out.writeArrayFieldStart("combine");
    for (int bag : rules.combining().nextBags(in, _ -> true)) {
      out.writeString(Hex.of(bag));
    }
    out.writeEndArray();
  }

  private void printItems(Terminal terminal, World in) {
    List<Item> items = judgeAll(in);
    List<Item> shown =
        items.stream()
            .filter(
                item ->
                    item.verdict.action() != LootAction.LEAVE
                        || !item.verdict.rule().isEmpty()
                        || !notes(item.verdict).isEmpty())
            .sorted(
                Comparator.comparing((Item item) -> item.verdict.needsAppraisal())
                    .thenComparing(item -> item.verdict.action()))
            .toList();
    TextTable table = new TextTable().heading("Id", "Item", "Action", "Rule", "Note");
    for (Item item : shown) {
      boolean open = item.verdict.needsAppraisal() && item.verdict.action() == LootAction.LEAVE;
      table.row(
          Hex.of(item.id),
          TextStyle.NAME.of(item.name),
          open ? "?" : FileSummary.word(item.verdict.action()),
          item.verdict.rule(),
          notes(item.verdict));
    }
    if (!shown.isEmpty()) {
      terminal.line();
      table.print(terminal);
    }
    terminal.line();
    terminal.line(
        "Of ",
        NumberText.count(items.size(), "item"),
        ", ",
        items.size() - shown.size(),
        " met no rule.");
    List<Integer> bags = rules.combining().nextBags(in, _ -> true);
    if (!bags.isEmpty()) {
      terminal.line(
          "It would next combine ",
          bags.stream().map(bag -> Hex.of(bag)).collect(Collectors.joining(", ")),
          ".");
    }
    terminal.line();
  }

  private static String notes(LootVerdict verdict) {
    List<String> notes = new ArrayList<>();
    if (verdict.needsAppraisal()) {
      notes.add("needs an appraisal");
    }
    if (verdict.keepUpTo() > 0) {
      notes.add("up to " + verdict.keepUpTo());
    }
    if (verdict.protection() != Protection.NONE
        && (verdict.action() == LootAction.SELL || verdict.action() == LootAction.SALVAGE)) {
      notes.add("but it is " + FileSummary.word(verdict.protection()));
    }
    if (!verdict.warning().isEmpty()) {
      notes.add(verdict.warning());
    }
    return String.join("; ", notes);
  }
}
