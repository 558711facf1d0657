package acrecall.sandbox;

import acrecall.codec.BadInputException;
import acrecall.content.records.Dats;
import acrecall.protocol.patching.FileIterations;
import acrecall.sample.scale.RetailScale;
import acrecall.sandbox.lobby.PatchSource;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a sandbox is set up.
 *
 * @param passwords the only accounts, by name; where there are none, any first login makes one
 * @param files the data files that a client must claim, unless it has the sample world's
 * @param patches whether a client with older files is offered a patch rather than booted
 * @param crowd how many creatures wander the town
 * @param tour whether each stop of the tour has a portal to the next
 * @param quest whether the Warden gives every character the quest for newcomers
 * @param patchSource the records of that patch; without it a patch only raises the iterations
 * @param padding if the clients have the padded world, whose places are then served too
 * @param reportsASecond how often the position of a patrolling creature is sent
 */
public record SandboxSettings(
    long seed,
    Map<String, String> passwords,
    List<FileIterations> files,
    boolean patches,
    int crowd,
    boolean tour,
    boolean quest,
    @Nullable PatchSource patchSource,
    @Nullable RetailScale padding,
    int reportsASecond) {
  /** Retail's servers sent one. */
  public static final int ACE_REPORTS_A_SECOND = 5;

  public static final int MAX_REPORTS_A_SECOND = 30;
  public static final int USUAL_CROWD = 9;
  public static final int TOWN_CROWD = 150;
  public static final int MAX_CROWD = 5000;

  public SandboxSettings {
    if (crowd < 0 || crowd > MAX_CROWD) {
      throw new BadInputException(
          "A crowd of " + crowd + " is not possible. Give 0 to " + MAX_CROWD + ".");
    }
    if (reportsASecond < 1 || reportsASecond > MAX_REPORTS_A_SECOND) {
      throw new BadInputException("--reports is from 1 to " + MAX_REPORTS_A_SECOND + " a second.");
    }
  }

  public SandboxSettings(
      long seed, Map<String, String> passwords, List<FileIterations> files, boolean patches) {
    this(
        seed,
        passwords,
        files,
        patches,
        USUAL_CROWD,
        false,
        false,
        null,
        null,
        ACE_REPORTS_A_SECOND);
  }

  /** Settings that accept any account. */
  public static SandboxSettings open(long seed) {
    return new SandboxSettings(seed, Map.of(), FileIterations.LAST_RETAIL, false);
  }

  public SandboxSettings withCrowd(int creatures) {
    return new SandboxSettings(
        seed,
        passwords,
        files,
        patches,
        creatures,
        tour,
        quest,
        patchSource,
        padding,
        reportsASecond);
  }

  public SandboxSettings reporting(int timesASecond) {
    return new SandboxSettings(
        seed, passwords, files, patches, crowd, tour, quest, patchSource, padding, timesASecond);
  }

  public SandboxSettings withTour() {
    return new SandboxSettings(
        seed, passwords, files, patches, crowd, true, quest, patchSource, padding, reportsASecond);
  }

  public SandboxSettings withQuest() {
    return new SandboxSettings(
        seed, passwords, files, patches, crowd, tour, true, patchSource, padding, reportsASecond);
  }

  /** Serves the padded world's places too, if that is what a folder of data files holds. */
  public SandboxSettings withPlacesOf(Path folder) {
    try (Dats dats = Dats.open(folder)) {
      return new SandboxSettings(
          seed,
          passwords,
          files,
          patches,
          crowd,
          tour,
          quest,
          patchSource,
          RetailScale.of(dats),
          reportsASecond);
    }
  }

  /** Patches every older client up to these files. The caller closes them. */
  public SandboxSettings serving(Dats dats) {
    PatchSource source = new PatchSource(dats);
    return new SandboxSettings(
        seed,
        passwords,
        source.iterations(),
        true,
        crowd,
        tour,
        quest,
        source,
        RetailScale.of(dats),
        reportsASecond);
  }
}
