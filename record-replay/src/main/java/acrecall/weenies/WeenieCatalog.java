package acrecall.weenies;

import acrecall.recording.Recording;
import acrecall.replay.MissingInput;
import acrecall.replay.RecordingFinder.Item;
import acrecall.research.RecordingBatch;
import acrecall.research.TrafficReader;
import acrecall.text.Diagnostics;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/** The weenies and the static objects of any number of recordings. */
public final class WeenieCatalog {
  final SortedMap<Integer, MergedWeenie> weenies = new TreeMap<>();
  final SortedMap<Integer, ValueTally<LandblockInstance>> instances = new TreeMap<>();
  private final List<String> missingInput = new ArrayList<>();

  private record RecordingResult(List<ObjectSighting> sightings, List<String> missingInput) {}

  /** Adds the files in their order, however many are read at once. */
  public RecordingBatch.Tally read(
      RecordingBatch batch, List<Item> files, Diagnostics diagnostics) {
    return batch.run(
        files,
        diagnostics,
        "reading",
        new RecordingBatch.Job<RecordingResult>() {
          @Override
          public void work(
              Item file,
              Consumer<Consumer<Recording>> recordings,
              Consumer<RecordingResult> results) {
            recordings.accept(
                recording -> {
                  SightingReader reader = new SightingReader(file.name());
                  TrafficReader.messages(recording, reader::onMessage);
                  results.accept(
                      new RecordingResult(reader.sightings(), MissingInput.ofTraffic(recording)));
                });
          }

          @Override
          public void take(RecordingResult result) {
            result.sightings.forEach(WeenieCatalog.this::add);
            missingInput.addAll(result.missingInput);
          }
        });
  }

  void add(ObjectSighting sighting) {
    // A class of 0 would make the database choose one.
    if (sighting.classId <= 0) {
      return;
    }
    if (!sighting.observations.isEmpty()) {
      weenies.computeIfAbsent(sighting.classId, MergedWeenie::new).add(sighting);
    }
    if (sighting.instance != null && sighting.instanceSource != null) {
      instances
          .computeIfAbsent(sighting.object, _ -> new ValueTally<>())
          .add(sighting.instance, sighting.instanceSource);
    }
  }

  /** What the captures did not hold whole. */
  public List<String> missingInput() {
    return missingInput;
  }

  public int weenieCount() {
    return weenies.size();
  }

  public int instanceCount() {
    return instances.size();
  }

  String nameOf(int classId) {
    MergedWeenie weenie = weenies.get(classId);
    return (weenie == null ? "class" : weenie.name()) + " (" + classId + ")";
  }
}
