package acrecall.sample.tables;

import acrecall.codec.Pairs;
import acrecall.codec.StringHash;
import acrecall.content.records.common.CellFrame;
import acrecall.content.records.rules.BadDataTable;
import acrecall.content.records.rules.ContractTable;
import acrecall.content.records.rules.NameFilterTable;
import acrecall.content.records.rules.ObjectHierarchy;
import acrecall.content.records.rules.TabooTable;
import acrecall.content.records.ui.EnumMapper;
import acrecall.content.records.ui.StringTable;
import acrecall.sample.modelling.RecordSink;
import acrecall.sample.places.SampleLocations;
import java.util.List;
import java.util.SequencedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The tables that ACE reads from the data files, and that the sample world has no other use for.
 */
public final class ServerTables {
  private static final int TITLE_NAMES = 0x22000041;
  private static final int TITLE_TEXTS = 0x2300000E;
  private static final int ENGLISH = 1;

  /** By their numbers, from 1. */
  private static final List<String> TITLES =
      List.of("Adventurer", "Soldier", "Hunter", "Mage", "Friend of the Warden", "Queenslayer");

  public static final ContractTable CONTRACTS =
      new ContractTable(
          ContractTable.ID,
          new Pairs<>(
              1,
              Stream.concat(
                      Stream.of(
                          contract(
                              1,
                              "Apples for the Warden",
                              "The Warden is fond of apples. Bring him five.",
                              "Warden",
                              "SampleApples",
                              "%d of 5 apples"),
                          contract(
                              2,
                              "The Old Mine",
                              "Crawlers have taken the mine. Clear its lower level.",
                              "Scholar",
                              "SampleCrawlers",
                              "%d of 8 crawlers"),
                          contract(
                              QuestStep.QUEST_CONTRACT,
                              "The Warden's Errand",
                              "The Warden shows a newcomer the island. Talk to the Warden to hear the next step again, or to take the errand up after abandoning it.",
                              "Warden",
                              "SampleErrand",
                              "%d of " + QuestStep.values().length + " steps")),
                      Stream.of(QuestStep.values())
                          .map(
                              step ->
                                  contract(
                                      step.contract,
                                      step.title,
                                      step.instruction,
                                      "Warden",
                                      "SampleErrand" + step,
                                      "Next")))
                  .toList()));

  private ServerTables() {}

  public static void write(RecordSink sink) {
    // ACE takes the first two groups of the menu without looking whether they are there.
    sink.add(
        ObjectHierarchy.ID,
        new ObjectHierarchy(ObjectHierarchy.ID, group("Menu", group("Events"), group("Objects"))));
    sink.add(BadDataTable.ID, new BadDataTable(BadDataTable.ID, new Pairs<>(1, List.of())));
    sink.add(ContractTable.ID, CONTRACTS);
    sink.add(
        TabooTable.ID,
        new TabooTable(
            TabooTable.ID, one(1, new TabooTable.Words(0x00010101, 0, List.of("*bilge*")))));
    sink.add(
        NameFilterTable.ID,
        new NameFilterTable(
            NameFilterTable.ID,
            one(ENGLISH, new NameFilterTable.Rules(3, 4, 4, 6, "-'", List.of()))));
    sink.add(SampleSpells.componentItems().id(), SampleSpells.componentItems());

    SequencedMap<Integer, String> names = new TreeMap<>();
    SequencedMap<Integer, StringTable.Line> texts = new TreeMap<>();
    for (String title : TITLES) {
      names.put(names.size() + 1, title);
      texts.put(StringHash.of(title), new StringTable.Line(0, List.of(title), List.of(), false));
    }
    sink.add(TITLE_NAMES, new EnumMapper(TITLE_NAMES, 0, Pairs.of(0, names)));
    sink.add(TITLE_TEXTS, new StringTable(TITLE_TEXTS, ENGLISH, Pairs.of(0, texts)));
  }

  private static Pairs.Pair<Integer, ContractTable.Contract> contract(
      int id, String name, String description, String giver, String quest, String progress) {
    CellFrame green = SampleLocations.stored(SampleLocations.START);
    return new Pairs.Pair<>(
        id,
        new ContractTable.Contract(
            1,
            id,
            name,
            description,
            progress,
            giver,
            giver,
            "",
            quest + "Started",
            "",
            quest,
            "",
            quest + "Done",
            green,
            green,
            green));
  }

  private static ObjectHierarchy.Node group(String name, ObjectHierarchy.Node... members) {
    return new ObjectHierarchy.Node(name, 0, List.of(members));
  }

  private static <V> Pairs<Integer, V> one(int key, V value) {
    return new Pairs<>(0, List.of(new Pairs.Pair<>(key, value)));
  }
}
