package acrecall.bench;

import static java.util.Objects.requireNonNull;

import acrecall.recording.Recording;
import acrecall.replay.Moment;
import acrecall.replay.Replayer;
import acrecall.sim.World;
import acrecall.vtank.LineReader;
import acrecall.vtank.loot.LootProfileReader;
import acrecall.vtank.loot.LootRules;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Times a made-up loot profile on every item of a capture. Few items meet a rule, so most go
 * through all.
 */
final class LootSpeed {
  private static final int RULES = 300;

  /** A rule's action and requirement types, and then its values, where # stands for its number. */
  private static final List<String> TEMPLATES =
      List.of(
          "1;1 Trophy #|Ancient Token|Gilded Horn|Sturdy Iron Key #|Olthoi Claw|Cracked Shard,1",
          "1;1 (?i)^(greater|lesser)? ?essence of \\w+ #$,1",
          "1;1 .*Pea #.*,1",
          "1;7;12;2006 1,44,218103840,1#",
          "1;7;9;3 2,Legendary|Epic (Strength|Focus),Bane,2,4#,28",
          "2;12;5 #,131,9,167772169",
          "1;11;15 512,218103822,#,40,90,10,0.1,Amuli Coat (Chest)",
          "3;3;2 9#000,19,200,5",
          "1;0;1002 Legendary .* Ward #,150",
          "1;7;2005;2007 31,1.3,29,#");

  private LootSpeed() {}

  static Benchmark benchmark() {
    return new Benchmark(
        "loot",
        "ms for 300 rules to judge the capture's items",
        Benchmark.Target.atMost(20),
        List.of(),
        LootSpeed::measure);
  }

  private static LootRules profile() {
    // Version 0 has no lengths to compute.
    String rules =
        IntStream.range(0, RULES).mapToObj(LootSpeed::rule).collect(Collectors.joining());
    LootRules profile = LootProfileReader.read(new LineReader("bench.utl", RULES + "\n" + rules));
    if (!profile.warnings().isEmpty()) {
      throw new IllegalStateException(profile.warnings().getFirst());
    }
    return profile;
  }

  private static String rule(int number) {
    String lines =
        TEMPLATES.get(number % TEMPLATES.size()).replaceFirst(" ", ",").replace(',', '\n');
    return "Rule "
        + number
        + "\n0;"
        + lines.replace("#", Integer.toString(number * 255 / RULES))
        + "\n";
  }

  private static double measure(Benchmark.Inputs inputs) throws IOException {
    try (Recording recording = Benchmarks.openCapture(inputs)) {
      Replayer replayer = new Replayer(recording);
      replayer.runTo(Moment.END, _ -> {});
      World world = replayer.sim().world();
      List<Integer> items = LootRules.itemsIn(world);
      if (items.isEmpty()) {
        throw new Benchmark.Unmeasurable(inputs.capture() + " ends with no items");
      }
      LootRules profile = profile();
      return 1000
          / Stopwatch.warmRate(
              () -> {
                items.forEach(item -> requireNonNull(profile.judge(world, item)));
                return 1;
              });
    }
  }
}
