package acrecall.client.plugins;

import acrecall.codec.BadInputException;
import acrecall.plugin.LootProfile;
import acrecall.plugin.LootVerdict;
import acrecall.plugin.Route;
import acrecall.regex.StepBudget;
import acrecall.sim.World;
import acrecall.vtank.LineReader;
import acrecall.vtank.loot.LootProfileReader;
import acrecall.vtank.loot.LootRules;
import acrecall.vtank.route.RouteReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongConsumer;

/** Loads one plugin's loot profiles and routes, and keeps the profiles by their ids. */
final class PluginVtankFiles {
  private static final int MAX_PROFILES = 32;
  private static final int LOAD_INSTRUCTIONS = 200_000;
  private static final int INSTRUCTIONS_A_RULE = 2;

  private final PluginFiles files;
  private final LongConsumer charge;

  /** A profile's id is its place here, from 1. */
  private final List<Path> paths = new ArrayList<>();

  private final Map<Long, LootRules> profiles = new HashMap<>();

  PluginVtankFiles(PluginFiles files, LongConsumer charge) {
    this.files = files;
    this.charge = charge;
  }

  LootProfile loadProfile(String file) {
    Path path = files.find(file, PluginFiles.PROFILE);
    PluginContext.require(
        paths.contains(path) || paths.size() < MAX_PROFILES,
        "a plugin loads at most " + MAX_PROFILES + " loot profiles");
    LootRules rules = read(path, LootProfileReader::read);
    if (!paths.contains(path)) {
      paths.add(path);
    }
    long id = paths.indexOf(path) + 1L;
    profiles.put(id, rules);
    return new LootProfile(id, path.toString(), rules.size(), rules.warnings());
  }

  Route loadRoute(String file, World world) {
    return read(files.find(file, PluginFiles.ROUTE), in -> RouteReader.read(in, world.content()));
  }

  Optional<LootVerdict> judge(long profile, World world, long item) {
    LootRules rules = rulesOf(profile);
    StepBudget budget = new StepBudget(LootRules.MAX_STEPS_AN_ITEM);
    LootVerdict verdict = rules.judge(world, (int) item, budget);
    charge.accept(
        (long) rules.size() * INSTRUCTIONS_A_RULE
            + budget.spent() / PluginRegexes.STEPS_AN_INSTRUCTION);
    return Optional.ofNullable(verdict);
  }

  LootRules rulesOf(long profile) {
    LootRules rules = profiles.get(profile);
    if (rules == null) {
      throw new IllegalArgumentException("that is no profile that loadProfile gave");
    }
    return rules;
  }

  private <T> T read(Path path, Function<LineReader, T> reader) {
    charge.accept(LOAD_INSTRUCTIONS);
    try {
      return reader.apply(LineReader.open(path));
    } catch (BadInputException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }
}
